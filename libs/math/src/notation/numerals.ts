import { type Rational, rational, rationalPower, requireManageable } from '../exact/rational.js';
import type { Spelling } from './expression.js';

export type DecimalMark = '.' | ',';

export interface Numeral {
  value: Rational;
  spelling?: Spelling;
}

const NUMERAL_PATTERNS = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:\.(\d+))?$/,
  ',': /^(\d+|[1-9]\d{0,2}(?:[. ]\d{3})+)(?:,(\d+))?$/,
};

/** Reads digits with separators, such as `1.234,5`; undefined if they do not fit this mark. */
export function readNumeral(text: string, mark: DecimalMark): Numeral | undefined {
  requireManageable(text.length * 3);
  const [, whole, decimals] = NUMERAL_PATTERNS[mark].exec(text) ?? [];
  if (whole === undefined) return undefined;
  const digits = whole.replace(/\D/g, '');
  if (decimals === undefined) {
    const value = rational(BigInt(digits));
    return digits === whole ? { value } : { value, spelling: { style: 'thousands' } };
  }
  return {
    value: rational(BigInt(digits + decimals), 10n ** BigInt(decimals.length)),
    spelling: { style: 'decimal', places: decimals.length },
  };
}

/** The numeral followed by `period` for ever: 0.1 and "6" give 1/6. */
export function withPeriod({ value, spelling }: Numeral, period: string): Numeral {
  requireManageable(period.length * 3);
  const shift = 10n ** BigInt(spelling?.places ?? 0);
  const tail = rational(BigInt(period), (10n ** BigInt(period.length) - 1n) * shift);
  return { value: value.add(tail), spelling: { style: 'repeating' } };
}

export function withExponent({ value, spelling }: Numeral, exponent: bigint): Numeral {
  return {
    value: value.mul(rationalPower(rational(10), exponent)),
    spelling: { style: 'scientific', places: spelling?.places ?? 0 },
  };
}

/** Reads whole digits in a base up to 36; undefined if one of them is too large for it. */
export function readInRadix(digits: string, radix: number): Numeral | undefined {
  if (digits === '' || radix < 2 || radix > 36) return undefined;
  requireManageable(digits.length * Math.log2(radix));
  let value = 0n;
  for (const character of digits) {
    const digit = parseInt(character, radix);
    if (Number.isNaN(digit)) return undefined;
    value = value * BigInt(radix) + BigInt(digit);
  }
  return { value: rational(value), spelling: { style: 'based', radix } };
}

/** The marks that the text's own numbers force: `2,5` shows a comma, while `1.500` shows nothing. */
export function decimalMarksShown(text: string): DecimalMark[] {
  const shown = new Set<DecimalMark>();
  for (const run of text.replaceAll('{,}', ',').match(/\d+(?:[.,]\d+)*/g) ?? []) {
    const [point, comma] = [NUMERAL_PATTERNS['.'].test(run), NUMERAL_PATTERNS[','].test(run)];
    if (point !== comma) shown.add(point ? '.' : ',');
  }
  return [...shown];
}
