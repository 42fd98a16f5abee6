import type { Settings } from '@quaestio/contracts';

export interface Code {
  readonly mayRun: boolean;
}

/** The one sandbox of a process, whose queue every user shares. */
export function createSandbox(settings: Settings) {
  return {
    codeFor: ({ mayRunCode }: { mayRunCode: boolean }): Code => ({
      mayRun: mayRunCode && Boolean(settings),
    }),
    close: () => Promise.resolve(),
  };
}
