import type { Line } from '../layer/line.js';
import { headingMark } from './heading-marks.js';
import { answerIn } from './printed-answer.js';

const LETTER = /^\s*\(?([a-z])\)/;

/** Under "Solutions:", a list that repeats the labels of the parts above it is their key. */
export function withListedSolutions(lines: readonly Line[]): Line[] {
  let hasParts = false;
  let last: string | undefined;
  return lines.map((line, row) => {
    const letter = LETTER.exec(line.text)?.[1];
    const above = lines[row - 1];
    const opens =
      letter === 'a' && hasParts && above !== undefined && answerIn(above)?.answer === '';
    last = opens || (last && letter && letter > last) ? letter : undefined;
    if (headingMark(line.text)) hasParts = false;
    hasParts ||= /(?:^|\s)\(?b\)/.test(line.text);
    return last ? { ...line, role: 'solution' } : line;
  });
}
