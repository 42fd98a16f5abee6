import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@quaestio/contracts';
import { glob, isDynamicPattern } from 'tinyglobby';
import { fileError } from './read-file.js';

const DATA_FILE = /\.(?:jsonl?|ndjson|csv|tsv|parquet|eval|xlsx)(?:\.gz)?$/i;
const IN_ORDER = new Intl.Collator('en', { numeric: true }).compare;

export interface Found {
  files: string[];
  /** A folder's files of other kinds. */
  others: string[];
}

/** The files that a path stands for: itself, a folder's data files at any depth, or a glob's matches. */
export async function findFiles(path: string): Promise<Found> {
  const stats = await stat(path).catch((error: unknown) =>
    isDynamicPattern(path) ? undefined : Promise.reject(fileError(path, error)),
  );
  if (stats && !stats.isDirectory()) return { files: [path], others: [] };
  if (!stats) {
    const pattern = process.platform === 'win32' ? path.replaceAll('\\', '/') : path;
    const files = (await glob(pattern, { expandDirectories: false })).sort(IN_ORDER);
    if (files.length === 0) throw new InputError(path, 'matches no file');
    return { files, others: [] };
  }
  const all = (await glob('**', { cwd: path })).sort(IN_ORDER).map((name) => join(path, name));
  const files = all.filter((name) => DATA_FILE.test(name));
  if (files.length === 0)
    throw new InputError(path, 'is a folder with no JSON, CSV, TSV, XLSX, Parquet or .eval file');
  return { files, others: all.filter((name) => !DATA_FILE.test(name)) };
}
