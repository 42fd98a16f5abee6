import { createHash } from 'node:crypto';
import type { FormQuestion, TurnRequest } from '@quaestio/contracts';
import { read, type Reading, refuse } from './reading.js';

export interface Upload {
  name: string;
  /** One of the question's own, so it is safe in a path. */
  extension: string;
  mime: string;
  bytes: Uint8Array;
  sha256: string;
}

const MEDIA_TYPE = /^[\w.+-]+\/[\w.+-]+(?=$|\s*;)/;
const DATA_URL = /^data:[^,]{0,200};base64,/i;
const UNKNOWN_TYPE = 'application/octet-stream';

/** Hosts fill the arguments that they do not use with empty text. */
export function hasUpload({ attachment_name, attachment_base64 }: TurnRequest): boolean {
  return Boolean(attachment_name?.trim() || attachment_base64?.trim());
}

export function readUpload(
  question: Pick<FormQuestion, 'type' | 'allowed_extensions'>,
  request: TurnRequest,
  maxKb: number,
): Reading<Upload> {
  if (question.type !== 'file') {
    return refuse('attachment_not_file_question', 'This question takes no file.');
  }
  const name = baseName(request.attachment_name ?? '');
  const allowed = question.allowed_extensions ?? [];
  const extension = allowed.find((ending) => name.toLowerCase().endsWith(`.${ending}`));
  if (extension === undefined) {
    const endings = allowed.map((ending) => `.${ending}`).join(', ');
    return refuse('attachment_extension_not_allowed', `The name must end in one of ${endings}.`);
  }
  const decoded = decode(request.attachment_base64 ?? '', maxKb);
  if (!decoded.ok) return decoded;
  return read({
    name,
    extension,
    mime: MEDIA_TYPE.exec(request.attachment_mime?.trim() ?? '')?.[0].toLowerCase() ?? UNKNOWN_TYPE,
    bytes: decoded.value,
    sha256: createHash('sha256').update(decoded.value).digest('hex'),
  });
}

/** Without folders, and without what could disguise it or break the line that shows it. */
function baseName(path: string): string {
  return (path.split(/[\\/]/).at(-1) ?? '').replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '').trim();
}

/** Node's own decoder skips what it cannot read, which would store a damaged file. */
function decode(encoded: string, maxKb: number): Reading<Uint8Array> {
  const padded = encoded.trim().replace(DATA_URL, '').replace(/\s+/g, '');
  const digits = padded.replace(/={1,2}$/, '');
  if (Math.floor((digits.length * 3) / 4) > maxKb * 1024) {
    return refuse('attachment_too_large', `The file is over the limit of ${maxKb} KB.`);
  }
  const isWhole = digits === padded ? digits.length % 4 !== 1 : padded.length % 4 === 0;
  if (digits === '' || !isWhole || /[^\w+/-]/.test(digits)) {
    const message = "attachment_base64 must hold the file's bytes in base64, and not be empty.";
    return refuse('attachment_invalid_base64', message);
  }
  return read(Buffer.from(digits, 'base64'));
}
