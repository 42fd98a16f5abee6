export interface Command {
  usage: string;
  summary: string;
  /** Each flag, and what it does. */
  flags?: Record<string, string>;
  /** `run` takes the arguments after the command's name and resolves to the exit code. */
  load(): Promise<{ run(args: string[]): Promise<number> }>;
}
