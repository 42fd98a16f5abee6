import { headingMark } from '../exam/heading-marks.js';
import { partLabels } from '../exam/parts/part-labels.js';
import { answerIn } from '../exam/printed-answer.js';
import { wordsIn } from '../exam/wording.js';
import { plainLine } from '../layer/line.js';
import { rightOf, type Segment } from './span.js';

/** A segment that opens with a part's label or a question's number. */
interface Label {
  segment: Segment;
  style: string;
  value: number;
}

/** Labelled cells side by side, as `multicols`, `tasks`, tabs and tables set them. */
export interface Grid {
  /** The baseline of its highest segment. */
  top: number;
  /** Its columns, or its cells where the labels run across. */
  blocks: Segment[][];
}

/** In ems: how far the labels of one column stray, and those of one row. */
const COLUMN_SPREAD = 2;
const ROW_SPREAD = 0.9;
const MARGIN_SPREAD = 0.6;
/** In ems: more than the distance between two lines of a paragraph. */
const PARAGRAPH_STEP = 1.5;
const MOST_OPTIONS = 5;

const valueOf = ({ text }: Segment) => headingMark(text)?.value ?? 0;
const isQuestionStart = ({ text }: Segment) =>
  ['word', '1.', '1)'].includes(headingMark(text)?.style ?? '');

/** The segments that open a question. Away from the margin, a number must follow or lead another. */
export function questionStarts(segments: readonly Segment[]): Segment[] {
  const starts = segments.filter(isQuestionStart);
  const values = new Set(starts.map(valueOf));
  const margin = Math.min(...starts.map(({ x }) => x));
  return starts.filter(
    (start) =>
      start.x - margin < start.size * COLUMN_SPREAD ||
      values.has(valueOf(start) - 1) ||
      values.has(valueOf(start) + 1),
  );
}

/** The grids of numbered questions in some segments, which run from the top down. */
export function questionGrids(segments: readonly Segment[]): Grid[] {
  const labels = segments.flatMap((segment) => {
    const { style = '', value = 0 } = headingMark(segment.text) ?? {};
    return ['1.', '1)'].includes(style) ? { segment, style, value } : [];
  });
  const areOptions = new Set(labels.map(({ value }) => value)).size * 2 < labels.length;
  return listsOf(labels, []).flatMap((list) => {
    const isBare =
      list.filter(({ segment }) => wordsIn(segment.text).length > 2).length * 4 < list.length;
    if (list.length <= MOST_OPTIONS && areOptions) return [];
    return gridsOf(list, segments, isBare);
  });
}

/** The grids of parts, or of options with the same labels. */
export function partGrids(segments: readonly Segment[]): Grid[] {
  const labels = segments.flatMap((segment) =>
    partLabels(segment.text.slice(0, 12))
      .filter(({ place, style }) => place === 'start' && /[ai]|\d\.\d/.test(style))
      .map(({ style, value }) => ({ segment, style, value })),
  );
  const taken = new Set<Segment>();
  return listsOf(labels, questionStarts(segments))
    .sort((one, other) => other.length - one.length)
    .flatMap((list) => gridsOf(list, segments, true))
    .filter(({ blocks }) => {
      const isFree = !blocks.flat().some((segment) => taken.has(segment));
      if (isFree) for (const segment of blocks.flat()) taken.add(segment);
      return isFree;
    });
}

/** Labels of one style, until a question starts or a label comes again. */
function listsOf(labels: readonly Label[], questions: readonly Segment[]): Label[][] {
  const lists: Label[][] = [];
  const open = new Map<string, Label[]>();
  for (const label of labels) {
    const list = open.get(label.style) ?? [];
    const above = list.at(-1)?.segment.y ?? Infinity;
    const isParted = questions.some(
      ({ y, size }) => y > above + size && y < label.segment.y + size,
    );
    if (list.length > 0 && !isParted && !list.some(({ value }) => value === label.value))
      list.push(label);
    else open.set(label.style, lists[lists.push([label]) - 1] as Label[]);
  }
  return lists.filter((list) => list.length > 1);
}

function gridsOf(
  list: readonly Label[],
  segments: readonly Segment[],
  mayRunDown: boolean,
): Grid[] {
  const lefts = columnLefts(list);
  if (lefts.length < 2) return [];
  const own = new Set(list.map(({ segment }) => segment));
  const stops = segments.filter(
    (one) => !own.has(one) && !overflows(one, list) && isOutside(one, lefts, segments),
  );
  const bandOf = ({ y, size }: Segment) =>
    stops.findLastIndex((stop) => stop.y < y - size * MARGIN_SPREAD);
  return [...new Set(list.map(({ segment }) => bandOf(segment)))].flatMap((band) => {
    const labels = list.filter(({ segment }) => bandOf(segment) === band);
    const [above, below] = [stops[band], stops[band + 1]];
    const from = above ? above.y + above.size * MARGIN_SPREAD : -Infinity;
    const to = below ? below.y - below.size * MARGIN_SPREAD : Infinity;
    const within = segments.filter(({ y }) => y > from && y < to);
    const isWhole = labels.every(({ segment }) => within.includes(segment));
    return (isWhole && gridOf(labels, within, mayRunDown)) || [];
  });
}

/** Where each column starts. */
function columnLefts(labels: readonly Label[]): number[] {
  const starts = labels.map(({ segment }) => segment).sort((one, other) => one.x - other.x);
  return starts
    .filter(
      ({ x, size }, index) => index === 0 || x - (starts[index - 1]?.x ?? 0) > size * COLUMN_SPREAD,
    )
    .map(({ x, size }) => x - size * MARGIN_SPREAD);
}

/** A formula or a solution that is too wide for its column is still drawn between two of the labels. */
function overflows({ reach, text, order = -1 }: Segment, labels: readonly Label[]): boolean {
  const orders = labels.map(({ segment }) => segment.order ?? -1);
  const isPartOfCell = reach !== undefined || answerIn(plainLine(text)) !== undefined;
  return isPartOfCell && order > Math.min(...orders) && order < Math.max(...orders);
}

/** A question, text across the columns, or a paragraph of its own at the margin. */
function isOutside(segment: Segment, lefts: readonly number[], all: readonly Segment[]): boolean {
  const { x, y, size, text } = segment;
  const [margin = 0, second = 0] = lefts;
  if (x < margin || (isQuestionStart(segment) && x < margin + size * COLUMN_SPREAD)) return true;
  if (lefts.some((left) => x < left && rightOf(segment) > left + size)) return true;
  if (
    x > margin + size * MARGIN_SPREAD * 2 ||
    wordsIn(text).length === 0 ||
    answerIn(plainLine(text))
  )
    return false;
  const above = all.findLast((one) => one.x < second && one.y < y - size / 2);
  const goesOn =
    above !== undefined && y - above.y < size * PARAGRAPH_STEP && wordsIn(above.text).length > 0;
  return !goesOn && !all.some((one) => one.x >= second && Math.abs(one.y - y) < size * ROW_SPREAD);
}

function gridOf(
  labels: readonly Label[],
  within: readonly Segment[],
  mayRunDown: boolean,
): Grid | undefined {
  const lefts = columnLefts(labels);
  const columnOf = ({ x }: Segment) =>
    Math.max(
      0,
      lefts.findLastIndex((left) => left <= x),
    );
  const sorted = labels.toSorted((one, other) => one.value - other.value);
  const steps = sorted.slice(1).map((label, index) => ({ before: sorted[index] as Label, label }));
  if (
    lefts.length < 2 ||
    steps.some(
      ({ before, label }) => label.value - before.value > (label.style.includes('a') ? 2 : 1),
    )
  )
    return undefined;
  const moves = steps.map(({ before, label }) => ({
    right: columnOf(label.segment) - columnOf(before.segment),
    down: (label.segment.y - before.segment.y) / label.segment.size,
  }));
  const runsDown = moves.every(({ right, down }) => right > 0 || (right === 0 && down > 0));
  const runsAcross = moves.every(({ right, down }) => right > 0 || down > ROW_SPREAD);
  if (runsDown ? !mayRunDown : !runsAcross) return undefined;

  const cells = withoutLeadIn(within, labels);
  const top = cells[0]?.y ?? 0;
  if (runsDown)
    return {
      top,
      blocks: lefts.map((_left, column) => cells.filter((one) => columnOf(one) === column)),
    };
  // What stands just above a label may be the top of its formula, and must be read beside it.
  const isJustAbove = (segment: Segment, label: Segment) =>
    wordsIn(segment.text).length === 0 &&
    !labels.some((one) => Math.abs(one.segment.y - segment.y) < segment.size * ROW_SPREAD) &&
    label.y > segment.y &&
    label.y - segment.y < label.size * PARAGRAPH_STEP;
  const ownerOf = (segment: Segment) =>
    labels.find(
      ({ segment: label }) => columnOf(label) === columnOf(segment) && isJustAbove(segment, label),
    ) ??
    labels.findLast(
      ({ segment: label }) =>
        columnOf(label) === columnOf(segment) && label.y < segment.y + segment.size * ROW_SPREAD,
    ) ??
    labels.findLast(({ segment: label }) => label.y < segment.y + segment.size * ROW_SPREAD) ??
    labels[0];
  const owners = cells.map(ownerOf);
  return {
    top,
    blocks: sorted.map((label) => cells.filter((_cell, index) => owners[index] === label)),
  };
}

/** What stands above the highest label is the grid's only if it is a solution from the page before. */
function withoutLeadIn(within: readonly Segment[], labels: readonly Label[]): Segment[] {
  const { y, size } = (labels[0] as Label).segment;
  const first = within.findIndex(
    (one) => (one.reach?.bottom ?? one.y) > y - size * ROW_SPREAD || answerIn(plainLine(one.text)),
  );
  return within.slice(first);
}
