import { createWriteStream, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { jsonWithoutCiCommands, withoutCiCommands } from '@quaestio/contracts/internal';
import { fileError } from '../input/read-file.js';

const CHUNK_CHARS = 1 << 16;

export async function writeFile(
  path: string,
  content: Iterable<string> | Uint8Array,
  isJson: boolean,
): Promise<void> {
  // A job summary may already hold what the same step wrote before.
  const flags = path === process.env.GITHUB_STEP_SUMMARY ? 'a' : 'w';
  // Such a path as /dev/stdout may lead to a CI log.
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile() ?? true;
  const chunksOf = (pieces: Iterable<string>) => inChunks(isFile ? pieces : forLog(pieces, isJson));
  await pipeline(
    Readable.from(content instanceof Uint8Array ? [content] : chunksOf(content)),
    createWriteStream(path, { flags }),
  ).catch((error: unknown) => Promise.reject(fileError(path, error)));
}

export async function print(pieces: Iterable<string>, isJson: boolean): Promise<void> {
  for (const chunk of inChunks(forLog(pieces, isJson))) {
    await new Promise((written) => process.stdout.write(chunk, written));
  }
}

function* forLog(pieces: Iterable<string>, isJson: boolean): Generator<string> {
  for (const piece of pieces)
    yield isJson ? jsonWithoutCiCommands(piece) : withoutCiCommands(piece);
}

function* inChunks(pieces: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_CHARS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
