import { fail } from '../math-error.js';
import { absoluteAtom, IMAGINARY_ATOM, radicalAtom } from './atoms.js';
import { signedContent } from './cancel.js';
import {
  add,
  asRational,
  asTerm,
  divide,
  exact,
  fromAtom,
  fromFactors,
  fromPolynomial,
  integerPower,
  isComplex,
  isConstant,
  isZero,
  multiply,
  negative,
  productOf,
  subtract,
  withNegated,
} from './exact.js';
import { integerRoot } from './integers.js';
import type { Exact, Factor, Polynomial, Term } from './normal-form.js';
import { contentOf, isUnity, scalePolynomial } from './polynomial.js';
import { HALF, isNegative, isWhole, rational, type Rational, signedNumerator } from './rational.js';
import { signOf } from './sign.js';
import { positivePower } from './surds.js';

export const IMAGINARY = fromAtom(IMAGINARY_ATOM);

/** A real power: an odd root of a negative number is negative, an even one is undefined. */
export function rationalExponentPower(base: Exact, exponent: Rational): Exact {
  if (isWhole(exponent)) return integerPower(base, signedNumerator(exponent));
  if (isZero(base)) return isNegative(exponent) ? fail('undefined', 'division by zero') : base;
  if (isComplex(base)) fail('unsupported', 'a root of a complex number has several values');
  const isEvenRoot = exponent.d % 2n === 0n;

  if (isConstant(base) && signOf(base) < 0) {
    if (isEvenRoot) fail('undefined', 'an even root of a negative number is not real');
    const size = rationalExponentPower(negative(base), exponent);
    return exponent.n % 2n === 0n ? size : negative(size);
  }
  if (!isUnity(base.denominator)) {
    // The root of n/d is the root of n·d^(q-1), over d.
    const bottom = fromPolynomial(base.denominator);
    const cleared = multiply(fromPolynomial(base.numerator), integerPower(bottom, exponent.d - 1n));
    const divisor = isEvenRoot ? absolute(bottom) : bottom;
    return divide(
      rationalExponentPower(cleared, exponent),
      integerPower(divisor, signedNumerator(exponent)),
    );
  }
  const term = asTerm(base);
  return (term && termPower(term, exponent)) ?? sumPower(base.numerator, exponent);
}

export const squareRoot = (value: Exact): Exact => rationalExponentPower(value, HALF);

/** Like `squareRoot`, but a negative number has an imaginary one. */
export function complexSquareRoot(value: Exact): Exact {
  const isBelowZero = isConstant(value) && !isComplex(value) && signOf(value) < 0;
  return isBelowZero ? multiply(IMAGINARY, squareRoot(negative(value))) : squareRoot(value);
}

/** Takes the root factor by factor, unless that would need signs that are not known. */
function termPower({ coefficient, factors }: Term, exponent: Rational): Exact | undefined {
  const isEvenRoot = exponent.d % 2n === 0n;
  if (isEvenRoot && (isNegative(coefficient) || factors.filter(mayBeNegative).length > 1)) {
    return undefined;
  }
  const hasSignedFactor = factors.some(mayBeNegative);
  const powers = factors.map((factor) => {
    const combined = factor.exponent.mul(exponent);
    if (!isEvenRoot || isNonNegativeWhereDefined(factor)) return fromAtom(factor.atom, combined);
    // √(x²) is |x|, and so is the root of any power that hides the sign.
    if (factor.exponent.n % 2n === 0n) return sizePower(factor, combined);
    return hasSignedFactor ? fromAtom(factor.atom, combined) : undefined;
  });
  if (!powers.every((power) => power !== undefined)) return undefined;
  const sign = isNegative(coefficient) && exponent.n % 2n === 1n ? -1 : 1;
  return productOf([exact(sign), positivePower(coefficient.abs(), exponent), ...powers]);
}

function sizePower({ atom }: Factor, exponent: Rational): Exact | undefined {
  if (exponent.n % 2n === 0n) return fromAtom(atom, exponent);
  if (atom.cycle) return undefined;
  return fromAtom(absoluteAtom(fromAtom(atom).numerator), exponent);
}

function isNonNegativeWhereDefined({ atom, exponent }: Factor): boolean {
  return atom.isNonNegative || exponent.d % 2n === 0n;
}

function mayBeNegative(factor: Factor): boolean {
  return !isNonNegativeWhereDefined(factor) && factor.exponent.n % 2n === 1n;
}

function sumPower(sum: Polynomial, exponent: Rational): Exact {
  const denested = exponent.d === 2n ? denestedRoot(sum) : undefined;
  if (denested) return integerPower(denested, signedNumerator(exponent));
  const content = contentOf(sum.map((term) => term.coefficient));
  const primitive = scalePolynomial(sum, content.inverse());
  const atom = radicalAtom(primitive, isConstant(fromPolynomial(sum)));
  return multiply(positivePower(content, exponent), fromAtom(atom, exponent));
}

/** √(a + b√c) as a sum of two plain roots, which it is when a² − b²c is a square. */
function denestedRoot([first, second, ...rest]: Polynomial): Exact | undefined {
  if (first?.key !== '' || !second || rest.length > 0 || isNegative(first.coefficient))
    return undefined;
  const surdSquared = asRational(integerPower(fromPolynomial([second]), 2n));
  const gapSquared = surdSquared && first.coefficient.mul(first.coefficient).sub(surdSquared);
  if (!gapSquared || isNegative(gapSquared) || !isConstant(fromPolynomial([second])))
    return undefined;
  const gap = rational(integerRoot(gapSquared.n, 2n), integerRoot(gapSquared.d, 2n));
  if (!gap.mul(gap).equals(gapSquared)) return undefined;
  const larger = squareRoot(exact(first.coefficient.add(gap).div(2)));
  const smaller = squareRoot(exact(first.coefficient.sub(gap).div(2)));
  return signOf(fromPolynomial([second])) < 0 ? subtract(larger, smaller) : add(larger, smaller);
}

export function conjugate({ numerator, denominator }: Exact): Exact {
  const flipped = (part: Polynomial) => fromPolynomial(withNegated(part, IMAGINARY_ATOM));
  return divide(flipped(numerator), flipped(denominator));
}

export function absolute(value: Exact): Exact {
  if (isComplex(value)) {
    if (!isConstant(value)) fail('unsupported', 'the modulus of a complex variable is not covered');
    return squareRoot(multiply(value, conjugate(value)));
  }
  if (isConstant(value)) return signOf(value) < 0 ? negative(value) : value;
  if (!isUnity(value.denominator)) {
    return divide(
      absolute(fromPolynomial(value.numerator)),
      absolute(fromPolynomial(value.denominator)),
    );
  }
  const term = asTerm(value);
  if (term) {
    const sizes = term.factors.map((factor) =>
      mayBeNegative(factor)
        ? fromAtom(absoluteAtom(fromFactors([factor]).numerator))
        : fromFactors([factor]),
    );
    return productOf([exact(term.coefficient.abs()), ...sizes]);
  }
  const content = signedContent(value.numerator);
  const inside = scalePolynomial(value.numerator, content.inverse());
  return multiply(exact(content.abs()), fromAtom(absoluteAtom(inside)));
}
