import { type Run, textRun } from './run.js';

const DISPLAYED = /\$\$[^$]{1,4000}\$\$|\\\[[^$]{1,4000}?\\\]/u;
const IN_BRACKETS = /\\\([^$\n]{1,2000}?\\\)/u;
/** Not an escaped dollar, nor that of R$ or US$. */
const OPENING = /(?<![\\$]|\b(?:R|US))\$/u;
const TIGHT = /[^\s$](?:[^$\n]{0,2000}[^\s\\$])?/u;
/** With a space inside each dollar, it may hold commands and short names, but no word. */
const PADDED = / (?:[^$\n\p{L}]|\\\p{L}+(?!\p{L})|\p{L}{1,2}(?!\p{L})){1,500} /u;
/** As in Pandoc, a pair of dollars holds no formula when a digit follows it: "$5 and $6" is money. */
const CLOSING = /\$(?!\d)/u;

const IN_DOLLARS = `${OPENING.source}(?:${TIGHT.source}|${PADDED.source})${CLOSING.source}`;
const DELIMITED_FORMULA = new RegExp(
  `${DISPLAYED.source}|${IN_BRACKETS.source}|${IN_DOLLARS}`,
  'gu',
);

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
