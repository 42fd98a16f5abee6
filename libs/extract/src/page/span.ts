/** A piece of text on a page. `y` is its baseline, counted down from the top. */
export interface Span {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  isMonospace?: boolean;
  /** How far up and down the page a formula reaches. Only a formula has it. */
  reach?: Pick<Box, 'top' | 'bottom'>;
  doubt?: string;
  /** Its place in a PDF's order of drawing. TeX and Word draw a whole column before the next. */
  order?: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Something drawn on a page that is not text. */
export interface Graphic extends Box {
  isImage: boolean;
}

/** A page before it is put in reading order. */
export interface PlacedPage {
  number: number;
  width: number;
  height: number;
  spans: Span[];
  graphics: Graphic[];
  /** OCR's mean, from 0 to 100, if OCR read the page. */
  confidence?: number;
  /** A doubt that holds for every line. */
  doubt?: string;
}

/** Spans on one baseline with no wide gap between them. */
export interface Segment extends Span {
  spans: Span[];
}

const SAME_BASELINE = 0.14;
const WORD_GAP = 0.14;
const SEGMENT_GAP = 0.75;

export const rightOf = (span: Span) => span.x + span.width;

/** Groups spans by baseline, from the top; each row runs from the left. */
export function rowsOf(spans: readonly Span[]): Span[][] {
  const rows: Span[][] = [];
  for (const span of spans.toSorted((one, other) => one.y - other.y)) {
    const row = rows.at(-1);
    const first = row?.[0];
    if (first && span.y - first.y <= SAME_BASELINE * Math.min(span.size, first.size))
      row.push(span);
    else rows.push([span]);
  }
  return rows.map((row) => row.sort((one, other) => one.x - other.x));
}

export function segmentsOf(spans: readonly Span[]): Segment[] {
  const segments: Segment[] = [];
  for (const row of rowsOf(spans)) {
    let open: Segment | undefined;
    for (const span of row) {
      if (open && span.x - rightOf(open) < SEGMENT_GAP * Math.min(span.size, open.size)) {
        open.text += (isSpaced(open, span) ? ' ' : '') + span.text;
        open.width = Math.max(open.width, rightOf(span) - open.x);
        open.spans.push(span);
      } else {
        open = { ...span, spans: [span] };
        segments.push(open);
      }
    }
  }
  return segments;
}

export function isSpaced(before: Span, span: Span): boolean {
  return span.x - rightOf(before) > WORD_GAP * Math.max(before.size, span.size);
}

/** The value that `share` of the values do not pass. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? 0;
}
