import { fail } from '../math-error.js';
import {
  type DecimalMark,
  type Numeral,
  readNumeral,
  withExponent,
  withPeriod,
} from './numerals.js';
import type { Choose } from './readings.js';

export interface NumberContext {
  /** The mark of a numeral that both would fit, such as `1.500`. Asked only then. */
  decimalMark: () => DecimalMark;
  /** `2,5` may be a decimal. Where it may not, its comma parts a list. */
  allowsDecimalComma: boolean;
  /** In brackets a comma may part arguments or coordinates whatever the language. */
  inBrackets: boolean;
  choose: Choose;
}

export interface ScannedNumber {
  numeral: Numeral;
  length: number;
}

const SEPARATOR = String.raw`(?:[.,]|\{,\}|,\\! ?)`;
const SPACE = String.raw`(?:[ \u00a0\u2009\u202f]|\\[, ])`;
const DIGIT_RUN = new RegExp(
  String.raw`(?:[1-9]\d{0,2}(?:${SPACE}\d{3})+(?![\d/])|\.?\d+)(?:${SEPARATOR}\d+){0,400}`,
  'y',
);
const BEFORE_COMMA = /\d*(?:\.\d+)?/y;
const OVERLINED_PERIOD =
  /([.,]|\{,\})? ?\\(?:overline|bar|hat|widehat|wideparen|overparen)\s*(?:\{(\d+)\}|(\d))/y;
const LAST_ITEM = / \p{L} \d+(?!\d|[.,]\d)/uy;
const EXPONENT = /([eE])([+-]?\d{1,6})(?![\d\p{L}]|[.,]\d)/uy;

export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

/** Reads the number that starts at `position`, with any period or exponent. */
export function scanNumber(text: string, position: number, context: NumberContext): ScannedNumber {
  const { numeral, length } = scanDigits(text, position, context);
  const end = position + length;

  const period = matchAt(OVERLINED_PERIOD, text, end);
  const isDecimal = numeral.spelling?.style === 'decimal';
  if (period && isDecimal === (period[1] === undefined)) {
    const digits = period[2] ?? period[3] ?? '';
    return { numeral: withPeriod(numeral, digits), length: length + period[0].length };
  }

  const dots = isDecimal ? matchAt(/\.\.\.|…|\\l?dots/y, text, end) : null;
  const decimals = text.slice(end - (numeral.spelling?.places ?? 0), end);
  const repeated = dots && periodOf(decimals);
  if (dots && repeated) {
    return { numeral: withPeriod(numeral, repeated), length: length + dots[0].length };
  }

  const [written, letter, exponent] = matchAt(EXPONENT, text, end) ?? [];
  if (written && exponent) {
    const couldBeAlgebra = letter === 'e' && /^[+-]/.test(exponent) && !isDecimal;
    const ambiguity = `"${text.slice(position, end)}${written}" may be a power of ten or use a letter e`;
    if (!couldBeAlgebra || numeral.value.equals(1) || context.choose(ambiguity, [true, false])) {
      return { numeral: withExponent(numeral, BigInt(exponent)), length: length + written.length };
    }
  }
  return { numeral, length };
}

/** The period of 0.1666… or 0.2323…, but not of 0.101001000…, which only ends in a run. */
function periodOf(decimals: string): string | undefined {
  if (decimals.length > 60) return undefined;
  const [, thrice, twice] = /^(?:\d{0,3}?(\d{1,6}?)\1{2,}|(\d{2,6})\2)$/.exec(decimals) ?? [];
  const period = thrice ?? twice;
  return period && Number(period) > 0 ? period : undefined;
}

function scanDigits(text: string, position: number, context: NumberContext): ScannedNumber {
  const run = matchAt(DIGIT_RUN, text, position)?.[0] ?? '';
  const plain = run.replace(/\{,\}|,\\! ?/g, ',').replace(/\\[, ]|\s/g, ' ');
  // After "1,2," the run "3,4" is the rest of a list, however much it looks like a decimal.
  const continuesList = /\d,$/.test(text.slice(Math.max(0, position - 2), position));
  const mayBeList = /\d,\d/.test(run);
  const numeral = mayBeList && continuesList ? undefined : readEitherWay(plain, run, context);
  // "10,20 e 30" may be a list that was typed without its spaces.
  const looksListed =
    /^\d+,\d+$/.test(run) &&
    numeral?.spelling?.style === 'decimal' &&
    matchAt(LAST_ITEM, text, position + run.length) &&
    !/[;,] $/.test(text.slice(Math.max(0, position - 2), position));
  const isInDoubt = context.inBrackets || Boolean(looksListed);
  const partsList =
    mayBeList &&
    (numeral === undefined ||
      (isInDoubt && context.choose('a comma may part two numbers or stand in one', [false, true])));
  if (numeral && !partsList) return { numeral, length: run.length };

  const first = matchAt(BEFORE_COMMA, text, position)?.[0] ?? '';
  const item = mayBeList ? readNumeral(first, '.') : undefined;
  return item ? { numeral: item, length: first.length } : fail('notation', `"${run}" is no number`);
}

function readEitherWay(plain: string, run: string, context: NumberContext): Numeral | undefined {
  const withPoint = readNumeral(plain, '.');
  if (!/[.,]/.test(plain)) return withPoint;
  const withComma = readNumeral(plain, ',');
  if (withPoint && withComma) return context.decimalMark() === '.' ? withPoint : withComma;
  return withPoint ?? (context.allowsDecimalComma || run.includes('{,}') ? withComma : undefined);
}
