import type { Forms } from '@quaestio/runtime';

export interface Flags {
  output?: string | undefined;
  json?: boolean | undefined;
}

/** `words` are those after the action's name. It resolves to the exit code. */
export type Action = (forms: Forms, words: string[], flags: Flags) => Promise<number>;
