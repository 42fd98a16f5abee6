import { headingMark } from '../exam/heading-marks.js';
import { openingMark } from '../exam/option-marks.js';
import { anyPhrase } from '../lexicon/words.js';
import {
  type Graphic,
  type PlacedPage,
  quantile,
  rightOf,
  type Segment,
  segmentsOf,
} from './span.js';

/** The share of a page's height, at the top and at the bottom, where headers and footers stand. */
const MARGIN = 0.12;
/** LaTeX's own page number stands this far up. */
const FOOT = 0.2;
const WATERMARK_SIZE = 2.5;
const PAGE_LABEL = new RegExp(
  `^${anyPhrase('page')}\\.?\\s*\\d+(?:\\s*(?:/|\\p{L}{2})\\s*\\d+)?$`,
  'iu',
);

export interface Body {
  page: PlacedPage;
  segments: Segment[];
  graphics: Graphic[];
}

/** Each page without the headers, footers, page numbers and watermarks that pages share. */
export function withoutFurniture(pages: readonly PlacedPage[]): Body[] {
  const texts = new Recurrence(pages.length);
  const drawings = new Recurrence(pages.length);
  const marked = pages.map((page) => {
    const segments = segmentsOf(page.spans);
    const bodySize = quantile(
      segments.map(({ size }) => size),
      0.5,
    );
    const signs = segments.map((segment) => signsOf(segment, page, bodySize));
    segments.forEach(({ y }, index) => texts.add(signs[index] ?? [], page, y));
    for (const graphic of page.graphics) drawings.add([shapeOf(graphic)], page, graphic.top);
    return { page, segments, signs };
  });
  return marked.map(({ page, segments, signs }) => {
    const isRepeated = (segment: Segment, index: number) =>
      texts.recurs(signs[index] ?? [], page, segment.y) ||
      (isInMargin(segment.y, page) && PAGE_LABEL.test(segment.text));
    const folio = folioIn(segments, page);
    const body = outerFurnitureRemoved(segments, segments.map(isRepeated), page).filter(
      (one) => one !== folio,
    );
    const isDecoration = (graphic: Graphic) =>
      (isInMargin(graphic.top, page) || graphic.bottom - graphic.top > page.height / 3) &&
      drawings.recurs([shapeOf(graphic)], page, graphic.top);
    return { page, segments: body, graphics: page.graphics.filter((one) => !isDecoration(one)) };
  });
}

/** Repeated text is furniture only outside the body: a question's own line may repeat as well. */
function outerFurnitureRemoved(segments: Segment[], repeated: boolean[], page: PlacedPage) {
  const content = segments.filter((segment) => isMarker(segment.text));
  const top = content[0]?.y ?? Infinity;
  const isFurniture = (segment: Segment, index: number) =>
    repeated[index] &&
    !(isInMargin(segment.y, page) && segment.y >= top && segment.y < page.height / 2);
  const rows = segments.filter((one, index) => isFurniture(one, index) && isInMargin(one.y, page));
  const sharesRow = (segment: Segment) =>
    !isMarker(segment.text) && rows.some(({ y }) => Math.abs(y - segment.y) < segment.size / 3);
  const dropped = new Set(
    segments.filter((one, index) => isFurniture(one, index) || sharesRow(one)),
  );
  const inMargins = segments.filter(({ y }) => isInMargin(y, page));
  // An exponent or an ordinal's letter stays or goes with its line.
  const hostOf = (script: Segment) =>
    isInMargin(script.y, page) ? inMargins.find((host) => isScriptOf(script, host)) : undefined;
  return segments.filter((segment) => !dropped.has(hostOf(segment) ?? segment));
}

function isScriptOf(script: Segment, host: Segment): boolean {
  const isBeside = script.x > host.x && script.x < rightOf(host) + host.size / 2;
  return isBeside && script.size < host.size * 0.9 && Math.abs(script.y - host.y) < host.size * 0.6;
}

/** The page's own number, alone at its foot. One page is enough to show it. */
function folioIn(
  segments: readonly Segment[],
  { number, height }: PlacedPage,
): Segment | undefined {
  const [above, last] = [segments.at(-2), segments.at(-1)];
  if (!above || !last || last.y < height * (1 - FOOT)) return undefined;
  const isApart = last.y - (above.reach?.bottom ?? above.y) > last.size * 2;
  const isNumber =
    last.text.replace(/[\s$–—-]/g, '') === String(number) && !/^\$?-\d\$?$/.test(last.text);
  return isApart && (isNumber || PAGE_LABEL.test(last.text)) ? last : undefined;
}

function isInMargin(y: number, { height }: PlacedPage): boolean {
  return y < height * MARGIN || y > height * (1 - MARGIN);
}

function isMarker(text: string): boolean {
  if (/^[[(]\d+[)\]]$/.test(text)) return false;
  const style = headingMark(text)?.style;
  return openingMark(text) !== undefined || ['word', '1.', '1)'].includes(style ?? '');
}

/** What stays the same from page to page: the text, or the text around a number that counts pages. */
function signsOf(segment: Segment, page: PlacedPage, bodySize: number): string[] {
  const isWatermark = segment.size > bodySize * WATERMARK_SIZE && /\p{L}{4}/u.test(segment.text);
  if (!(isInMargin(segment.y, page) || isWatermark) || isMarker(segment.text)) return [];
  if (/\d\s*[+=×÷]\s*\d/.test(segment.text)) return [];
  const text = segment.text.slice(0, 200).replace(/\s/g, '');
  const counted = Array.from(text.matchAll(/\d+/g), ({ 0: digits, index }) => {
    const offset = Number(digits) - page.number;
    return `${text.slice(0, index)}{${offset}}${text.slice(index + digits.length)}`;
  });
  // A short text such as "12" repeats by chance, so it must also keep its place across the page.
  return [/\p{L}{3}/u.test(text) ? text : `${text}@${Math.round(segment.x)}`, ...counted];
}

function shapeOf({ left, right, top, bottom }: Graphic): string {
  return [left, right, bottom - top].map(Math.round).join();
}

/** Counts the pages on which a sign stands at about one height. */
class Recurrence {
  private readonly pages = new Map<string, Set<number>>();
  private readonly needed: number;

  constructor(pageCount: number) {
    this.needed = pageCount <= 3 ? 2 : Math.max(3, Math.min(8, Math.ceil(pageCount * 0.3)));
  }

  add(signs: readonly string[], page: PlacedPage, y: number): void {
    const band = this.bandOf(page, y);
    for (const sign of signs) {
      for (const key of [band - 1, band, band + 1].map((near) => `${near} ${sign}`)) {
        this.pages.set(key, (this.pages.get(key) ?? new Set<number>()).add(page.number));
      }
    }
  }

  recurs(signs: readonly string[], page: PlacedPage, y: number): boolean {
    const band = this.bandOf(page, y);
    return signs.some((sign) => (this.pages.get(`${band} ${sign}`)?.size ?? 0) >= this.needed);
  }

  private bandOf({ height }: PlacedPage, y: number): number {
    return Math.round((y / height) * 200);
  }
}
