import type { Attachment } from '@quaestio/contracts';
import type { Document, DocumentOptions, Purpose } from '../documents/document.js';
import { readDocument } from '../documents/read-document.js';
import { joinLines } from '../exam/join-lines.js';
import type { FileKind } from '../files/source-file.js';
import { Unreadable } from '../files/unreadable.js';
import { isLatex } from '../latex/latex-lines.js';
import { attachmentFile, type FileLoader } from './attachment-file.js';

/** What a call takes, and the `method` that it reports for each way of failing. */
export const EXPECTED = {
  pdf: {
    kinds: ['pdf', 'zip'],
    invalid: 'invalid_pdf',
    other: 'not_pdf',
    empty: 'pdf_empty',
    name: 'a PDF',
  },
  image: {
    kinds: ['image'],
    invalid: 'invalid_image',
    other: 'not_image',
    empty: 'ocr_empty',
    name: 'a PNG, JPEG, WebP, GIF or BMP image',
  },
} as const;

export type Expected = (typeof EXPECTED)[keyof typeof EXPECTED];

const KIND_NAMES: Record<FileKind, string> = {
  pdf: 'a PDF (use extract_questions_from_pdf or extract_pdf_text)',
  image: 'an image (use ocr_image or ocr_parse_image)',
  otherImage: 'a TIFF, HEIC or AVIF image',
  zip: 'a ZIP archive or an Office file',
  parquet: 'a Parquet file',
  ole: 'an old or password-protected Office file',
  text: 'text (use parse_questions) or data of an unknown format',
};

export interface DocumentSource {
  attachment: Attachment;
  field: string;
  expected: Expected;
  load?: FileLoader;
}

/** An attachment's file, if it is of the expected kind. */
export async function expectedFile({ attachment, field, expected, load }: DocumentSource) {
  const file = await attachmentFile(attachment, field, expected.invalid, load);
  if (expected.kinds.some((kind) => kind === file.kind)) return file;
  if (expected === EXPECTED.pdf && file.isText && isLatex(file.text)) return file;
  // Bytes of no known format under the right label are a damaged file, not another kind.
  const label = attachment.mime_type?.toLowerCase() ?? '';
  const isDamaged =
    file.kind === 'text' &&
    label.startsWith(expected === EXPECTED.pdf ? 'application/pdf' : 'image/');
  throw new Unreadable(
    isDamaged ? expected.invalid : expected.other,
    `is not ${expected.name}: by its bytes, it is ${KIND_NAMES[file.kind]}`,
  );
}

/** An attachment's lines. A bad file gives no pages, with a `method` and a warning that say why. */
export async function attachmentDocument(
  source: DocumentSource,
  options: DocumentOptions,
  purpose: Purpose,
): Promise<Document> {
  try {
    const document = await readDocument(await expectedFile(source), options, purpose);
    if (document.pages.some(({ lines }) => lines.some(({ text }) => text !== ''))) return document;
    const warnings = [
      ...document.warnings,
      `The ${source.field} holds no text that could be read.`,
    ];
    return { ...document, method: source.expected.empty, warnings };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const method = error.method === 'invalid_document' ? source.expected.other : error.method;
    return { pages: [], pageCount: 0, method, warnings: [`The ${source.field} ${error.message}.`] };
  }
}

export function textOf({ pages }: Document): string {
  return pages
    .map(({ lines }) => joinLines(lines))
    .filter(Boolean)
    .join('\n\n');
}
