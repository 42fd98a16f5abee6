import { type Line, proseOf, sliceLine, trimLine } from '../layer/line.js';
import { headingMark } from './heading-marks.js';

const QUESTION_END = /\?$|\s\(?[bB][.)]\s+\S/;
const NUMBERED_CELL = /(?<=^|\t|\s\s)\d{1,3}[.)]\s/g;
const WRAPPED = 'Its row of questions wraps, so their lines may be mixed up.';
/** With no more numbers than this, a grid may be one question's options. */
const MOST_OPTIONS = 5;

/** Parts the questions of a text that lost its line breaks, as in "1. Why? 2. How?". */
export function withoutRunOns(lines: readonly Line[]): Line[] {
  const isOneLine = lines.filter(({ text }) => headingMark(text)).length === 1;
  return isOneLine ? lines.flatMap(parted) : [...lines];
}

function parted(line: Line): Line[] {
  let heading = line.isCode ? undefined : headingMark(line.text);
  const prose = proseOf(line);
  const starts = [0];
  for (const { index } of heading ? prose.matchAll(/(?<=\s)\S/g) : []) {
    const next = headingMark(prose.slice(index, index + 40));
    if (!next || next.style !== heading?.style || next.value !== heading.value + 1) continue;
    const before = prose.slice(starts.at(-1), index).trimEnd();
    if (next.style === '1' || !QUESTION_END.test(before) || /[=+*/^-]$/.test(before)) continue;
    starts.push(index);
    heading = next;
  }
  return starts.length > 1 ? cutAt(line, starts) : [line];
}

function cutAt(line: Line, starts: readonly number[]): Line[] {
  return starts.map((start, index) => trimLine(sliceLine(line, start, starts[index + 1])));
}

/** Gives each numbered question of a grid its own line, in the order of their numbers. */
export function withoutQuestionGrids(lines: readonly Line[]): Line[] {
  const starts = lines.map((line) => {
    const cells =
      line.isCode || line.role === 'solution'
        ? []
        : [...proseOf(line).trimEnd().matchAll(NUMBERED_CELL)];
    return line.text.slice(0, cells[0]?.index).trim() === '' ? cells.map(({ index }) => index) : [];
  });
  if (!starts.some((row) => row.length > 1)) return [...lines];
  const rows = lines.map((line, row) => cutAt(line, starts[row] ?? []));
  const numberOf = ({ text }: Line) => parseInt(text);
  // Options start from 1 under every question, and questions do so once.
  const numbers = rows.flat().map(numberOf);
  const isOptions =
    numbers.filter((number) => number === 1).length * MOST_OPTIONS >= numbers.length &&
    (new Set(numbers).size < numbers.length ||
      /\?$/.test(lines[starts.findIndex((row) => row.length > 0) - 1]?.text ?? ''));
  if (isOptions || lines.some(({ text }) => headingMark(text)?.style === 'word')) return [...lines];

  const result: Line[] = [];
  let grid: Line[] = [];
  const close = () =>
    result.push(...grid.splice(0).sort((one, other) => numberOf(one) - numberOf(other)));
  lines.forEach((line, row) => {
    const cells = rows[row] ?? [];
    if (cells.length > 1 || (cells.length === 1 && (rows[row - 1]?.length ?? 0) > 1)) {
      const below = rows[row + 1]?.length === 0 ? lines[row + 1] : undefined;
      const wraps =
        cells.length > 1 &&
        below !== undefined &&
        (/\S(?:\t|\s{3})/.test(below.text) || !/^\p{Lu}\p{L}/u.test(below.text));
      grid = grid.concat(
        cells.map((cell) =>
          wraps ? { ...cell, doubts: [...(cell.doubts ?? []), WRAPPED] } : cell,
        ),
      );
      return;
    }
    close();
    result.push(line);
  });
  close();
  return result;
}
