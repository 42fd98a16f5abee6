import { DOUBTS } from '../layer/doubts.js';
import { type Line, lineOf } from '../layer/line.js';
import { textRun } from '../layer/run.js';

const LABEL = String.raw`(?:\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})\s?(?:\)|[.:–-]+(?=\s|$))|\(\s*\)|[•☐○])`;
const ONLY_LABEL = new RegExp(`^\\s*(?:${LABEL}|[A-E])\\s*$`, 'i');
const OPENS_WITH_LABEL = new RegExp(`^\\s*(?:${LABEL}|[A-E]$)`, 'i');
const OPENS_WITH_WORDS = /^\s*[([]?(?:[\d.,]+ )?\p{L}{3}/u;

/** A row of one-line cells becomes one line. Longer cells are a layout, and are read in turn. */
export function rowLines(cells: readonly Line[][]): Line[] {
  const lines = cells.flat();
  const [first] = lines;
  if (!first || cells.some((cell) => cell.length > 1)) return lines;
  const runs = lines.flatMap((line, at) => {
    const before = lines[at - 1];
    if (!before) return line.runs;
    return [textRun('\t', areApart(before.text, line.text) ? '' : DOUBTS.figure), ...line.runs];
  });
  return [lineOf(runs, first)];
}

/** Cells that only lay text out. Any others may hold data, which a line would run together. */
function areApart(left: string, right: string): boolean {
  return (
    ONLY_LABEL.test(left) ||
    /[?:=]\$?$/.test(left) ||
    OPENS_WITH_LABEL.test(right) ||
    OPENS_WITH_WORDS.test(right) ||
    /^[\s_.…]*$/.test(right)
  );
}
