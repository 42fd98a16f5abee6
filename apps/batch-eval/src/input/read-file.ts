import { readFile, stat } from 'node:fs/promises';
import { InputError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'does not exist',
  EISDIR: 'is a folder, not a file',
  EACCES: 'may not be used by this user',
};

export async function readUserFile(path: string, maxBytes: number): Promise<Uint8Array> {
  const { size } = await stat(path).catch((error: unknown) =>
    Promise.reject(fileError(path, error)),
  );
  if (size > maxBytes) throw new InputError(path, `is over the limit of ${maxBytes / 2 ** 20} MiB`);
  return readFile(path).catch((error: unknown) => Promise.reject(fileError(path, error)));
}

export function fileError(path: string, error: unknown): InputError {
  const { code = '' } = error as NodeJS.ErrnoException;
  return new InputError(path, CAUSES[code] ?? `cannot be used (${errorMessage(error)})`);
}
