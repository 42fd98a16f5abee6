import { renderPageAsImage } from 'unpdf';
import { readPicture } from '../ocr/read-picture.js';
import type { PlacedPage } from '../page/span.js';
import { withPdf } from './open-pdf.js';

const DOTS_PER_POINT = 200 / 72;
const MAX_PIXELS = 12_000_000;

/** Renders one page and reads the picture. */
export async function ocrPdfPage(
  bytes: Uint8Array,
  number: number,
  languages: string[],
): Promise<PlacedPage> {
  const picture = await withPdf(bytes, async (pdf) => {
    const { width, height } = (await pdf.getPage(number)).getViewport({ scale: 1 });
    const scale = Math.min(DOTS_PER_POINT, Math.sqrt(MAX_PIXELS / (width * height)));
    const canvasImport = () => import('@napi-rs/canvas');
    return renderPageAsImage(pdf, number, { scale, canvasImport, format: 'jpeg', quality: 0.97 });
  });
  return readPicture(picture, languages, number);
}
