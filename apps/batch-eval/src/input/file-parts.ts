import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError, LIMITS } from '@quaestio/contracts';
import type { SourceFile } from '@quaestio/extract';
import { fileError } from './read-file.js';

/** Enough for most files to be one part. */
const PART_BYTES = 2 ** 21;
const NEWLINE = 0x0a;

/**
 * A file's content, unzipped if its name ends in `.gz`. Long JSON Lines come in parts of whole
 * lines, so they may be of any size; any other file is one part.
 */
export async function* partsOf(
  path: string,
  onChunk: (chunk: Buffer) => unknown,
): AsyncGenerator<SourceFile> {
  let held: Buffer[] = [];
  let heldBytes = 0;
  let firstLine = 1;
  let isLines: boolean | undefined;
  for await (const chunk of chunksOf(path)) {
    onChunk(chunk);
    held.push(chunk);
    heldBytes += chunk.length;
    if (heldBytes > LIMITS.datasetBytes) throw tooLarge(path);
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (heldBytes < PART_BYTES || end === 0 || isLines === false) continue;
    const bytes = Buffer.concat(held, heldBytes - chunk.length + end);
    isLines ??= startsWithRecord(bytes);
    if (!isLines) continue;
    yield { name: path, bytes, firstLine };
    firstLine += linesIn(bytes);
    held = [chunk.subarray(end)];
    heldBytes = chunk.length - end;
  }
  const bytes = Buffer.concat(held.splice(0));
  if (!isLines) yield { name: path, bytes };
  else if (bytes.toString().trim() !== '') yield { name: path, bytes, firstLine };
}

async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  const stream = createReadStream(path);
  try {
    // A failure of either stream reaches whoever reads the last.
    yield* /\.gz$/i.test(path) ? pipeline(stream, createGunzip(), () => undefined) : stream;
  } catch (error) {
    throw fileError(path, error);
  }
}

function startsWithRecord(bytes: Buffer): boolean {
  return /^\{.*\}$/s.test(bytes.toString('utf8', 0, bytes.indexOf(NEWLINE)).trim());
}

function linesIn(bytes: Buffer): number {
  let count = 0;
  for (let at = -1; (at = bytes.indexOf(NEWLINE, at + 1)) >= 0;) count++;
  return count;
}

function tooLarge(path: string): InputError {
  const remedy = `is over the limit of ${LIMITS.datasetBytes / 2 ** 20} MiB; split it, or save it as JSON Lines`;
  return new InputError(path, remedy);
}
