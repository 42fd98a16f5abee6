import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Settings } from '@quaestio/contracts';
import { expandHome } from '../files/allowed-files.js';
import { dataFolder } from '../files/data-folder.js';

export interface StoreFiles {
  path: string;
  legacyPath?: string;
}

const FILE_NAME = 'knowledge.db';

/** The setting may name a database, a folder to keep one in, or the Python Quaestio's JSON. */
export function storeFiles({ knowledgeBasePath }: Settings): StoreFiles {
  if (knowledgeBasePath === undefined) return { path: join(dataFolder(), FILE_NAME) };
  const path = resolve(expandHome(knowledgeBasePath));
  if (/\.json$/i.test(path)) return { path: path.replace(/json$/i, 'db'), legacyPath: path };
  const isFolder =
    /[\\/]$/.test(knowledgeBasePath) || (existsSync(path) && statSync(path).isDirectory());
  return { path: isFolder ? join(path, FILE_NAME) : path };
}

export function storeExists({ path, legacyPath }: StoreFiles): boolean {
  return existsSync(path) || (legacyPath !== undefined && existsSync(legacyPath));
}
