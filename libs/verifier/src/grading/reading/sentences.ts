// The few sentences in which books give a key.

import { anyOf, foldInPlace } from '../words.js';

const NAMED_FEATURE = new RegExp(
  `(^|[.,;] | ${anyOf('and')} )(?:${anyOf('articles')} )?(${anyOf('features')})(?: ${anyOf('copulas')})? (?=[-\\d([√π\\\\])`,
  'g',
);
const NUMBER = String.raw`[-–−]?(?:\d+|\\frac\{\d+\}\{\d+\})`;
const ALL_BUT = new RegExp(
  String.raw`^(?:${anyOf('allReals')},? )?([a-z]) ?(?:≠|\\neq? ?) ?(${NUMBER}(?:, ${NUMBER})*|-\d+(?:,-?\d+)+)$`,
);

/** "The domain is A. The range is B" becomes "domain: A; range: B". */
export function withFeaturesLabelled(text: string): string {
  return [...foldInPlace(text).matchAll(NAMED_FEATURE)].reduceRight(
    (result, { 0: found, 1: joint, 2: name, index }) =>
      `${result.slice(0, index)}${joint ? '; ' : ''}${name}: ${result.slice(index + found.length)}`,
    text,
  );
}

/** "All reals x ≠ 1, 2" becomes "x ≠ 1 and x ≠ 2". */
export function withExceptionsListed(text: string): string {
  const [, letter, exceptions] = ALL_BUT.exec(foldInPlace(text)) ?? [];
  const conditions = exceptions?.split(/, ?/).map((exception) => `${letter} ≠ ${exception}`);
  return conditions?.join(' and ') ?? text;
}
