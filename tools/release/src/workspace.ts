import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export interface Manifest {
  name: string;
  version: string;
  bin?: Record<string, string>;
  devDependencies?: Record<string, string>;
  dependencies?: Record<string, string>;
}

export interface Package extends Manifest {
  folder: string;
}

export function packageAt(folder: string): Package {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
  return { ...manifest, folder };
}

function packagesIn(group: string): Package[] {
  return readdirSync(join(ROOT, group), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => packageAt(join(ROOT, group, name)));
}

export const LIBS = packagesIn('libs');
export const APPS = packagesIn('apps');

/** The built script behind one of the apps' commands. */
export function commandScript(command: string): string {
  for (const { bin, folder } of APPS) {
    if (bin?.[command]) return join(folder, bin[command]);
  }
  throw new Error(`No app has the command ${command}.`);
}
