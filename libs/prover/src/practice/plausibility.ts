// A wrong option must not give itself away by its looks.

import { gcd } from '@quaestio/math';
import type { Variant } from './variants.js';

const NUMERAL = /\d+(?:[.,]\d+)?/g;
const MAX_GROWTH = 12;
const NUDGES = [1, -1, 2, -2, 3, 4];

const placesIn = (text: string) =>
  Math.max(0, ...(text.match(/(?<=\d[.,])\d+/g) ?? []).map(({ length }) => length));

const largestIn = (text: string) =>
  Math.max(1, ...(text.match(NUMERAL) ?? []).map((one) => Number(one.replace(',', '.'))));

/** It has the answer's units, and no function, root or word that neither the answer nor the question has. */
export function isOfLikeKind(
  option: string,
  answer: string,
  { question, proof }: Variant,
): boolean {
  const unitOf = (text: string) => /(?<=\d|pi) [a-z][a-z/^\d]*$/.exec(text)?.[0];
  if (unitOf(option) !== unitOf(answer)) return false;
  const marksOf = (text: string) => text.replace(/sqrt|[*^()\d\s.,;/+-]/g, '');
  if (proof.method !== 'symbolic_math' && !/^\P{L}*[<>=]|pi|\bi\b/u.test(answer))
    return marksOf(option) === marksOf(answer) && (!/sqrt/.test(option) || /sqrt/.test(answer));
  const known = `${answer} ${question.replace(/\b(?:or|ou|no)\b/g, '')}`;
  return (
    (option.match(/\p{L}{2,}/gu) ?? []).every((word) => known.includes(word)) &&
    ['%', '='].every((sign) => option.includes(sign) === answer.includes(sign))
  );
}

/** A chance slip shows no minus, fraction, decimal place or size that the exercise does not. */
export function isBelievable(
  option: string,
  answer: string,
  { question, proof }: Variant,
): boolean {
  const known = `${answer} ${question}`;
  const isSigned = proof.method === 'symbolic_math' && /[=<>≤≥^²]/.test(question);
  return (
    (!option.includes('-') || isSigned || /[-−]/.test(known)) &&
    (!option.includes('/') || /\/|frac/.test(known)) &&
    placesIn(option) <= placesIn(known) &&
    largestIn(option) <= largestIn(answer) * MAX_GROWTH
  );
}

/** The answer with one of its numbers a little off in its last place. */
export function* nearMisses(answer: string): Iterable<string> {
  const numerals = [...answer.matchAll(NUMERAL)].filter(({ index }) => answer[index - 1] !== '^');
  for (const nudge of NUDGES) {
    for (const { 0: numeral, index } of numerals) {
      const places = placesIn(numeral);
      const value = (Number(numeral.replace(/\D/, '')) + nudge) / 10 ** places;
      const shown = value.toFixed(places).replace('.', numeral.includes(',') ? ',' : '.');
      const missed = answer.slice(0, index) + shown + answer.slice(index + numeral.length);
      if (value > 0 && isTidy(missed)) yield missed;
    }
  }
}

/** No factor, exponent or divisor is 1, and no fraction cancels. */
export const isTidy = (text: string): boolean =>
  !/(?<![\d.,/])1\*|[/^]1\b(?![.,]\d)|sqrt\([149]\)|[-+*] ?\(-/.test(text) &&
  [...text.matchAll(/(?<![\^\d.,])(\d+)(?:\*[a-z])?\/(\d+)/g)].every(
    ([, top = 1, bottom = 1]) => gcd(BigInt(top), BigInt(bottom)) === 1n,
  );
