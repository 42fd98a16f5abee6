// Whole answers that say in words what a sign would.

import { anyOf, foldInPlace, LEXICONS } from '../words.js';

const NUMBER = String.raw`\d+(?:[.,/]\d+)?`;
const SIGNS = ['≥', '≤', '>', '<', '='] as const;
const ROUNDING_NOTE = String.raw`(?:to )?\d ?(?:${anyOf('decimalPlaces')}|s\.?f)\.?`;

/** Each pattern is for folded text, and its groups are handed over as they were written. */
const PHRASES: [RegExp, (...groups: string[]) => string][] = [
  ...SIGNS.map((sign): (typeof PHRASES)[number] => {
    const words = LEXICONS.map(({ comparisons }) => comparisons[sign]).join('|');
    return [
      whole(`([a-z]) (?:${words}) (-?${NUMBER})`),
      (letter, number) => `${letter} ${sign} ${number}`,
    ];
  }),
  [
    whole(`${anyOf('allReals')},? ${anyOf('except')} (-?\\d+(?:/\\d+)?)`),
    (number) => `ℝ ∖ \\{${number}\\}`,
  ],
  [
    whole(
      `(${NUMBER} ?(?:[°º] ?[cf]?|${anyOf('degrees')}(?: ${anyOf('celsius')})?)) ${anyOf('belowZero')}`,
    ),
    (temperature) => `-${temperature}`,
  ],
  [
    whole(
      `(\\d+) (dollars?|dolar(?:es)?|euros?|real|reais)(?: ${anyOf('and')}| con)? (\\d\\d?) ${anyOf('cents')}`,
    ),
    (count, currency, cents) => `${count}.${cents.padStart(2, '0')} ${currency}`,
  ],
  [
    whole(`(.*\\d(?: ?[a-z%°²³]+)?) (?:\\(${ROUNDING_NOTE}\\)|(?=to )${ROUNDING_NOTE})`),
    (value) => value,
  ],
];

function whole(pattern: string): RegExp {
  return new RegExp(`^${pattern}$`, 'd');
}

/** "x is greater than 3" becomes "x > 3", and "5 degrees below zero" becomes "-5 degrees". */
export function withPhrasesAsSigns(text: string): string {
  if (!/ .*[a-z]/.test(text.slice(0, 200))) return text;
  const folded = foldInPlace(text);
  for (const [pattern, rewrite] of PHRASES) {
    const groups = pattern.exec(folded)?.indices?.slice(1);
    if (groups) return rewrite(...groups.map((span) => text.slice(span?.[0], span?.[1])));
  }
  return text;
}
