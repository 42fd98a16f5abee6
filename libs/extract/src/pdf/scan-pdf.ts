import { LIMITS } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { DOUBTS } from '../layer/doubts.js';
import { Unreadable } from '../files/unreadable.js';
import type { PlacedPage } from '../page/span.js';
import { drawingsOf } from './drawings.js';
import { isCutShort, type Pdf, withPdf } from './open-pdf.js';
import { isGarbled, textLayer } from './text-layer.js';

export interface ScanRequest {
  bytes: Uint8Array;
  first: number;
  last: number;
  /** Also finds figures and bars, which takes about as long again. */
  withGraphics: boolean;
}

export interface ScannedPage extends PlacedPage {
  needsOcr?: 'scanned' | 'garbled';
  failure?: string;
}

/** Pages read on each side of a range, only to tell what repeats. */
const NEIGHBOURS = 3;
const FEW_LETTERS = 30;
/** A scanner's stamp or a typed header may lie over a scan. */
const STAMP_LETTERS = 300;

/** The text layer of a range of pages and of its neighbours, and which pages need OCR. */
export function scanPdf({ bytes, first, last, withGraphics }: ScanRequest) {
  return withPdf(bytes, async (pdf) => {
    const total = pdf.numPages;
    if (Math.min(last, total) - first >= LIMITS.pdfPages) {
      const cause = `has ${total} pages, over the limit of ${LIMITS.pdfPages} at a time; give a page range`;
      throw new Unreadable('pdf_failed', cause);
    }
    const pages: ScannedPage[] = [];
    const end = Math.min(total, last + NEIGHBOURS);
    for (let number = Math.max(1, first - NEIGHBOURS); number <= end; number++) {
      pages.push(await scanPage(pdf, number, withGraphics));
    }
    return { total, pages, isCutShort: isCutShort(bytes) };
  });
}

async function scanPage(pdf: Pdf, number: number, withGraphics: boolean): Promise<ScannedPage> {
  try {
    const page = await pdf.getPage(number);
    const { placed, transform } = await textLayer(page);
    if (isGarbled(placed.spans)) return { ...placed, needsOcr: 'garbled' };
    const letters = placed.spans.reduce((sum, { text }) => sum + text.length, 0);
    if (!withGraphics && letters >= STAMP_LETTERS) return placed;

    const { graphics, hasHiddenText } = await drawingsOf(page, transform);
    page.cleanup();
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
      graphics,
      doubt: hasHiddenText || cover > 0.85 ? DOUBTS.hiddenText : undefined,
    };
  } catch (error) {
    return { number, width: 1, height: 1, spans: [], graphics: [], failure: errorMessage(error) };
  }
}
