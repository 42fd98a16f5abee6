import { UNMAPPED } from '../layer/doubts.js';
import type { PlacedPage, Span } from '../page/span.js';
import type { PdfPage } from './open-pdf.js';

/** In points. Smaller print is a security pattern, not for reading. */
const LEAST_SIZE = 2.5;
const QUARTER_TURNS = [0, 90, 180, 270];

/** A page's text with its places, turned so that most of it is level. Slanted text is left out. */
export async function textLayer(page: PdfPage) {
  const { items, styles } = await page.getTextContent();
  const texts = items.flatMap((item) =>
    'str' in item && item.str.replaceAll(' ', '') ? [item] : [],
  );
  const letters = QUARTER_TURNS.map((turn) =>
    texts.reduce(
      (sum, item) => sum + (isTurnedBy(item.transform as number[], turn) ? item.str.length : 0),
      0,
    ),
  );
  const rotation = QUARTER_TURNS[letters.indexOf(Math.max(...letters))] ?? 0;
  const viewport = page.getViewport({ scale: 1, rotation });
  const { width, height } = viewport;

  const spans: Span[] = [];
  for (const item of texts) {
    const transform = item.transform as number[];
    const [x = 0, y = 0] = viewport.convertToViewportPoint(
      transform[4] ?? 0,
      transform[5] ?? 0,
    ) as number[];
    const size = item.height;
    const isOnPage = x + item.width > 0 && x < width && y > 0 && y < height + size;
    if (!isOnPage || size < LEAST_SIZE || !isTurnedBy(transform, rotation)) continue;
    const isMonospace = styles[item.fontName]?.fontFamily === 'monospace';
    const span = {
      text: item.str.replace(/^ +| +$/g, ''),
      x,
      y,
      width: item.width,
      size,
      isMonospace,
    };
    if (!spans.slice(-8).some((earlier) => isOverprint(earlier, span))) spans.push(span);
  }
  const placed: PlacedPage = { number: page.pageNumber, width, height, spans, graphics: [] };
  return { placed, transform: viewport.transform };
}

function isTurnedBy([a = 1, b = 0]: number[], degrees: number): boolean {
  return Math.cos(Math.atan2(b, a) - (degrees * Math.PI) / 180) > 0.995;
}

/** Text drawn twice in one place, for a bold or outlined look. */
function isOverprint(one: Span, other: Span): boolean {
  const slack = one.size * 0.12;
  return (
    one.text === other.text &&
    Math.abs(one.x - other.x) < slack &&
    Math.abs(one.y - other.y) < slack
  );
}

/** Whether a font's codes were taken for letters, so that whole words came out wrong. */
export function isGarbled(spans: readonly Span[]): boolean {
  let [total, broken] = [0, 0];
  for (const { text } of spans) {
    total += text.length;
    const unmapped = text.match(UNMAPPED)?.length ?? 0;
    if (unmapped >= 3 && text.length >= 6) broken += text.length;
  }
  if (broken >= 20 && broken > total * 0.015) return true;
  const words = spans.flatMap(({ text }) => text.match(/\p{Script=Latin}{4,}/gu) ?? []).join('');
  const vowels = words.normalize('NFD').match(/[aeiouy]/gi)?.length ?? 0;
  return words.length > 150 && vowels < words.length * 0.24;
}
