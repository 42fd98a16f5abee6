import { LIMITS } from '@quaestio/contracts';
import {
  confidenceWarnings,
  type Document,
  type DocumentOptions,
  type Purpose,
} from '../documents/document.js';
import { Unreadable } from '../files/unreadable.js';
import { runJob } from '../jobs/run-job.js';
import { imageHeader } from './image-header.js';
import { ocrLanguages } from './languages.js';

export async function readImage(
  bytes: Uint8Array,
  { language, signal }: DocumentOptions,
  purpose: Purpose,
): Promise<Document> {
  const languages = ocrLanguages(language);
  checkImage(bytes);
  const page = await runJob('ocrImage', [bytes, languages], signal);
  const [lines = []] = await runJob('layOut', [[page], purpose], signal);
  const confidence = Math.round(page.confidence ?? 0);
  const warnings = [
    ...(isCutShort(bytes) ? ['The image is truncated, so some of it may be missing.'] : []),
    ...(lines.length > 0 ? confidenceWarnings(confidence) : []),
  ];
  return { pages: [{ number: 1, lines }], pageCount: 1, method: 'tesseract', warnings, confidence };
}

export function toPng(bytes: Uint8Array, signal?: AbortSignal): Promise<Uint8Array> {
  checkImage(bytes);
  return runJob('toPng', [bytes], signal);
}

/** Refuses a damaged or huge image, and gives the format of any other. */
export function checkImage(bytes: Uint8Array): string {
  const { width = 0, height = 0, type } = imageHeader(bytes) ?? {};
  if (type === undefined || width * height <= 0) {
    throw new Unreadable('invalid_image', 'is a damaged or truncated image; save it again');
  }
  if (width * height > LIMITS.imagePixels) {
    const cause = `has ${width} × ${height} pixels, over the limit of ${LIMITS.imagePixels / 1e6} million; scale it down`;
    throw new Unreadable('invalid_image', cause);
  }
  return type;
}

function isCutShort(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file[0] === 0x89) return file.lastIndexOf('IEND') < 0;
  return file[0] === 0xff && file.lastIndexOf('ffd9', undefined, 'hex') < 0;
}
