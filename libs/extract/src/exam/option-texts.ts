import { namesSection, opensPassage } from './cues.js';
import { joinLines } from './join-lines.js';
import { addDoubt, type Line, plainLine, sliceLine, trimLine } from '../layer/line.js';
import type { OptionMark } from './option-marks.js';
import type { OptionRun } from './option-runs.js';

const WRAPPED_GRID = 'Its options wrap in a grid, so their lines may be mixed up.';
/** In ems. Further in than this, a line of a grid belongs to the right-hand cell. */
const SECOND_CELL = 8;

/** The options of a run, and the row after the last one's text. */
export function optionTexts(lines: readonly Line[], run: OptionRun, limit: number) {
  const end = endOfOptions(lines, run, limit);
  const parts = new Map<OptionMark, Line[]>();
  let open: OptionMark[] = [];
  for (let row = run.first.row; row < end; row++) {
    const line = lines[row] as Line;
    const marks = run.marks
      .filter((mark): mark is OptionMark => mark?.row === row)
      .sort((one, other) => one.start - other.start);
    const lead = sliceLine(line, 0, line.text.slice(0, marks[0]?.start).trimEnd().length);
    if (lead.text !== '' || marks.length === 0) continueCells(open, lead, parts, line);
    marks.forEach((mark, index) => {
      const own = trimLine(sliceLine(line, mark.end, marks[index + 1]?.start));
      const isParted = marks[index + 1] !== undefined && own.text.endsWith(';');
      parts.set(mark, [isParted ? sliceLine(own, 0, own.text.length - 1) : own]);
    });
    if (marks.length > 0) open = marks;
  }
  const options = run.marks.map((mark) => (mark ? joinOption(parts.get(mark) ?? []) : ''));
  return { options, end };
}

function continueCells(
  open: readonly OptionMark[],
  line: Line,
  parts: Map<OptionMark, Line[]>,
  source: Line,
): void {
  const isGrid = open.some(({ place }) => place === 'cell');
  const cells = isGrid ? line.text.trim().split(/\t|\s{3,}/) : [line.text];
  const isFirstCell = isGrid && (line.indent ?? line.text.search(/\S/) / 2) < SECOND_CELL;
  const owners = cells.length > 1 || isFirstCell ? open : open.slice(-1);
  if (isGrid) addDoubt(source, WRAPPED_GRID);
  cells.forEach((text, index) => {
    const owner = owners[Math.min(index, owners.length - 1)];
    if (owner) parts.get(owner)?.push(plainLine(text, { ...line, after: undefined }));
  });
}

/** An option's lines are one sentence, unless they are code. */
function joinOption(lines: readonly Line[]): string {
  const filled = lines.filter(({ text }) => text.trim() !== '');
  const isCode = filled.some(
    ({ text, isCode }) => isCode ?? /[{}]$|^\s*(?:def|for|if|while) .*:$/.test(text),
  );
  if (isCode) return joinLines(filled);
  const flowing = filled.map((line, index) => {
    const wraps = line.wraps === true || /^\s*\p{L}/u.test(filled[index + 1]?.text ?? '');
    return plainLine(line.text.trim().replaceAll('\t', ' '), { ...line, wraps });
  });
  return joinLines(flowing);
}

/** The last option has no label after it, so it ends where its paragraph does. */
function endOfOptions(lines: readonly Line[], { first, last }: OptionRun, limit: number): number {
  const margin = lines[last.row]?.indent ?? 0;
  const between = lines.slice(first.row + 1, last.row + 1);
  const hangs = between.some(({ indent = 0 }) => indent > margin + 0.7);
  let row = last.row + 1;
  for (; row < limit; row++) {
    const [above, line] = [lines[row - 1] as Line, lines[row] as Line];
    const isEmptySoFar = row === last.row + 1 && above.text.length <= last.end;
    if (line.isCode && (above.isCode || line.after !== 'gap' || isEmptySoFar)) continue;
    if (isEmptySoFar && line.after === undefined) continue;
    if (!goesOn(above, line, margin, hangs)) break;
  }
  return row;
}

function goesOn(above: Line, line: Line, margin: number, hangs: boolean): boolean {
  if (line.role === 'title' || line.after === 'gap' || !/[\p{L}\p{N}]/u.test(line.text))
    return false;
  const isEnded = /[.;?!]$/.test(above.text);
  const isLowerCase = /^\s*\p{Ll}/u.test(line.text);
  if (line.after === 'column')
    return !isEnded && (isLowerCase || (hangs && above.wraps === true && (line.indent ?? 0) < 4));
  if (line.indent === undefined)
    return (
      !opensPassage(line.text) && !namesSection(line.text) && !/^[\p{Lu}\s]{8,}$/u.test(line.text)
    );
  if (line.indent > margin + 0.7)
    return above.wraps === true || line.indent < margin + 4 || !isEnded;
  return isLowerCase || (!hangs && above.wraps === true && !opensPassage(line.text));
}
