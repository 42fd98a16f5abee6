import { UNIT_NAMES } from './units.js';

/** Unit names that are English words rather than international symbols. */
const WORDS = /^(?:week|day|millennium|century|decade|year|month|cup)$/;

/** Each symbol as it may be typed. Case matters: `Mm` and `mm` differ by a factor of a billion. */
export const UNIT_SYMBOLS: ReadonlyMap<string, string> = new Map([
  ...UNIT_NAMES.filter((name) => !WORDS.test(name)).flatMap((name) =>
    [name, name.replace(/L$/, 'l'), name.replace(/^k/, 'K'), name.replace('µ', 'μ')].map(
      (spelling): [string, string] => [spelling, name],
    ),
  ),
  ['US$', '$'],
]);
