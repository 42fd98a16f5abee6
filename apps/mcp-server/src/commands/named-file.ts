import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { InputError, LIMITS } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';

const MAX_BYTES = LIMITS.documentBytes;
const FILE_NAME = /^\S+\.(txt|md|jsonl?|csv|tsv|xlsx|pdf|docx|png|jpe?g|webp|gift|xml)$/i;

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** The file that an argument names, with - for stdin. Undefined where the argument is a text itself. */
export async function fileNamedBy(argument: string): Promise<NamedFile | undefined> {
  if (argument === '-') return readFile(process.stdin, 'stdin');
  if (exists(argument)) return readFile(createReadStream(argument), argument);
  if (FILE_NAME.test(argument)) throw new InputError(argument, 'no such file');
  return undefined;
}

function exists(path: string): boolean {
  try {
    return Boolean(statSync(path));
  } catch {
    // Most questions are no valid path at all.
    return false;
  }
}

async function readFile(stream: Readable, name: string): Promise<NamedFile> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_BYTES) break;
    }
  } catch (error) {
    throw new InputError(name, `could not be read (${errorMessage(error)})`);
  }
  if (bytes > MAX_BYTES) {
    throw new InputError(name, `is over the limit of ${MAX_BYTES / 2 ** 20} MiB`);
  }
  return { name, bytes: Buffer.concat(chunks) };
}
