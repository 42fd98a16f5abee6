import { optionLabel } from '@quaestio/contracts/internal';
import type { Line } from '../layer/line.js';
import { type OptionMark, optionMarks } from './option-marks.js';

/** The labels of one question's options. */
export interface OptionRun {
  style: string;
  /** By option. A label that the text lacks leaves a hole. */
  marks: (OptionMark | undefined)[];
  first: OptionMark;
  last: OptionMark;
}

const MAX_OPTIONS = 10;
const MAX_OPTION_LINES = 60;
/** In ems: how far the labels of one list may stray from one another. */
const ALIGNMENT = 0.7;

export const isBefore = (one: OptionMark, other: OptionMark) =>
  one.row < other.row || (one.row === other.row && one.start < other.start);

/** Every list of labels, in any style, in the order of the text. */
export function runsIn(lines: readonly Line[]): OptionRun[] {
  const byStyle = new Map<string, OptionMark[]>();
  // Where a reader knows the options, nothing else is one.
  const isMarkedUp = lines.some(({ role }) => role === 'option');
  const isKnown = ({ row, place }: OptionMark) =>
    lines[row]?.role === 'option' && place === 'start';
  for (const mark of lines.flatMap(optionMarks).filter((one) => !isMarkedUp || isKnown(one))) {
    if (!byStyle.has(mark.style)) byStyle.set(mark.style, []);
    byStyle.get(mark.style)?.push(mark);
  }
  const runs = [...byStyle].flatMap(([style, own]) => {
    const lists = own[0]?.value === undefined ? bulletLists(lines, own) : labelledLists(lines, own);
    return lists.flatMap((list) => toRun(style, list) ?? []);
  });
  // In "A - 5" the dash is part of the label if every option has one, and otherwise a minus sign.
  const dashed = new Map(
    runs.filter(({ style }) => style === 'A-').map(({ first, marks }) => [first.row, marks.length]),
  );
  const isDashed = ({ style, first, marks }: OptionRun) =>
    style === 'A' && dashed.get(first.row) === marks.length;
  return runs
    .filter((run) => !isDashed(run))
    .sort((one, other) => (isBefore(one.first, other.first) ? -1 : 1));
}

function toRun(style: string, marks: OptionRun['marks']): OptionRun | undefined {
  const found = marks
    .filter((mark) => mark !== undefined)
    .sort((one, other) => (isBefore(one, other) ? -1 : 1));
  const [first, last] = [found[0], found.at(-1)];
  const least = style === 'A' || found.length < marks.length ? 3 : 2;
  return first && last && found.length >= least ? { style, marks, first, last } : undefined;
}

/** Bullets have no order, so a list ends where a question's text comes between two of them. */
function bulletLists(lines: readonly Line[], marks: readonly OptionMark[]): OptionMark[][] {
  const lists: OptionMark[][] = [];
  for (const mark of marks) {
    const before = lists.at(-1)?.at(-1);
    const margin = lines[mark.row]?.indent;
    const isInterrupted = (line: Line) =>
      margin === undefined || (line.indent ?? 0) < margin + ALIGNMENT;
    const between = before ? lines.slice(before.row + 1, mark.row) : [];
    if (before && between.filter(isInterrupted).length < (margin === undefined ? 1 : 2))
      lists.at(-1)?.push(mark);
    else lists.push([mark]);
  }
  return lists.filter((list) => list.length <= MAX_OPTIONS);
}

function labelledLists(lines: readonly Line[], marks: readonly OptionMark[]): OptionRun['marks'][] {
  const groups: OptionMark[][] = [];
  for (const [index, mark] of marks.entries()) {
    const open = groups.at(-1);
    if (opensList(lines, mark, marks[index + 1], open)) groups.push([mark]);
    else open?.push(mark);
  }
  return groups.map((group) =>
    withMisreadLabel(lines, withoutFalseLast(lines, labelsOf(lines, group))),
  );
}

/** Between two labels that OCR read, a line that opens like a label is the missing one. */
function withMisreadLabel(lines: readonly Line[], marks: OptionRun['marks']): OptionRun['marks'] {
  const value = marks.indexOf(undefined);
  const [before, after] = [marks[value - 1], marks.slice(value).find(Boolean)];
  if (!before || !after) return marks;
  for (let row = before.row + 1; row < after.row; row++) {
    const pattern = new RegExp(`^\\(?(?:\\S{1,2}[.)]|${optionLabel(value)}[^\\p{L}\\d]?)`, 'u');
    const label = lines[row]?.isOcr ? pattern.exec(lines[row]?.text ?? '') : null;
    if (!label) continue;
    const mark = { ...before, value, row, start: 0, end: label[0].length };
    return withMisreadLabel(lines, marks.with(value, mark));
  }
  return marks;
}

function opensList(
  lines: readonly Line[],
  mark: OptionMark,
  next?: OptionMark,
  open?: OptionMark[],
): boolean {
  if (mark.value !== 0) return false;
  const before = open?.at(-1);
  // Inside a line, "(A)" opens a list only if it is no part of an option and "(B)" follows it.
  if (mark.place !== 'start') return next?.value === 1 && before?.row !== mark.row;
  const isHanging =
    before?.place === 'start' &&
    mark.row - before.row < 6 &&
    indentOf(lines, mark) > indentOf(lines, before) + ALIGNMENT;
  const isOpenList =
    before !== undefined && next?.value === (before.value ?? 0) + 1 && next.value > 1;
  return !(isHanging && isOpenList);
}

const indentOf = (lines: readonly Line[], { row }: OptionMark) => lines[row]?.indent ?? 0;

/** Picks each label once: at the start of a line if it stands there, or else on a line of labels. */
function labelsOf(
  lines: readonly Line[],
  [first, ...rest]: readonly OptionMark[],
): OptionRun['marks'] {
  if (!first) return [];
  const picked: OptionRun['marks'] = [first];
  let before = first;
  for (let value = 1; value < MAX_OPTIONS; value++) {
    const own = rest.filter((mark) => mark.value === value);
    const sharesLine = (mark: OptionMark) =>
      picked.some((one) => one?.row === mark.row && one.start < mark.start);
    const starts = own.filter(
      (mark) =>
        mark.place === 'start' &&
        mark.row > before.row &&
        mark.row - before.row <= MAX_OPTION_LINES,
    );
    const aligned = starts.find(
      (mark) => Math.abs(indentOf(lines, mark) - indentOf(lines, first)) < ALIGNMENT,
    );
    const within = own.filter(
      (mark) =>
        sharesLine(mark) ||
        (mark.place === 'cell' && isBefore(before, mark) && mark.row - before.row <= 2),
    );
    const cell = within.find(
      (mark) => mark.place === 'cell' && (sharesLine(mark) || starts.length === 0),
    );
    const inline = within.find((mark) => isBefore(before, mark)) ?? within[0];
    const start = aligned ?? starts[0];
    const isOneLine = value > 1 && before.place !== 'start' && inline?.row === before.row;
    const mark = cell ?? (isOneLine ? inline : (start ?? inline));
    if (!mark && (first.style === 'A' || picked.filter((one) => !one).length >= 2)) break;
    picked.push(mark);
    before = mark ?? before;
  }
  while (picked.at(-1) === undefined) picked.pop();
  return picked;
}

/** "E. coli" after option D, or "see (5)" inside option 4, is part of that option. */
function withoutFalseLast(lines: readonly Line[], marks: OptionRun['marks']): OptionRun['marks'] {
  const last = marks.at(-1);
  const others = marks.slice(0, -1).filter((mark) => mark !== undefined);
  if (!last || others.length < 2) return marks;
  const textAfter = ({ row, end }: OptionMark) => lines[row]?.text.slice(end) ?? '';
  const isLowerCase = (mark: OptionMark) => /^\s*\p{Ll}{3}/u.test(textAfter(mark));
  const isAlone = last.place === 'inline' && others.every(({ place }) => place === 'start');
  const isInitial =
    ['A.', 'A'].includes(last.style) &&
    isLowerCase(last) &&
    others.length >= 4 &&
    others.every((mark) => /^\s*\p{Lu}/u.test(textAfter(mark)));
  const isPastHole = marks.at(-2) === undefined && last.place !== 'start';
  if (!(isInitial || isPastHole || (isAlone && !/^\(?[Aa]\)$/.test(last.style)))) return marks;
  const kept = marks.slice(0, -1);
  return kept.slice(0, kept.findLastIndex(Boolean) + 1);
}
