import type { Fraction } from 'mathjs';
import { fail } from '../math-error.js';
import { numbers } from '../numeric/mathjs.js';

/** A mathjs fraction over big integers: sign `s`, and `n` / `d` in lowest terms. */
export type Rational = Fraction;

/** About 4,800 digits. Larger numbers are refused before they are computed. */
const MAX_BITS = 16_000;

// `numbers.fraction` picks among its signatures on every call, which costs more than the fraction.
const FractionOf = numbers.fraction(0).constructor as new (top: bigint, bottom: bigint) => Rational;

export function rational(numerator: bigint | number, denominator: bigint | number = 1n): Rational {
  if (BigInt(denominator) === 0n) fail('undefined', 'division by zero');
  return new FractionOf(BigInt(numerator), BigInt(denominator));
}

export const ZERO = rational(0);
export const ONE = rational(1);
export const HALF = rational(1, 2);

export const signedNumerator = (value: Rational): bigint => value.s * value.n;
export const isWhole = (value: Rational): boolean => value.d === 1n;
export const isOne = (value: Rational): boolean => value.n === value.d && value.s > 0n;
export const isNegative = (value: Rational): boolean => value.s < 0n && value.n !== 0n;

export function rationalText(value: Rational): string {
  return isWhole(value) ? `${signedNumerator(value)}` : `${signedNumerator(value)}/${value.d}`;
}

export function bitLength(value: bigint): number {
  return (value < 0n ? -value : value).toString(16).length * 4;
}

export function requireManageable(bits: number): void {
  if (bits > MAX_BITS) fail('budget', 'a number would have more than about 4,800 digits');
}

export function rationalPower(base: Rational, exponent: bigint): Rational {
  const magnitude = exponent < 0n ? -exponent : exponent;
  const larger = base.n > base.d ? base.n : base.d;
  if (larger > 1n) requireManageable((larger.toString(2).length - 1) * Number(magnitude));
  const sign = magnitude % 2n === 1n ? base.s : 1n;
  const raise = (part: bigint) => (part <= 1n && magnitude > 0n ? part : part ** magnitude);
  const [top, bottom] = [raise(base.n), raise(base.d)];
  return exponent < 0n ? rational(sign * bottom, top) : rational(sign * top, bottom);
}

export function floorOf(value: Rational): bigint {
  const quotient = signedNumerator(value) / value.d;
  return isNegative(value) && !isWhole(value) ? quotient - 1n : quotient;
}

/** How many decimal places write `value` exactly, or undefined if its decimals never end. */
export function terminatingPlaces(value: Rational): number | undefined {
  let rest = value.d;
  const divideOut = (prime: bigint) => {
    let times = 0;
    for (; rest % prime === 0n; times++) rest /= prime;
    return times;
  };
  const places = Math.max(divideOut(2n), divideOut(5n));
  return rest === 1n ? places : undefined;
}

/** The first `places` decimals of `value`, cut rather than rounded. */
export function decimalText(value: Rational, places: number, mark = '.'): string {
  const digits = ((value.n * 10n ** BigInt(places)) / value.d).toString().padStart(places + 1, '0');
  const point = digits.length - places;
  const fraction = places > 0 ? mark + digits.slice(point) : '';
  return (isNegative(value) ? '-' : '') + digits.slice(0, point) + fraction;
}
