import type { Line } from '../layer/line.js';
import { headingMark } from './heading-marks.js';

/** "3a)", "3 b)" or "3.1", which is a part's answer with its question's number. */
const NUMBERED_PART = /^\s*(\d{1,3})(?:\.? ?(?=\(?[a-z]\))|(?=\.\d{1,2}[.)]?\s))/;

/** A closing list of worked or parted solutions, by question. Each keeps the labels of its parts. */
export function closingSolutions(lines: readonly Line[]): Map<string, string> {
  const solutions = new Map<string, string>();
  let open: string | undefined;
  for (const { text } of lines) {
    const [whole = '', number] = NUMBERED_PART.exec(text) ?? [];
    const heading = number ? undefined : headingMark(text);
    const isNumbered = heading !== undefined && heading.style !== '1' && !solutions.has(heading.id);
    const own = isNumbered ? heading.rest : text.slice(/^\s*\d+\.\d/.test(text) ? 0 : whole.length);
    open = isNumbered ? heading.id : (number ?? open);
    if (open !== undefined)
      solutions.set(open, `${solutions.get(open) ?? ''}\n${own.trim()}`.trim());
  }
  return solutions;
}

export const opensSolution = ({ text }: Line) =>
  NUMBERED_PART.test(text) || headingMark(text) !== undefined;
