import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@quaestio/contracts';

export const WORKSPACE = fileURLToPath(new URL('../../../..', import.meta.url));

export interface SuiteOptions {
  /** The absolute path of the folder given by `--data`. */
  data: string | undefined;
  /** Whatever followed the suite's name, `--data` aside, for the suite to parse. */
  args: string[];
}

export interface Suite {
  run(options: SuiteOptions): Promise<void> | void;
}

/** The path of something in the data folder. Throws when there is no folder, or no such thing. */
export function dataPath({ data }: Pick<SuiteOptions, 'data'>, ...segments: string[]): string {
  if (data === undefined) throw new InputError('--data', 'this suite needs the data folder');
  const path = join(data, ...segments);
  if (!existsSync(path)) throw new InputError('--data', `${path} does not exist`);
  return path;
}

export function readJsonLines<Row>(path: string): Row[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => JSON.parse(line) as Row);
}
