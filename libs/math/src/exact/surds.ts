import { radicalAtom } from './atoms.js';
import { exact, fromAtom, integerPower, multiply, productOf } from './exact.js';
import { factorize, integerRoot } from './integers.js';
import type { Exact } from './normal-form.js';
import { constantPolynomial } from './polynomial.js';
import { rational, type Rational, signedNumerator } from './rational.js';

/** A rational power of a positive rational, as a product of roots of primes. */
export function positivePower(base: Rational, exponent: Rational): Exact {
  const integerPart = (whole: bigint, power: Rational) => {
    const root = integerRoot(whole, power.d);
    if (root ** (root > 1n ? power.d : 1n) === whole)
      return integerPower(exact(root), signedNumerator(power));
    return productOf(
      factorize(whole).map(([prime, times]) =>
        fromAtom(radicalAtom(constantPolynomial(rational(prime)), true), power.mul(times)),
      ),
    );
  };
  return multiply(integerPart(base.n, exponent), integerPart(base.d, exponent.neg()));
}
