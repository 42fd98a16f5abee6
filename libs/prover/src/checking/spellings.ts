// How pupils type their signs and lay out a line.

import type { Language } from '@quaestio/contracts';

type Respelling = [typed: RegExp, plain: string];

const CERTAIN: Respelling[] = [
  [/<=+>|\(=\)/g, '⇔'],
  [/=+>/g, '⇒'],
  [/\+\/-|(?<==\s*)\+-|#pm#/g, '±'],
  // The line goes on below.
  [/(?<=[^<>!=\s])\s*[=⇔⇒→]$/, ''],
  // A bar that has no partner, as in "2x = 8 | : 2", sets off what is done to both sides.
  [/(?<=^[^|]*\s)\|(?=\s?[-+*·×÷/:][^|]*$)/, '←'],
  [/(?<=[=<>≤≥].*)\s\.\s?\((-\d+)\)$/, ' ← $1'],
  // What is done is written under each side: "+3  +3".
  [/^([-+*·×÷/:]\s?[^\s=]+)\s{2,}\1$/, '← $1'],
  // Two columns of working.
  [/(?<=^[^=]+=\s?[^=]*[\d)])(?:\s{2,}|\t)(?=\p{L}[^=]*=[^=]*$)/u, '; '],
  [/^\[([^[\]]+=[^[\]]+,[^[\]]+=[^[\]]+)\]$/, '$1'],
  // The label of an equation stands well apart from it.
  [/(?<==.*\S)(?:\s{3,}|\t)\((?:[1-9]|I{1,3})\)$/, ''],
  [/^R\.?:\s/, ''],
  [/^(?:C\.\s?S\.?|CS)\s?=/, 'S ='],
  [/(?<=^|[,;] | (?:e|y|and|or|ou|o) )x([12])(?=\s?=)/g, 'x_$1'],
];

/** A point that cannot be a decimal's multiplies: 2.x and 4.1.6. */
const PRODUCT_POINTS: Respelling[] = [
  [/(?<![\d.])(\d{1,2})\.(\d{1,2})\.(?=\(|\d{1,2}(?!\d))/g, '$1·$2·'],
  [/(?<=[\d)])\.(?=\(|\p{L}(?!\p{L}))|(?<=\))\.(?=\d)/gu, '·'],
];

const respelled = (line: string, all: readonly Respelling[]) =>
  all.reduce((text, [typed, plain]) => text.replace(typed, plain), line);

export const withPlainSigns = (line: string): string =>
  respelled(line, [...CERTAIN, ...PRODUCT_POINTS]);

/** A less likely meaning. It cannot make a line right, but it keeps one from being called wrong. */
export function asOtherwiseMeant(line: string, language: Language | undefined): string {
  return respelled(line, [
    [/\+-/g, '±'],
    [/(?<=\bx|\dx)([23])\b/g, '^$1'],
    // "−2x = 8 (−1)" says what both sides are to be multiplied by, and "x + y = 7 (1)" is a label.
    [/(?<=[=<>≤≥].*\S)\s+[·×*x]?\s?\((-?\d+)\)$/, ' ← $1'],
    ...(language === 'en' ? [] : [[/(?<=\d)\.(?=\d)/g, '·'] satisfies Respelling]),
  ]);
}
