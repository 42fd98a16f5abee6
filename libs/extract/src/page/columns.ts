import { headingMark } from '../exam/heading-marks.js';
import { openingMark } from '../exam/option-marks.js';
import { type Grid, partGrids, questionGrids, questionStarts } from './grids.js';
import { withHangingLabels } from './hanging-labels.js';
import { quantile, rightOf, type Segment } from './span.js';

/** A segment, with what it says about the column that it stands in. */
interface Piece extends Segment {
  role: 'heading' | 'firstOption' | 'option' | 'overflow' | 'prose' | 'other';
}

interface Band {
  left: Piece[];
  right: Piece[];
  /** Above 0 when the two sides are columns, and not a grid or a table. */
  score: number;
}

const MAX_DEPTH = 2;
const MAX_GUTTERS_TRIED = 40;
const LEAST_EVIDENCE = 3;
/** In ems. */
const LEAST_COLUMN_WIDTH = 12;
const HANGING = 6;

/** A page's blocks in reading order: full-width parts, and each column of the parts between them. */
export function blocksOf(printed: readonly Segment[]): Segment[][] {
  const segments = withHangingLabels(printed);
  const withParts = (block: readonly Segment[]) =>
    around(partGrids(block), block, (rest) => [rest]);
  const blocks = around(questionGrids(segments), segments, (band) =>
    // Parts side by side would pass for the page's own columns, unless the questions show these.
    hasQuestionsAbreast(band)
      ? columnsOf(band).flatMap(withParts)
      : around(partGrids(band), band, columnsOf),
  );
  return blocks.filter((block) => block.length > 0);
}

/** The blocks of some grids, and those that `read` finds above, between and below them. */
function around(
  grids: readonly Grid[],
  segments: readonly Segment[],
  read: (band: Segment[]) => Segment[][],
): Segment[][] {
  const inGrids = new Set(grids.flatMap(({ blocks }) => blocks.flat()));
  const rest = segments.filter((segment) => !inGrids.has(segment));
  const sorted = grids.toSorted((one, other) => one.top - other.top);
  return [...sorted, undefined].flatMap((grid, index) => {
    const [from, to] = [sorted[index - 1]?.top ?? -Infinity, grid?.top ?? Infinity];
    return [...read(rest.filter(({ y }) => y >= from && y < to)), ...(grid?.blocks ?? [])];
  });
}

function hasQuestionsAbreast(segments: readonly Segment[]): boolean {
  const questions = questionStarts(segments);
  const margin = Math.min(...questions.map(({ x }) => x));
  return (
    questions.some(({ x, size }) => x - margin > size * LEAST_COLUMN_WIDTH) ||
    overflowIn(segments).length > 0
  );
}

/** Later parts that stand level with a question's start, and so are in the page's next column. */
function overflowIn(segments: readonly Segment[]): Segment[] {
  const questions = questionStarts(segments);
  const labels = segments.filter(({ text }) => /^\(?[a-z]\)/.test(text));
  const isLevel = (one: Segment, other: Segment) => Math.abs(one.y - other.y) < one.size;
  return labels.filter(
    (label) =>
      !/^\(?a/.test(label.text) &&
      !labels.some(
        (other) => other.x < label.x && isLevel(label, other) && /^\(?a/.test(other.text),
      ) &&
      questions.some(
        (start) =>
          isLevel(label, start) &&
          label.x - start.x > label.size * LEAST_COLUMN_WIDTH &&
          !/\s\(?a\)/.test(start.text),
      ),
  );
}

function columnsOf(segments: readonly Segment[]): Segment[][] {
  const overflow = overflowIn(segments);
  const pieces = segments.map((segment): Piece => ({
    ...segment,
    role: overflow.includes(segment) ? 'overflow' : roleOf(segment.text),
  }));
  return split(pieces, 0);
}

function roleOf(text: string): Piece['role'] {
  const heading = headingMark(text);
  if (heading?.style === 'word') return 'heading';
  const option = openingMark(text);
  if (heading && /\p{L}{2}|[=?]|\d ?[-+−×÷*/:] ?\d/u.test(heading.rest) && heading.style !== '(1)')
    return 'heading';
  if (option) return option.value === 0 && option.style !== 'A' ? 'firstOption' : 'option';
  return /(?:\p{L}\S* +){3}/u.test(text.slice(0, 100)) ? 'prose' : 'other';
}

function split(pieces: Piece[], depth: number): Piece[][] {
  if (depth > MAX_DEPTH || pieces.length < 4) return [pieces];
  const left = quantile(
    pieces.map(({ x }) => x),
    0.02,
  );
  const right = quantile(pieces.map(rightOf), 0.98);
  let best: Band[] = [];
  let bestScore = 0;
  for (const gutter of guttersOf(pieces, left, right)) {
    const bands = bandsAt(pieces, gutter, Math.min(gutter - left, right - gutter));
    const score = bands.reduce((sum, band) => sum + band.score, 0);
    if (score > bestScore) [best, bestScore] = [bands, score];
  }
  if (bestScore === 0) return [pieces];

  const blocks: Piece[][] = [[]];
  for (const band of best) {
    if (band.score === 0) blocks.at(-1)?.push(...band.left, ...band.right);
    else blocks.push(...split(band.left, depth + 1), ...split(band.right, depth + 1), []);
  }
  return blocks;
}

/** Where a second column could start: the most common starts of text near the middle. */
function guttersOf(pieces: readonly Piece[], left: number, right: number): number[] {
  const margin = (right - left) * 0.25;
  const counts = new Map<number, number>();
  for (const { x, size, role } of pieces) {
    if (x < left + margin || x > right - margin / 3) continue;
    const gutter = Math.floor(x - size * 0.3);
    counts.set(gutter, (counts.get(gutter) ?? 0) + (role === 'other' ? 1 : 3));
  }
  const common = [...counts].sort((one, other) => other[1] - one[1]).slice(0, MAX_GUTTERS_TRIED);
  // The text of a hanging number starts further in than its column does.
  const isPastNumber = (gutter: number) =>
    pieces.some(
      (piece) =>
        piece.role === 'heading' &&
        piece.x < gutter &&
        gutter < Math.min(rightOf(piece), piece.x + piece.size * HANGING),
    );
  return common
    .map(([gutter]) => gutter)
    .filter((gutter) => !isPastNumber(gutter))
    .sort((one, other) => one - other);
}

/** Cuts the page at each piece that crosses the gutter. */
function bandsAt(pieces: readonly Piece[], gutter: number, columnWidth: number): Band[] {
  const crosses = (piece: Piece) => piece.x < gutter && rightOf(piece) > gutter;
  const bands: Band[] = [];
  let run: Piece[] = [];
  let above: Piece | undefined;
  const close = (below: Piece | undefined) => {
    const [head, body, tail] = trimmed(run, gutter, above, below);
    const left = body.filter(({ x }) => x < gutter);
    const right = body.filter(({ x }) => x >= gutter);
    const evidence = Math.min(evidenceOf(left, columnWidth), evidenceOf(right, columnWidth));
    // The true gutter parts the most text; evidence alone may favour a gap inside a column.
    const score = evidence >= LEAST_EVIDENCE ? body.length + evidence : 0;
    const across = below ? [...tail, below] : tail;
    bands.push({ left: head, right: [], score: 0 }, { left, right, score });
    bands.push({ left: across, right: [], score: 0 });
    [run, above] = [[], below];
  };
  for (const piece of pieces) {
    if (crosses(piece)) close(piece);
    else run.push(piece);
  }
  close(undefined);
  return bands;
}

/** Short lines at either end of a run may belong to the full-width text beside it. */
function trimmed(
  run: Piece[],
  gutter: number,
  above?: Piece,
  below?: Piece,
): [Piece[], Piece[], Piece[]] {
  const isLevel = (piece: Piece, other?: Piece) =>
    other !== undefined && Math.abs(piece.y - other.y) < other.size * 0.7;
  let start = 0;
  while (start < run.length && isLevel(run[start] as Piece, above)) start++;
  let end = run.length;
  while (end > start && isLevel(run[end - 1] as Piece, below)) end--;
  if (below) {
    const lastRight = run.findLastIndex(({ x }, index) => index < end && x >= gutter);
    const last = run.findLastIndex(({ role }) => role !== 'prose' && role !== 'other');
    const opensNext = last > lastRight && run[last]?.role === 'heading';
    if (opensNext && !isLevel(run[last] as Piece, run[lastRight]))
      end = Math.min(end, Math.max(start, last));
  }
  return [run.slice(0, start), run.slice(start, end), run.slice(end)];
}

/** A grid's right side has no heading and no first option, and a table's cells are short. */
function evidenceOf(side: readonly Piece[], columnWidth: number): number {
  let evidence = 0;
  // Numbered options repeat their numbers, and questions do not.
  const numbers = side.flatMap(({ role, text }) =>
    role === 'heading' ? (/^\d[.)]/.exec(text) ?? []) : [],
  );
  const isOption = (text: string) => numbers.filter((number) => text.startsWith(number)).length > 1;
  for (const { role, width, text } of side) {
    if (role === 'overflow') evidence += LEAST_EVIDENCE;
    else if ((role === 'heading' && !isOption(text)) || role === 'firstOption') evidence += 2;
    else if (role === 'prose' && width > columnWidth * 0.6) evidence += 1;
  }
  return evidence;
}
