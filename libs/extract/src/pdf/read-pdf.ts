import { InputError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import {
  confidenceWarnings,
  type Document,
  type DocumentOptions,
  type Purpose,
} from '../documents/document.js';
import { numberRanges } from '../exam/number-ranges.js';
import { OCR_LANES, runJob } from '../jobs/run-job.js';
import { ocrLanguages } from '../ocr/languages.js';
import type { PlacedPage } from '../page/span.js';
import type { ScannedPage } from './scan-pdf.js';

const OCR_CAUSES = { scanned: 'Scanned pages', garbled: 'Pages with a garbled text layer' };

export async function readPdf(
  bytes: Uint8Array,
  options: DocumentOptions,
  purpose: Purpose,
): Promise<Document> {
  const deadline = Date.now() + (options.ocrBudgetMs ?? Infinity);
  const { firstPage: first = 1, lastPage: last = Infinity, signal } = options;
  if (last < first) throw new InputError('last_page', `must not come before page ${first}`);
  const languages = ocrLanguages(options.language);
  const withImages = purpose === 'questions';
  const scan = await runJob('scanPdf', [{ bytes, first, last, withImages }], signal);
  if (first > Math.max(1, scan.total)) {
    throw new InputError('first_page', `is past the end: the PDF has ${scan.total} pages`);
  }

  const wanted = scan.pages.filter(({ number }) => number >= first && number <= last);
  if (options.ocr === false) for (const page of wanted) leaveUnread(page);
  const queue = wanted.filter(({ needsOcr }) => needsOcr);
  const read = await ocrPages(bytes, queue, languages, deadline, options);
  const nextPage = queue.find(({ number }) => !read.has(number))?.number;
  const done = wanted.filter(({ number }) => number < (nextPage ?? Infinity));
  const placed = scan.pages.map((page) => read.get(page.number) ?? page);
  const lines = await runJob('layOut', [placed, purpose], signal);

  const results = done.map((page) => read.get(page.number) ?? page);
  const confidence = meanConfidence(results);
  const offset = scan.pages[0]?.number ?? 1;
  const linesOf = (pages: ScannedPage[]) =>
    pages.some(({ needsOcr }) => needsOcr)
      ? []
      : pages.flatMap(({ number }) => lines[number - offset] ?? []);
  return {
    pages: done.map(({ number }) => ({ number, lines: lines[number - offset] ?? [] })),
    around: {
      before: linesOf(scan.pages.filter(({ number }) => number < first)),
      after: nextPage ? [] : linesOf(scan.pages.filter(({ number }) => number > last)),
    },
    pageCount: scan.total,
    method: confidence === undefined ? 'unpdf' : 'unpdf+tesseract',
    warnings: [
      ...(scan.isCutShort ? ['The PDF is truncated, so some of it may be missing.'] : []),
      ...ocrWarnings(done),
      ...confidenceWarnings(confidence),
      ...results.flatMap(({ number, failure }) =>
        failure ? [`Page ${number} could not be read: ${failure}.`] : [],
      ),
    ],
    confidence,
    nextPage,
  };
}

function leaveUnread(page: ScannedPage): void {
  if (page.needsOcr)
    Object.assign(page, { spans: [], needsOcr: undefined, failure: 'it needs OCR' });
}

/** Reads pages in order, a few at once, until the next one would pass the deadline. */
async function ocrPages(
  bytes: Uint8Array,
  pages: readonly ScannedPage[],
  languages: string[],
  deadline: number,
  { signal, onProgress }: DocumentOptions,
) {
  const read = new Map<number, ScannedPage>();
  const queue = [...pages];
  let slowest = 0;
  const hasTime = () => queue.length === pages.length || Date.now() + slowest < deadline;
  const lane = async () => {
    for (let page; hasTime() && (page = queue.shift());) {
      const start = Date.now();
      try {
        read.set(page.number, await runJob('ocrPdfPage', [bytes, page.number, languages], signal));
      } catch (error) {
        signal?.throwIfAborted();
        read.set(page.number, { ...page, spans: [], failure: errorMessage(error) });
      }
      slowest = Math.max(slowest, Date.now() - start);
      onProgress?.({ done: read.size, total: pages.length, message: `OCR of page ${page.number}` });
    }
  };
  await Promise.all(Array.from({ length: OCR_LANES }, lane));
  return read;
}

function meanConfidence(pages: readonly PlacedPage[]): number | undefined {
  const read = pages.filter(
    ({ confidence, spans }) => confidence !== undefined && spans.length > 0,
  );
  if (read.length === 0) return undefined;
  const words = read.reduce((sum, { spans }) => sum + spans.length, 0);
  const total = read.reduce((sum, { spans, confidence = 0 }) => sum + spans.length * confidence, 0);
  return Math.round(total / (words || 1));
}

function ocrWarnings(pages: readonly ScannedPage[]): string[] {
  return Object.entries(OCR_CAUSES).flatMap(([cause, subject]) => {
    const numbers = pages.filter(({ needsOcr }) => needsOcr === cause).map(({ number }) => number);
    return numbers.length > 0 ? [`${subject} went to OCR: ${numberRanges(numbers)}.`] : [];
  });
}
