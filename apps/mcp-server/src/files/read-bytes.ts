import { readFile, stat } from 'node:fs/promises';
import { InputError, isInputError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';

/** A file that the user named on the command line, and so is not confined. */
export async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new InputError(path, 'is not a file');
    if (stats.size <= maxBytes) return await readFile(path);
    throw new InputError(path, `has ${stats.size} bytes, over the limit of ${maxBytes}; split it`);
  } catch (error) {
    throw isInputError(error)
      ? error
      : new InputError(path, `could not be read (${errorMessage(error)})`);
  }
}
