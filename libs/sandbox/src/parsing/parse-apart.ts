import { errorMessage } from '@quaestio/contracts/internal';
import { Pool } from '@quaestio/pool';
import { PARSE_LIMITS } from '../limits.js';
import type { examine, Examination, ParseJob } from './examine.js';

/** V8's optimiser spends seconds and hundreds of megabytes on a grammar, to save milliseconds. */
const NODE_FLAGS = ['--liftoff-only'];

let parsers: Pool<{ examine: typeof examine }> | undefined;

/** Parses in another process, since source can make a parser crash or backtrack for hours. */
export async function parseApart(
  job: ParseJob,
  signal: AbortSignal | undefined,
  seconds: number = PARSE_LIMITS.seconds,
): Promise<Examination | { failure: string }> {
  parsers ??= new Pool({
    beside: import.meta.url,
    entry: 'parser-process',
    lanes: 1,
    nodeFlags: NODE_FLAGS,
  });
  try {
    return await parsers.run('examine', [job], { signal, seconds });
  } catch (error) {
    signal?.throwIfAborted();
    const cause = errorMessage(error);
    return { failure: cause.includes('call stack') ? 'it is nested too deeply' : cause };
  }
}
