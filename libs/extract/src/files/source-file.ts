import { InputError, LIMITS } from '@quaestio/contracts';
import { decodeText } from '@quaestio/contracts/internal';

export interface SourceFile {
  /** Used in messages only: a file is judged by its bytes. */
  name: string;
  bytes: Uint8Array;
  /** Given where these are only some whole lines of JSON Lines: the number of the first, from 1. */
  firstLine?: number | undefined;
}

/** file-type would take a table headed "BMI" for a picture, and miss a PDF after a blank line. */
const SIGNATURES = [
  ['zip', /^PK/],
  ['parquet', /^PAR1\p{Cc}/u],
  ['pdf', /^(?:\xef\xbb\xbf)?\s*%PDF-/],
  ['image', /^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|BM.{4}\0{4})/s],
  ['otherImage', /^(?:II\*\0|MM\0\*|\0.{3}ftyp)/s],
  ['ole', /^\xd0\xcf.\xe0/s],
] as const;

export type FileKind = (typeof SIGNATURES)[number][0] | 'text';

/** A file within the size limit, with its kind, and its text once that is asked for. */
export class OpenFile implements SourceFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly firstLine: number | undefined;
  readonly kind: FileKind;
  private decoded: string | undefined;

  constructor({ name, bytes, firstLine }: SourceFile) {
    this.firstLine = firstLine;
    this.name = name;
    this.bytes = bytes;
    if (bytes.length > LIMITS.datasetBytes) {
      throw this.fault(`is over the limit of ${LIMITS.datasetBytes / 2 ** 20} MiB; split it`);
    }
    this.kind = kindOf(bytes);
    if (this.kind === 'text' && this.text.trim() === '') throw this.fault('is empty');
  }

  /** With `\n` for every line end, and blank lines in place of a Markdown fence around it all. */
  get text(): string {
    this.decoded ??= withoutFence(decodeText(this.bytes).replace(/\r\n?/g, '\n'));
    return this.decoded;
  }

  /** A few NULs are an export's padding; more than that, and the file is binary. */
  get isText(): boolean {
    if (this.kind !== 'text') return false;
    const sample = this.text.slice(0, 8_000).replace(/\0+(?=\n|$)/g, '');
    return sample.split('\0').length - 1 <= sample.length / 100;
  }

  fault(remedy: string, place?: string): InputError {
    return new InputError(place === undefined ? this.name : `${this.name}, ${place}`, remedy);
  }

  /** The error for a file that no reader takes. */
  unreadable(formats: string): InputError {
    const what = {
      zip: 'a ZIP archive that is not an XLSX workbook',
      parquet: 'a Parquet file',
      pdf: 'a PDF',
      image: 'an image',
      otherImage: 'a TIFF, HEIC or AVIF image',
      ole: 'an old or password-protected Office file',
      text: 'of an unknown format',
    }[this.kind];
    return this.fault(`is ${what}; save it as ${formats}`);
  }
}

function kindOf(bytes: Uint8Array): FileKind {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const kind = SIGNATURES.find(([, signature]) => signature.test(start))?.[0] ?? 'text';
  const isTextOpeningWithPk = kind === 'zip' && start.charCodeAt(2) > 7;
  return isTextOpeningWithPk ? 'text' : kind;
}

function withoutFence(text: string): string {
  if (!/^\s*```/.test(text)) return text;
  return text.trimEnd().replace(/```.*/, '').replace(/```$/, '');
}
