import { withoutTerminalCodes } from '@quaestio/contracts/internal';
import { runsOfText } from '../layer/formulas-in-text.js';
import { type Line, lineOf, plainLine } from '../layer/line.js';

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

const DISPLAY_LINES = 30;

/** A text's lines. A blank one becomes the `after` of the next. */
export function linesOfText(text: string): Line[] {
  const clean = withoutTerminalCodes(text)
    .replace(INVISIBLE, '')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .normalize('NFC');
  const lines: Line[] = [];
  let isAfterBlank = false;
  let isCode = false;
  const rows = clean.split(/\r\n|[\n\r\f\u2028\u2029]/);
  for (let row = 0; row < rows.length; row++) {
    const number = row + 1;
    const isFence = /^\s*```[^`]*$/.test(rows[row] ?? '');
    if (!isCode) row = endOfDisplay(rows, row);
    const written = rows
      .slice(number - 1, row + 1)
      .join(' ')
      .trimEnd();
    const line =
      isCode || isFence
        ? plainLine(written, { number, isCode: true })
        : lineOf(runsOfText(written), { number });
    if (isFence) isCode = !isCode;
    if (isAfterBlank) line.after = 'gap';
    isAfterBlank = line.text === '';
    if (!isAfterBlank) lines.push(line);
  }
  return lines;
}

/** The row that closes a displayed formula which this row leaves open, or else this row. */
function endOfDisplay(rows: readonly string[], row: number): number {
  const opener = /^[^$]*\$\$[^$]*$/.test(rows[row] ?? '') ? '$$' : undefined;
  const closer = opener ?? (/\\\[\s*$/.test(rows[row] ?? '') ? '\\]' : undefined);
  if (!closer) return row;
  const below = rows.slice(row + 1, row + DISPLAY_LINES);
  const end = below.findIndex((text) => text.includes(closer) || text.trim() === '');
  return below[end]?.includes(closer) ? row + 1 + end : row;
}
