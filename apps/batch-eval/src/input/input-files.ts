import { createHash } from 'node:crypto';
import { realpath, stat } from 'node:fs/promises';
import { LIMITS } from '@quaestio/contracts';
import type { SourceFile } from '@quaestio/extract';
import { partsOf } from './file-parts.js';
import { findFiles } from './find-files.js';
import { readUserFile } from './read-file.js';

const NAMED_FILES = 5;

/** Opens a run's files, and keeps a digest of all that was read. */
export class InputFiles {
  readonly paths: string[] = [];
  readonly warnings: string[] = [];
  private readonly hash = createHash('sha256');

  /** `choices` are the flags that change how the files are read. */
  constructor(choices: string) {
    this.hash.update(choices);
  }

  get digest(): string {
    return this.hash.copy().digest('hex');
  }

  /** The content of some files, folders or globs. */
  async *stream(paths: readonly string[]): AsyncGenerator<SourceFile> {
    for (const path of paths) {
      const { files, others } = await findFiles(path);
      if (others.length > 0) {
        const rest = others.length > NAMED_FILES ? ` and ${others.length - NAMED_FILES} more` : '';
        this.warnings.push(
          `Not read, as they are no data files: ${others.slice(0, NAMED_FILES).join(', ')}${rest}.`,
        );
      }
      for (const file of files) {
        this.paths.push(file);
        this.hash.update(`\0${(await stat(file)).size}\0`);
        yield* partsOf(file, (chunk) => this.hash.update(chunk));
      }
    }
  }

  /** One small file, which is in the digest once it is given to `count`. */
  async open(path: string): Promise<SourceFile> {
    this.paths.push(path);
    return { name: path, bytes: await readUserFile(path, LIMITS.datasetBytes) };
  }

  /** A file that was not given keeps its place, as journals hold the digest. */
  count(file: SourceFile | undefined): void {
    this.hash.update(`\0${file?.bytes.length ?? 0}\0`).update(file?.bytes ?? '');
  }
}

export async function isSameFile(one: string, other: string): Promise<boolean> {
  const resolved = (path: string) => realpath(path).catch(() => path);
  return (await resolved(one)) === (await resolved(other));
}
