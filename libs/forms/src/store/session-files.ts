import { closeSync, fsyncSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { errorMessage } from '@quaestio/contracts/internal';
import { StorageError } from '@quaestio/storage';

/** One folder a session. Quaestio names both folder and file: nothing a respondent wrote is in a path. */
export class SessionFiles {
  constructor(private readonly root: string) {}

  /** On disk when this returns, so that a committed answer never lacks its file. */
  write(folder: string, file: string, bytes: Uint8Array): void {
    const path = this.pathOf(folder, file);
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      sync(openSync(path, 'w', 0o600), bytes);
      // Windows cannot open a folder, and journals its entries anyway.
      if (process.platform === 'win32') return;
      for (const parent of [dirname(path), this.root]) sync(openSync(parent, 'r'));
    } catch (error) {
      throw unavailable(path, error);
    }
  }

  async read(folder: string, file: string): Promise<Uint8Array> {
    const path = this.pathOf(folder, file);
    return readFile(path).catch((error: unknown) => Promise.reject(unavailable(path, error)));
  }

  /** A session's folder, or one file of it. */
  remove(...names: [folder: string, file?: string]): void {
    const path = this.pathOf(...names.filter((name) => name !== undefined));
    try {
      rmSync(path, { recursive: true, force: true });
    } catch (error) {
      throw unavailable(path, error);
    }
  }

  /** The names come from the database, which may have been copied from elsewhere. */
  private pathOf(...names: string[]): string {
    if (names.some((name) => name !== basename(name) || /^\.*$/.test(name))) {
      throw new StorageError(this.root, 'damaged', 'a session names a path outside its folder');
    }
    return join(this.root, ...names);
  }
}

function sync(descriptor: number, bytes?: Uint8Array): void {
  try {
    if (bytes) writeFileSync(descriptor, bytes);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function unavailable(path: string, error: unknown): StorageError {
  return new StorageError(path, 'unavailable', errorMessage(error));
}
