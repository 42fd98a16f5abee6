import { type Line, sliceLine, trimLine, withoutLabel } from '../../layer/line.js';
import { labelSpace } from '../printed-answer.js';
import { type PartLabel, partLabels } from './part-labels.js';

interface Mark extends PartLabel {
  row: number;
}

export interface Entry {
  label: string;
  value: number;
  /** Without its label. */
  lines: Line[];
  doubts: string[];
}

/** A list of labelled entries, which may be parts or options. */
export interface PartList {
  style: string;
  stem: Line[];
  /** In the order of their labels. */
  entries: Entry[];
  /** From where the labels start again. */
  rest: Line[];
}

const WRAPPED = 'Its list wraps in a grid, so the lines of its parts may be mixed up.';
const BROKEN =
  'A label near it is missing or repeated, so its text may be mixed with another part.';
/** How far past the labels so far the next may be. Portuguese lists skip k, w and y. */
const LARGEST_STEP = 3;
const MOST_PARTS = 100;
const LAST_SKIPPING = 8;
const LONGEST_INLINE_PART = 500;
const SKIPPED_LETTERS = [10, 22, 24];

/** The first list in some lines. A dotted label must count under `parent`, as "3.1" does under 3. */
export function partList(lines: readonly Line[], parent = ''): PartList | undefined {
  const spaces = lines.map(labelSpace);
  const marks = spaces.flatMap((text, row) => partLabels(text).map((label) => ({ ...label, row })));
  const tried = new Set<string>();
  for (const [index, first] of marks.entries()) {
    const { style, value, series = parent, row, start, place } = first;
    if (value !== 0 || series !== parent || tried.has(style) || !opensList(first, spaces)) continue;
    tried.add(style);
    const own = marks.slice(index).filter((mark) => mark.style === style);
    const { taken, restart } = labelsOf(own, spaces);
    const isMarkedUp = lines[row]?.role === 'part';
    if (taken.length < (isMarkedUp ? 1 : 2) || taken.length > MOST_PARTS) continue;
    const end = restart?.row ?? lines.length;
    const before = row === 0 || place !== 'start' ? [sliceLine(lines[row] as Line, 0, start)] : [];
    return {
      style,
      stem: [...lines.slice(0, row), ...before],
      entries: entriesOf(lines.slice(0, end), taken),
      rest: lines.slice(end),
    };
  }
  return undefined;
}

/** Inside a line, a list opens after the end of a clause or after one word. */
function opensList({ place, row, start }: Mark, spaces: readonly string[]): boolean {
  const before = spaces[row]?.slice(Math.max(0, start - 30), start) ?? '';
  return place !== 'inline' || /[:.?)\]$]\s$|^\s*\p{L}+ $/u.test(before);
}

function labelsOf(marks: readonly Mark[], spaces: readonly string[]) {
  const again = marks.findIndex(
    ({ value, place, row }, index) =>
      index > 0 && value === 0 && place === 'start' && row > (marks[0]?.row ?? 0),
  );
  const own = again < 0 ? marks : marks.slice(0, again);
  const placed = new Set(own.flatMap(({ place, value }) => (place === 'inline' ? [] : value)));
  const taken: Mark[] = [];
  const values = new Set<number>();
  let highest = -1;
  for (const [index, mark] of own.entries()) {
    const { value, place, label } = mark;
    const isNumeral = label === 'i' && value > 0 && own[index + 1]?.label === 'ii';
    const isNear =
      value <= highest + LARGEST_STEP ||
      (placed.has(value - 1) && !/^[ivx]/.test(label)) ||
      (placed.has(value - 1) && placed.has(value - 2));
    const isRepeatedNumeral = /^[ivx]+$/.test(label) && values.has(value);
    const isLabel =
      place === 'inline'
        ? index === 0 ||
          (!placed.has(value) && !values.has(value) && followsInLine(taken.at(-1), mark, spaces))
        : isNear && !isNumeral && !isRepeatedNumeral;
    if (!isLabel) continue;
    taken.push(mark);
    values.add(value);
    highest = Math.max(highest, value);
  }
  return { taken, restart: marks[again] };
}

/** In "a) (a + b) b) 2", the first "b)" closes a bracket. */
function followsInLine(before: Mark | undefined, mark: Mark, spaces: readonly string[]): boolean {
  if (!before || mark.value <= before.value) return false;
  const isSameRow = before.row === mark.row;
  // A row of a grid that runs down skips labels.
  const maySkip = isSameRow && !mark.style.includes('1') && mark.value < LAST_SKIPPING;
  if (mark.value !== Math.floor(before.value) + 1 && !maySkip) return false;
  const from = Math.max(isSameRow ? before.end : 0, mark.start - LONGEST_INLINE_PART);
  const between = spaces[mark.row]?.slice(from, mark.start).trimEnd() ?? '';
  const isOpen = between.split(/[([]/).length > between.split(/[)\]]/).length;
  return !isOpen && /[^+*/×·−-]$/.test(between);
}

function entriesOf(lines: readonly Line[], marks: readonly Mark[]): Entry[] {
  const entries = marks.map((mark, index): Entry => {
    const next = marks[index + 1];
    const line = lines[mark.row] as Line;
    const labelled = sliceLine(line, mark.start, next?.row === mark.row ? next.start : undefined);
    const own = [trimLine(withoutLabel(labelled, mark.end - mark.start))];
    own.push(...lines.slice(mark.row + 1, next?.row));
    if (next && next.row > mark.row && next.place !== 'start')
      own.push(trimLine(sliceLine(lines[next.row] as Line, 0, next.start)));
    return { label: mark.label, value: mark.value, lines: own, doubts: [] };
  });
  markWrappedRows(entries, marks);
  const sorted = entries.toSorted((one, other) => one.value - other.value);
  sorted.forEach((entry, index) => {
    const before = sorted[index - 1];
    const step = entry.value - (before?.value ?? -1);
    const isSkipped =
      step === 2 && /^[a-z]$/.test(entry.label) && SKIPPED_LETTERS.includes(entry.value - 1);
    if ((step > 0 && step <= 1) || isSkipped) return;
    // A repeated label may be another question's, and so may those after it.
    for (const one of step === 0 ? sorted : [before, entry]) one?.doubts.push(BROKEN);
  });
  return sorted;
}

/** A line under a row of several parts may belong to any of them. */
function markWrappedRows(entries: readonly Entry[], marks: readonly Mark[]): void {
  marks.forEach(({ row, place }, index) => {
    const below = entries[index]?.lines[1];
    const isLast = index === marks.length - 1;
    const isAfterList =
      isLast && /^\p{Lu}\p{L}/u.test(below?.text ?? '') && !below?.text.includes('\t');
    if (place !== 'cell' || !below || isAfterList || below.role === 'solution' || below.text === '')
      return;
    for (let at = index; marks[at]?.row === row; at--) entries[at]?.doubts.push(WRAPPED);
  });
}
