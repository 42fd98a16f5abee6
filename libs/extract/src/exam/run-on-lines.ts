import { headingMark } from './heading-marks.js';
import type { Line } from '../layer/line.js';

const QUESTION_END = /\?$|\s\(?[bB][.)]\s+\S/;

/** Parts the questions of a text that lost its line breaks, as in "1. Why? 2. How?". */
export function withoutRunOns(lines: readonly Line[]): Line[] {
  const isOneLine = lines.filter(({ text }) => headingMark(text)).length === 1;
  return isOneLine ? lines.flatMap(parted) : [...lines];
}

function parted(line: Line): Line[] {
  let heading = line.isCode ? undefined : headingMark(line.text);
  const texts: string[] = [];
  let start = 0;
  for (const { index } of heading ? line.text.matchAll(/(?<=\s)\S/g) : []) {
    const next = headingMark(line.text.slice(index, index + 40));
    if (!next || next.style !== heading?.style || next.value !== heading.value + 1) continue;
    const before = line.text.slice(start, index).trimEnd();
    if (next.style === '1' || !QUESTION_END.test(before) || /[=+*/^-]$/.test(before)) continue;
    texts.push(before);
    [heading, start] = [next, index];
  }
  return [...texts, line.text.slice(start)].map((text) => ({ ...line, text }));
}
