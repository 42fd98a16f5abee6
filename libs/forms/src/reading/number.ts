import type { Language } from '@quaestio/contracts';
import { DECIMAL_MARKS } from '@quaestio/math/words';
import { fold, inAnyLanguage, LEXICONS, wordsOf } from '../lexicon/lexicons.js';
import { measureIn } from './measure.js';
import { read, type Reading, refuse } from './reading.js';

const LONGEST_NUMBER = 100;
/** Any decimal this short survives being stored as a float. */
const FAITHFUL_DIGITS = 15;

const NUMBER_WORDS = new Map(
  inAnyLanguage(({ numbers }) =>
    numbers.flatMap((spellings, value) => spellings.map((word) => [word, String(value)] as const)),
  ),
);
const FALSE_FRIENDS = new Set(inAnyLanguage(({ falseFriends }) => falseFriends));
const PERCENT_WORDS = new Set(inAnyLanguage(({ percent }) => percent));
/** After a number, these make an expression. */
const UNKNOWNS = new Set('abeinxyzαβγδθλπτφ');
const MAGNITUDES = new Set(inAnyLanguage(({ magnitudes }) => magnitudes));
const IMPLIED_UNITS = new Map(inAnyLanguage(({ impliedUnits }) => Object.entries(impliedUnits)));

const SIGN_AND_CURRENCY = /^([+-]?) ?(?:(?:r|us)?\p{Sc} ?(-?))?/u;
const FRACTION = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/;
const PLAIN = /^(\d*)(?:[.,](\d+))?(e[+-]?\d+)?$/;
const GROUPED = /^([1-9]\d{0,2}([., '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const TWO_READINGS = /^([1-9]\d{0,2})([.,])(\d{3})$/;
const IRRATIONAL =
  /^(?:(?<times>[\d.,]+) ?[*·×]? ?)?(?:π|pi|√ ?(?<radicand>\d+))(?: ?\/ ?(?<divisor>\d+))?$/;

const NOT_A_NUMBER = refuse('answer_invalid', 'Answer with one number alone, such as 12 or 3.5.');

/** `question` says which units may follow the number. */
export function readNumber(typed: string, question: string, language: Language | null) {
  if (typed.length > LONGEST_NUMBER) return NOT_A_NUMBER;
  const text = measureIn(typed, question)?.amount ?? typed;
  // Folding would make 10² into 102.
  if (/[²³¹\u2070-\u209f]/.test(text)) return NOT_A_NUMBER;
  const folded = fold(text.replace(/[¼-¾⅐-⅞]/g, ' $&'))
    .replace(/[−–]/g, '-')
    .replace('⁄', '/')
    .replace(/[.!]$/, '');
  const [prefix = '', sign, lateSign] = SIGN_AND_CURRENCY.exec(folded) ?? [];
  if (sign && lateSign) return NOT_A_NUMBER;

  const numeral = withoutUnit(folded.slice(prefix.length), question);
  const size =
    readIrrational(numeral, language) ?? readNumeral(inDigits(numeral, language), language);
  if (!size.ok) return size;
  if (!Number.isFinite(size.value)) return NOT_A_NUMBER;
  return read(sign === '-' || lateSign ? 0 - size.value : size.value);
}

function inDigits(numeral: string, language: Language | null): string {
  const isOwn = language !== null && LEXICONS[language].falseFriends.includes(numeral);
  return FALSE_FRIENDS.has(numeral) && !isOwn ? numeral : (NUMBER_WORDS.get(numeral) ?? numeral);
}

/** A unit that the question does not ask for could be the wrong one: 70 kg, where pounds were asked. */
function withoutUnit(text: string, question: string): string {
  const [, numeral, unit] = /^(.*?\d|\p{L}+(?= )) ?([%\p{Sc}]|\p{L}[\p{L} ]*)$/u.exec(text) ?? [];
  if (numeral === undefined || unit === undefined) return text;
  // The unit of a given is not that of the answer: "How many minutes are in 2 hours?"
  const wording = fold(question).replace(/\d ?(?:%|\p{L}+)/gu, ' ');
  const asked = new Set(wordsOf(wording).flatMap((word) => [word, IMPLIED_UNITS.get(word)]));
  if (unit === '%') {
    const isAsked = wording.includes('%') || [...PERCENT_WORDS].some((word) => asked.has(word));
    return isAsked ? numeral : text;
  }
  const isUnit = (word: string) =>
    [word, `${word}s`].some((form) => asked.has(form)) &&
    ![MAGNITUDES, NUMBER_WORDS, UNKNOWNS].some((known) => known.has(word));
  return wordsOf(unit).every(isUnit) ? numeral : text;
}

/** A multiple of π or of a square root, such as 9π, 3π/4 or 2√3. */
function readIrrational(numeral: string, language: Language | null): Reading<number> | undefined {
  const parts = IRRATIONAL.exec(numeral)?.groups;
  if (!parts) return undefined;
  const { times = '1', radicand, divisor = '1' } = parts;
  const factor = readNumeral(times, language);
  const base = radicand === undefined ? Math.PI : Math.sqrt(Number(radicand));
  return factor.ok ? read((factor.value * base) / Number(divisor)) : factor;
}

function readNumeral(numeral: string, language: Language | null): Reading<number> {
  const [, units = '0', numerator, denominator] = FRACTION.exec(numeral) ?? [];
  if (numerator) {
    return read((Number(units) * Number(denominator) + Number(numerator)) / Number(denominator));
  }
  const [, before, mark, after] = TWO_READINGS.exec(numeral) ?? [];
  if (before && mark && after) return settle(before, mark, after, language);

  const [, groups, , decimals = ''] = GROUPED.exec(numeral) ?? [];
  if (groups) return faithful(groups.replace(/\D/g, ''), decimals);
  const [, whole = '', fraction = '', exponent] = PLAIN.exec(numeral) ?? [];
  return whole || fraction ? faithful(whole, fraction, exponent) : NOT_A_NUMBER;
}

/** 1.500 and 1,125 do not show whether their mark is a decimal one. */
function settle(before: string, mark: string, after: string, language: Language | null) {
  const decimalMark = language && DECIMAL_MARKS[language];
  if (mark === decimalMark) return faithful(before, after);
  // Programs write a decimal point in any language, but end no decimal with a zero.
  if (decimalMark && (mark === ',' || after.endsWith('0'))) return faithful(before + after, '');
  const decimal = after.endsWith('0') ? after.slice(0, -1) : `${after}0`;
  return refuse(
    'answer_ambiguous',
    `${before}${mark}${after} has two readings. Write ${before}${after}, or ${before}${mark}${decimal} for the decimal.`,
  );
}

function faithful(whole: string, fraction: string, exponent = ''): Reading<number> {
  const value = Number(`${whole}.${fraction}${exponent}`);
  const digits = (whole + fraction).replace(/^0+|0+$/g, '');
  const kept = value.toExponential().replace(/\.|e.*/g, '');
  return digits === '' || digits === kept
    ? read(value)
    : refuse('answer_invalid', `Give a number of at most ${FAITHFUL_DIGITS} digits.`);
}
