import { LIMITS } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { DOUBTS } from '../layer/doubts.js';
import { Unreadable } from '../files/unreadable.js';
import type { PlacedPage } from '../page/span.js';
import { checkInflatedSize } from './inflated-size.js';
import { isCutShort, type Pdf, withPdf } from './open-pdf.js';
import { isGarbled, textLayer } from './text-layer.js';

export interface ScanRequest {
  bytes: Uint8Array;
  first: number;
  last: number;
  /** Also finds pictures, which PDF.js must decode for that. */
  withImages: boolean;
}

export interface ScannedPage extends PlacedPage {
  needsOcr?: 'scanned' | 'garbled';
  failure?: string;
}

/** Pages read on each side of a range, only to tell what repeats. */
const NEIGHBOURS = 3;
/** Some programs draw a rule as an image of one pixel. */
const RULE_PIXELS = 1;
const FEW_LETTERS = 30;
/** A scanner's stamp or a typed header may lie over a scan. */
const STAMP_LETTERS = 300;

/** The text layer of a range of pages and of its neighbours, and which pages need OCR. */
export async function scanPdf({ bytes, first, last, withImages }: ScanRequest) {
  checkInflatedSize(bytes);
  const { total, pages } = await withPdf(
    bytes,
    async (pdf) => ({
      total: pdf.numPages,
      pages: await scanPages(pdf, pagesAround(pdf, first, last)),
    }),
    withImages ? undefined : RULE_PIXELS,
  );
  // Only its pictures tell whether a page with little text is a scan.
  const sparse = withImages
    ? []
    : pages.filter((page) => lettersOn(page) < STAMP_LETTERS).map(({ number }) => number);
  const again = sparse.length > 0 ? await withPdf(bytes, (pdf) => scanPages(pdf, sparse)) : [];
  const latest = new Map([...pages, ...again].map((page) => [page.number, page]));
  return { total, pages: [...latest.values()], isCutShort: isCutShort(bytes) };
}

function pagesAround({ numPages: total }: Pdf, first: number, last: number): number[] {
  if (Math.min(last, total) - first >= LIMITS.pdfPages) {
    const cause = `has ${total} pages, over the limit of ${LIMITS.pdfPages} at a time; give a page range`;
    throw new Unreadable('pdf_failed', cause);
  }
  const [start, end] = [Math.max(1, first - NEIGHBOURS), Math.min(total, last + NEIGHBOURS)];
  return Array.from({ length: end - start + 1 }, (_page, index) => start + index);
}

async function scanPages(pdf: Pdf, numbers: readonly number[]): Promise<ScannedPage[]> {
  const pages: ScannedPage[] = [];
  for (const number of numbers) pages.push(await scanPage(pdf, number));
  return pages;
}

function lettersOn({ spans }: PlacedPage): number {
  return spans.reduce((sum, { text }) => sum + text.length, 0);
}

async function scanPage(pdf: Pdf, number: number): Promise<ScannedPage> {
  try {
    const page = await pdf.getPage(number);
    const { placed, hasHiddenText } = await textLayer(page);
    page.cleanup();
    if (isGarbled(placed.spans)) return { ...placed, needsOcr: 'garbled' };
    const { graphics } = placed;
    const letters = lettersOn(placed);
    const pictured = graphics
      .filter(({ isImage }) => isImage)
      .reduce((area, { left, right, top, bottom }) => area + (right - left) * (bottom - top), 0);
    const cover = pictured / (placed.width * placed.height);
    const isScan =
      letters < FEW_LETTERS
        ? cover > 0.05 || graphics.length > 100 || (letters === 0 && graphics.length > 0)
        : letters < STAMP_LETTERS && cover > 0.75 && !hasHiddenText;
    if (isScan) return { ...placed, needsOcr: 'scanned' };
    return {
      ...placed,
      doubt: hasHiddenText || cover > 0.85 ? DOUBTS.hiddenText : undefined,
    };
  } catch (error) {
    return { number, width: 1, height: 1, spans: [], graphics: [], failure: errorMessage(error) };
  }
}
