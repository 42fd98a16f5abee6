import { OpenFile, type SourceFile } from './source-file.js';

/** One file, or several. The parts of one file have its name, and come in order. */
export type Sources = SourceFile | Iterable<SourceFile> | AsyncIterable<SourceFile>;

export async function* opened(sources: Sources): AsyncGenerator<OpenFile> {
  for await (const source of 'bytes' in sources ? [sources] : sources) yield new OpenFile(source);
}

/** A file's name without its folder or its extensions. */
function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/, '').replace(/(?:\.[a-z]{2,7})?(?:\.gz)?$/i, '');
}

/** The name of the folder that a path gives its file, if any. */
export function folderOf(path: string): string | undefined {
  return path.split(/[\\/]/).at(-2);
}

/** The shortest names that tell files apart: their stems, their folders, or else their paths. */
export function shortNames(paths: readonly string[]): string[] {
  const namings = [paths.map(stemOf), paths.map((path) => folderOf(path) ?? stemOf(path))];
  return namings.find((names) => new Set(names).size === paths.length) ?? [...paths];
}
