import { withoutTerminalCodes } from '@quaestio/contracts/internal';
import { type Line, plainLine } from '../layer/line.js';

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

/** A text's lines. A blank one becomes the `after` of the next. */
export function linesOfText(text: string): Line[] {
  const clean = withoutTerminalCodes(text)
    .replace(INVISIBLE, '')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .normalize('NFC');
  const lines: Line[] = [];
  let isAfterBlank = false;
  let isCode = false;
  for (const [index, written] of clean.split(/\r\n|[\n\r\f\u2028\u2029]/).entries()) {
    const line = plainLine(written.trimEnd(), { number: index + 1 });
    const isFence = /^\s*```[^`]*$/.test(written);
    if (isCode || isFence) line.isCode = true;
    if (isFence) isCode = !isCode;
    if (isAfterBlank) line.after = 'gap';
    isAfterBlank = line.text === '';
    if (!isAfterBlank) lines.push(line);
  }
  return lines;
}
