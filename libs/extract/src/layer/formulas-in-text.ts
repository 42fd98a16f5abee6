import { type Run, textRun } from './run.js';

/** As in Pandoc, a pair of dollars holds no formula when a digit follows it: "$5 and $6" is money. */
const DELIMITED_FORMULA =
  /\$\$[^$]{1,4000}\$\$|\\\[[^$]{1,4000}?\\\]|\\\([^$\n]{1,2000}?\\\)|(?<![\\$]|\b(?:R|US))\$(?:[^\s$](?:[^$\n]{0,2000}[^\s\\$])?| (?:[^$\n\p{L}]|\\\p{L}+(?!\p{L})|\p{L}{1,2}(?!\p{L})){1,500} )\$(?!\d)/gu;

/** A text's runs. Each formula stays as it was typed. */
export function runsOfText(text: string): Run[] {
  const runs: Run[] = [];
  let start = 0;
  for (const { 0: formula, index } of text.matchAll(DELIMITED_FORMULA)) {
    if (index > start) runs.push(textRun(text.slice(start, index)));
    runs.push({ kind: 'formula', text: formula });
    start = index + formula.length;
  }
  return start < text.length ? [...runs, textRun(text.slice(start))] : runs;
}
