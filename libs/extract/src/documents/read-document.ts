import { isInputError, LIMITS } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { joinLines } from '../exam/join-lines.js';
import type { Line } from '../layer/line.js';
import { OpenFile, type SourceFile } from '../files/source-file.js';
import { Unreadable } from '../files/unreadable.js';
import { runJob } from '../jobs/run-job.js';
import { isLatex, latexLines } from '../latex/latex-lines.js';
import { readImage } from '../ocr/read-image.js';
import { readPdf } from '../pdf/read-pdf.js';
import type { Document, DocumentOptions, Purpose } from './document.js';
import { markdownLines } from './markdown.js';

const DOCUMENT_FORMATS = 'PDF, DOCX, Markdown, text, PNG or JPEG';

export interface PagedText extends Omit<Document, 'pages' | 'around'> {
  /** Text and Markdown have one page; a Word document has one more for each page break. */
  pages: { number: number; text: string }[];
}

/** The text of a PDF, a Word document, Markdown or an image. A bad file throws an `InputError`. */
export async function readPages(
  source: SourceFile,
  options: DocumentOptions = {},
): Promise<PagedText> {
  const file = new OpenFile(source);
  if (file.isText) {
    return {
      pages: [{ number: 1, text: file.text.replaceAll('\0', '') }],
      pageCount: 1,
      method: 'text',
      warnings: [],
    };
  }
  const { pages, around, ...rest } = await readOrRefuse(file, options, 'text');
  return { ...rest, pages: pages.map(({ number, lines }) => ({ number, text: joinLines(lines) })) };
}

export async function readOrRefuse(file: OpenFile, options: DocumentOptions, purpose: Purpose) {
  try {
    return await readDocument(file, options, purpose);
  } catch (error) {
    throw error instanceof Unreadable ? file.fault(error.message) : error;
  }
}

/** A file's lines. One that cannot be read throws an `Unreadable`. */
export async function readDocument(
  file: OpenFile,
  options: DocumentOptions,
  purpose: Purpose,
): Promise<Document> {
  const { name, bytes, kind } = file;
  const failed = kind === 'pdf' ? 'pdf_failed' : 'ocr_failed';
  if (bytes.length > LIMITS.documentBytes) {
    throw new Unreadable(
      failed,
      `is over the limit of ${LIMITS.documentBytes / 2 ** 20} MiB; split it`,
    );
  }
  if (kind === 'ole' || kind === 'otherImage' || (kind === 'text' && !file.isText)) {
    throw new Unreadable(failed, file.unreadable(DOCUMENT_FORMATS).remedy);
  }
  try {
    if (kind === 'pdf') return await readPdf(bytes, options, purpose);
    if (kind === 'image') return await readImage(bytes, options, purpose);
    if (kind === 'text')
      return paged((isLatex(file.text) ? latexLines : markdownLines)(file.text), 'text');
    return paged(await runJob('readDocx', [{ name, bytes }], options.signal), 'docx');
  } catch (error) {
    options.signal?.throwIfAborted();
    if (error instanceof Unreadable || isInputError(error)) throw error;
    throw new Unreadable(failed, `could not be read: ${errorMessage(error)}`);
  }
}

function paged(lines: readonly Line[], method: string): Document {
  const pages: Document['pages'] = [];
  for (const line of lines) {
    const number = line.page ?? 1;
    if (pages.at(-1)?.number !== number) pages.push({ number, lines: [] });
    pages.at(-1)?.lines.push(line);
  }
  return { pages, pageCount: pages.at(-1)?.number ?? 1, method, warnings: [] };
}
