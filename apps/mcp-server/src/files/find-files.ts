import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '@quaestio/contracts';

/** Hidden files, the locks that Word leaves beside an open document, and installed packages. */
const NOT_THE_USERS = /^(\.|~\$|node_modules$)/;

export interface FoundFiles {
  files: string[];
  /** Files in the folders that are of some other kind. */
  passedOver: string[];
}

/** The files named, whatever their kind, and those with a `wanted` name at any depth in the folders named. */
export async function findFiles(paths: readonly string[], wanted: RegExp): Promise<FoundFiles> {
  const found: FoundFiles = { files: [], passedOver: [] };
  for (const path of paths) {
    const stats = await stat(path).catch(() => undefined);
    if (!stats) throw new InputError(path, 'does not exist');
    if (stats.isDirectory()) await walk(resolve(path), wanted, found);
    else found.files.push(resolve(path));
  }
  return { ...found, files: [...new Set(found.files)] };
}

async function walk(folder: string, wanted: RegExp, found: FoundFiles): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => {
    throw new InputError(folder, 'is a folder that cannot be read');
  });
  for (const entry of entries.sort((one, other) => one.name.localeCompare(other.name))) {
    if (NOT_THE_USERS.test(entry.name)) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) await walk(path, wanted, found);
    else (wanted.test(entry.name) ? found.files : found.passedOver).push(path);
  }
}
