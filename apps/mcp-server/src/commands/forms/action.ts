import type { parseArgs } from 'node:util';
import type { Forms } from '@quaestio/runtime';

/** Those that only some actions take. */
export const OWN_FLAGS = {
  output: { type: 'string' },
  shape: { type: 'string' },
  all: { type: 'boolean' },
  equal: { type: 'boolean' },
  points: { type: 'string' },
  comment: { type: 'string' },
  tolerance: { type: 'string' },
  accept: { type: 'string', multiple: true },
} as const;

export const FLAGS = { ...OWN_FLAGS, user: { type: 'string' }, json: { type: 'boolean' } } as const;

export type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'];

/** `words` are those after the action's name. It resolves to the exit code. */
export type Action = (forms: Forms, words: string[], flags: Flags) => Promise<number>;
