import { constants, inflateSync } from 'node:zlib';
import { LIMITS } from '@quaestio/contracts';
import { Unreadable } from '../files/unreadable.js';

/** Deflate shrinks nothing by more than this. */
const BEST_RATIO = 1_032;
/** A stream whose start inflates by less than this is not inflated whole, which would double the work. */
const USUAL_RATIO = 30;
const SAMPLE_BYTES = 1_024;
/** How far before a stream its dictionary is looked for. */
const DICTIONARY_BYTES = 600;

/**
 * Refuses a PDF whose text, drawings and fonts inflate past the limit, before PDF.js holds them.
 * Images have a limit of their own. What this cannot see, such as an encrypted stream, is left to
 * the cap on a reader's memory.
 */
export function checkInflatedSize(file: Uint8Array): void {
  if (file.length * BEST_RATIO <= LIMITS.unzippedBytes) return;
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  let room: number = LIMITS.unzippedBytes;
  for (const stream of streamsOf(bytes)) {
    const sampled = inflatedLength(stream.subarray(0, SAMPLE_BYTES), room);
    const isDense = sampled > SAMPLE_BYTES * USUAL_RATIO;
    room -= isDense
      ? inflatedLength(stream, room)
      : sampled * Math.max(1, stream.length / SAMPLE_BYTES);
    if (room > 0) continue;
    const limit = `${LIMITS.unzippedBytes / 2 ** 20} MiB`;
    throw new Unreadable('pdf_failed', `inflates to over the limit of ${limit}; split it`);
  }
}

function* streamsOf(bytes: Buffer): Generator<Buffer> {
  for (let from = 0, at; (at = bytes.indexOf('stream', from)) >= 0;) {
    const end = bytes.indexOf('endstream', at);
    if (end < 0) return;
    const dictionary = bytes.toString('latin1', Math.max(from, at - DICTIONARY_BYTES), at);
    const start = at + 'stream'.length + (bytes[at + 'stream'.length] === 0x0d ? 2 : 1);
    if (!/\/Subtype\s*\/Image/.test(dictionary)) yield bytes.subarray(start, end);
    from = end + 'endstream'.length;
  }
}

function inflatedLength(stream: Buffer, most: number): number {
  try {
    return inflateSync(stream, {
      maxOutputLength: Math.ceil(most),
      finishFlush: constants.Z_SYNC_FLUSH,
    }).length;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? most : 0;
  }
}
