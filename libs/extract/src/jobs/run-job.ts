import { availableParallelism } from 'node:os';
import { isInputError } from '@quaestio/contracts';
import { Pool } from '@quaestio/pool';
import { Unreadable } from '../files/unreadable.js';
import type { Jobs } from './jobs.js';

/** How many pages OCR reads at once. */
export const OCR_LANES = Math.min(4, availableParallelism());

let readers: Pool<Jobs> | undefined;

/** Runs a job in a reader process. A file that it cannot read rejects with an `Unreadable`. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]>,
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  readers ??= new Pool({ beside: import.meta.url, entry: 'reader-process', lanes: OCR_LANES });
  try {
    return await readers.run(name, args, { signal });
  } catch (error) {
    signal?.throwIfAborted();
    if (isInputError(error)) throw new Unreadable('invalid_document', error.remedy);
    const { method, message } = error as Partial<Unreadable> & Error;
    throw method ? new Unreadable(method, message) : error;
  }
}
