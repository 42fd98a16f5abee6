export interface Command {
  usage: string;
  summary: string;
  /** Each flag, and what it does. */
  flags?: Record<string, string>;
  /** `run` takes the arguments after the command's name and resolves to the exit code. */
  load(): Promise<{ run(args: string[]): Promise<number> }>;
}

export const COMMANDS: Record<string, Command> = {
  serve: {
    usage: '[serve]',
    summary: 'Serve MCP on stdio. This is what a host runs.',
    load: () => import('./serve.js'),
  },
  solve: {
    usage: 'solve TEXT|FILE',
    summary: 'Answer a question. FILE is text, a .json Question, or - for stdin.',
    flags: {
      '--option TEXT': 'One option of a multiple-choice question; repeat it for each.',
      '--context TEXT': 'A passage that the question depends on.',
      '--json': 'Print the Answer as JSON.',
    },
    load: () => import('./solve.js'),
  },
  doctor: {
    usage: 'doctor',
    summary: 'Show what is configured and available, and how to mend the rest.',
    flags: {
      '--live': 'Also send each provider one small request.',
      '--json': 'Print the findings as JSON.',
    },
    load: () => import('./doctor.js'),
  },
  smoke: {
    usage: 'smoke',
    summary: 'Probe the configured providers. It also runs as quaestio-smoke.',
    flags: {
      '--require-all': 'Fail unless all five providers are on.',
      '--json': 'Print the probes as JSON.',
    },
    load: () => import('./smoke.js'),
  },
};
