import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { decodeText, errorMessage, InputError, LIMITS } from '@quaestio/contracts';

/** No encoding takes more than four bytes for a character. */
const MAX_BYTES = LIMITS.questionChars * 4;
const FILE_NAME = /^\S+\.(txt|md|json|pdf|docx|png|jpe?g)$/i;

/** The question that a command-line argument is, or that the file it names holds. */
export async function questionText(argument: string): Promise<string> {
  if (argument === '-') return readText(process.stdin, 'stdin');
  if (exists(argument)) return readText(createReadStream(argument), argument);
  if (FILE_NAME.test(argument)) throw new InputError(argument, 'no such file');
  return argument;
}

function exists(path: string): boolean {
  try {
    return Boolean(statSync(path));
  } catch {
    // Most questions are no valid path at all.
    return false;
  }
}

async function readText(stream: Readable, name: string): Promise<string> {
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
  const text = decodeText(Buffer.concat(chunks));
  if (text.startsWith('%PDF-') || text.includes('\0')) {
    throw new InputError(name, 'is not plain text: give a text file that holds one question');
  }
  if (bytes > MAX_BYTES) {
    throw new InputError(
      name,
      `is longer than a question may be (${LIMITS.questionChars} characters)`,
    );
  }
  return text.trim();
}
