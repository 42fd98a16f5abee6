import { DOUBTS } from '../layer/doubts.js';
import { addDoubt, type Line, lineOf } from '../layer/line.js';
import { type Run, textOfRuns, textRun } from '../layer/run.js';
import { mendLabel } from '../ocr/mend-label.js';
import { rowRuns } from './row-text.js';
import { type Box, type PlacedPage, quantile, rightOf, rowsOf, type Span } from './span.js';

/** A line and where it stands. */
export interface PlacedLine {
  line: Line;
  left: number;
  right: number;
  y: number;
  size: number;
  /** How far up and down the page its text or its formulas reach. */
  top: number;
  bottom: number;
  column: Pick<Box, 'left' | 'right'>;
}

interface Row {
  spans: Span[];
  /** Its longest span, which sets its baseline and size. */
  main: Span;
  weight: number;
}

/** In ems: how far a superscript may stand from its baseline, and how close two lines may be. */
const SCRIPT_REACH = 0.62;
const LEAST_LEADING = 0.88;
const ASCENT = 0.85;
const DESCENT = 0.25;
const LEAST_PROSE_WIDTH = 14;
const MONOSPACE_WIDTH = 0.6;

/** The lines of one column. */
export function blockLines(spans: readonly Span[], page: PlacedPage): PlacedLine[] {
  const isOcr = page.confidence !== undefined;
  const rows = withScripts(rowsOf(spans).map(toRow));
  const column = {
    left: quantile(
      rows.map((row) => leftOf(row.spans)),
      0.05,
    ),
    right: quantile(
      rows.map((row) => farRightOf(row.spans)),
      0.95,
    ),
  };
  const placed = rows.map(({ spans, main }): PlacedLine => {
    const runs = rowRuns(spans, main, isOcr);
    const left = leftOf(spans);
    const indent = Math.max(0, (left - column.left) / main.size);
    const line = lineOf(isOcr ? ocrRuns(runs) : runs, { page: page.number, indent, isOcr });
    if (page.doubt) addDoubt(line, page.doubt);
    const { y, size } = main;
    return { line, left, right: farRightOf(spans), y, size, column, ...reachOf(spans, main) };
  });
  markBreaks(placed, isOcr);
  indentCode(placed, rows);
  return placed;
}

function ocrRuns(runs: readonly Run[]): Run[] {
  return [textRun(mendLabel(textOfRuns(runs)), runs.find(({ doubt }) => doubt)?.doubt)];
}

function reachOf(spans: readonly Span[], { y, size }: Span) {
  const reaches = spans.flatMap(({ reach }) => reach ?? []);
  return {
    top: Math.min(y - size * ASCENT, ...reaches.map(({ top }) => top)),
    bottom: Math.max(y + size * DESCENT, ...reaches.map(({ bottom }) => bottom)),
  };
}

const leftOf = (spans: readonly Span[]) =>
  quantile(
    spans.map(({ x }) => x),
    0,
  );
const farRightOf = (spans: readonly Span[]) => quantile(spans.map(rightOf), 1);

function toRow(spans: Span[]): Row {
  const weightOf = ({ size, text }: Span) => size ** 3 * Math.sqrt(text.length);
  const main = spans.reduce((best, span) => (weightOf(span) > weightOf(best) ? span : best));
  const letters = spans.reduce((sum, { text }) => sum + text.length, 0);
  return { spans, main, weight: main.size ** 3 * Math.sqrt(letters) };
}

/** Joins each row of superscripts or subscripts to the nearest weightier row. */
function withScripts(rows: readonly Row[]): Row[] {
  const hosts = new Set<Row>();
  for (const [index, row] of [...rows.entries()].sort(
    ([, one], [, other]) => other.weight - one.weight,
  )) {
    const distance = (host: Row) => Math.abs(host.main.y - row.main.y) / host.main.size;
    const [host] = rows
      .slice(Math.max(0, index - 5), index + 6)
      .filter(
        (near) => hosts.has(near) && (distance(near) <= SCRIPT_REACH || isBesideFormula(row, near)),
      )
      .sort((one, other) => distance(one) - distance(other));
    if (host) host.spans.push(...row.spans);
    else hosts.add(row);
  }
  return rows.filter((row) => hosts.has(row));
}

/** Whether a row stands level with the middle of a formula in the other. */
function isBesideFormula(one: Row, other: Row): boolean {
  const holds = ({ spans }: Row, { main }: Row) =>
    spans.some(
      ({ reach }) =>
        reach &&
        Math.abs((reach.top + reach.bottom) / 2 - main.y + main.size * 0.3) < main.size * 0.3,
    );
  return holds(one, other) || holds(other, one);
}

/** The distance between two baselines, less the room that tall formulas take. */
function stepBetween(above: PlacedLine, below: PlacedLine): number {
  return below.top - above.bottom + below.size * ASCENT + above.size * DESCENT;
}

function markBreaks(placed: readonly PlacedLine[], isOcr: boolean): void {
  const steps = placed.slice(1).map((one, index) => stepBetween(placed[index] ?? one, one));
  const leading = quantile(steps, 0.3);
  placed.forEach((one, index) => {
    const above = placed[index - 1];
    const below = placed[index + 1];
    const nextWord = below?.line.text.split(/\s/, 1)[0]?.length ?? 4;
    const isFull = one.right + (nextWord + 1) * one.size * 0.5 > one.column.right;
    one.line.wraps = isFull && one.right - one.column.left > LEAST_PROSE_WIDTH * one.size;
    if (!above) {
      one.line.after = 'column';
      return;
    }
    const step = stepBetween(above, one);
    const size = Math.min(one.size, above.size);
    if (step > Math.min(Math.max(leading * 1.45, size * 1.7), size * 2.6)) one.line.after = 'gap';
    if (!isOcr && areStacked(above, one))
      for (const { line } of [one, above]) addDoubt(line, DOUBTS.stacked);
  });
}

/** Whether two lines may be parts of one formula. */
function areStacked(above: PlacedLine, below: PlacedLine): boolean {
  const [small, large] = above.size < below.size ? [above, below] : [below, above];
  const isFragment = ({ line }: PlacedLine) => !/\p{L}{3}/u.test(line.text);
  const leading = [above, below].some(isFragment) ? LEAST_LEADING * large.size : 0.7 * small.size;
  const isLevel =
    below.y - below.size * DESCENT < above.bottom || above.y - above.size * DESCENT > below.top;
  const isLostLimit =
    isFragment(small) &&
    small.size < large.size * 0.8 &&
    small.left > large.left + large.size &&
    below.top - above.bottom < large.size &&
    large.line.runs.some(({ kind }) => kind === 'formula');
  return below.y - above.y < leading || isLevel || isLostLimit;
}

/** Gives a listing in a fixed-width font its indentation back. */
function indentCode(placed: readonly PlacedLine[], rows: readonly Row[]): void {
  const code = placed.filter((_line, index) =>
    rows[index]?.spans.every((span) => span.isMonospace),
  );
  const margin = quantile(
    code.map(({ left }) => left),
    0,
  );
  for (const one of code) {
    const indent = ' '.repeat(Math.round((one.left - margin) / (one.size * MONOSPACE_WIDTH)));
    one.line = lineOf([textRun(indent), ...one.line.runs], { ...one.line, wraps: false });
  }
}
