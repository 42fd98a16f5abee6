import { errorMessage } from '@quaestio/contracts/internal';

export type StorageFault =
  'damaged' | 'newer' | 'foreign' | 'read_only' | 'busy' | 'full' | 'unavailable';

const EXPLANATIONS: Record<StorageFault, (detail: string) => string> = {
  damaged: (detail) =>
    `is damaged or is not a database (${detail}). It was left untouched: restore it from a backup, or move it away to start afresh`,
  newer: (detail) =>
    `was written by a newer Quaestio (${detail}). It was left untouched: upgrade Quaestio to open it`,
  foreign: () =>
    'is a database that holds something else. It was left untouched: choose another path',
  read_only: () =>
    'cannot be written: the file or its folder is read-only. Allow writing, or choose another path',
  busy: () => 'is held by another process. Nothing was changed: try again',
  full: () => 'cannot grow: the disk is full. Nothing was changed',
  unavailable: (detail) => `could not be used (${detail})`,
};

/** By SQLite's primary result code, or by Node's error code. */
const FAULTS: Record<string, StorageFault> = {
  5: 'busy',
  8: 'read_only',
  10: 'unavailable',
  11: 'damaged',
  13: 'full',
  14: 'unavailable',
  26: 'damaged',
  EACCES: 'read_only',
  EPERM: 'read_only',
  EROFS: 'read_only',
  ENOSPC: 'full',
};

/** A store that cannot be used. The message names its file, the cause and the remedy. */
export class StorageError extends Error {
  override readonly name = 'StorageError';

  constructor(
    readonly path: string,
    readonly fault: StorageFault,
    detail = '',
  ) {
    super(`The store ${path} ${EXPLANATIONS[fault](detail)}.`);
  }
}

/** A fault of the file as a `StorageError`. Any other error, such as bad SQL, stays as it is. */
export function explain(error: unknown, path: string): unknown {
  const { rawCode, code } = Object(error) as { rawCode?: number; code?: string };
  const fault = FAULTS[rawCode === undefined ? String(code) : rawCode & 0xff];
  return fault ? new StorageError(path, fault, errorMessage(error)) : error;
}
