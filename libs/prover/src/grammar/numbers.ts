import {
  enclose,
  type Expr,
  literal,
  NO_NUMBER_YET,
  NUMBER_WORDS,
  type NumberWord,
  type NumberWords,
  rational,
  rationalPower,
  withNumberWord,
} from '@quaestio/math';
import { defineTable, type Word } from '../words/word.js';
import type { Input } from './input.js';
import { aToken, chain, either, keeping, lookUp, type Parser, shared } from './parser.js';
import { ORDINAL_SUFFIX } from './prepare-tokens.js';
import { aSign, itself, maybe, rule } from './rule.js';

const numberTable = (name: keyof NumberWords) =>
  defineTable(name, (language) => NUMBER_WORDS[language][name]);

export const NUMBERS = {
  cardinals: numberTable('cardinals'),
  scales: numberTable('scales'),
  ordinals: numberTable('ordinals'),
  denominators: numberTable('denominators'),
  places: numberTable('places'),
};

export const numberFrom = (word: Word): Parser<number> =>
  rule([lookUp(word)], (value) => Number(value));

export const numberInWords: Parser<bigint> = shared(() => {
  const adding = rule([lookUp(NUMBERS.cardinals)], (value) => ({ adds: BigInt(value) }));
  const scaling = rule([lookUp(NUMBERS.scales)], (exponent) => ({
    scales: 10n ** BigInt(exponent),
  }));
  const first = either(
    rule([adding], (word) => withNumberWord(NO_NUMBER_YET, word)),
    rule(['a?', scaling], (word) => withNumberWord(NO_NUMBER_YET, word)),
  );
  // English may put a comma after "thousand" and "million", as it does in digits.
  const afterComma = keeping(
    rule([',', adding], itself),
    (input, start) =>
      input.dialect.language === 'en' &&
      /^(?:thousand|\w+illion)$/.test(input.tokens[start - 1]?.text ?? ''),
  );
  const next = either<NumberWord>(scaling, afterComma, rule([maybe(['and', '-']), adding], itself));
  return rule([chain(first, next, withNumberWord)], ({ total, group }) => total + group);
});

const conjunction = shared(() => rule(['and'], () => true));

/** "Vinte" in "vinte e cinco": the same number in words could go on past an "and". */
export function isCutAtAnd(input: Input, start: number, end: number): boolean {
  return (
    conjunction(input, end).length > 0 &&
    numberInWords(input, start).some((longer) => longer.end > end)
  );
}

export const aNumeral: Parser<Expr> = aToken(
  ({ numeral }): Expr | undefined => numeral && { kind: 'number', ...numeral },
  'number',
);

/** A small whole number, in digits or words. */
export const count: Parser<number> = shared(() =>
  either(
    aToken(
      ({ numeral, text }) => (numeral && /^\d{1,9}$/.test(text) ? Number(text) : undefined),
      'number',
    ),
    rule([numberInWords], (value) => (value < 1_000_000_000n ? Number(value) : undefined)),
  ),
);

export const ordinal: Parser<number> = shared(() => {
  const word = numberFrom(NUMBERS.ordinals);
  return either(
    word,
    rule([word, word], (tens, units) => (tens % 10 === 0 && units < 10 ? tens + units : undefined)),
    rule([count, '.?', aSign(ORDINAL_SUFFIX)], itself),
  );
});

/** "two thirds", "a half". */
export const fractionInWords: Parser<Expr> = shared(() => {
  // "Two hundred thousandths" may be 200/1000 or 2/100000.
  const over = (top: number, bottom: number): Expr | undefined =>
    top % 100 === 0 && bottom >= 1000
      ? undefined
      : enclose({
          kind: 'binary',
          operator: '/',
          left: literal(top),
          right: literal(bottom),
          isSpoken: true,
        });
  const part = numberFrom(NUMBERS.denominators);
  return either(
    rule([count, part], over),
    // In "twenty one-hundredths" the hyphen shows that "one" is no part of the count.
    rule([keeping(count, (_, start, end) => end === start + 1), '-', part], over),
    rule(['a', part], (bottom) => over(1, bottom)),
  );
});

/** The size of a place in a numeral: "hundreds", "décimos". */
export const placeSize: Parser<Expr> = rule([lookUp(NUMBERS.places)], (exponent) =>
  literal(rationalPower(rational(10), BigInt(exponent))),
);
