import { spend } from '../work-budget.js';
import { inverseModulo, isPrime, magnitude, modulo } from './integers.js';
import { type Rational, rational, signedNumerator } from './rational.js';
import { derivativeOf, leadingOf, type Univariate, valueAt } from './univariate.js';

/**
 * The rational roots of a primitive polynomial with no repeated root. Roots modulo a small prime
 * are lifted by Newton's method, so no coefficient has to be factored, however large.
 */
export function rationalRoots(polynomial: Univariate): Rational[] {
  const coefficients = polynomial.map(signedNumerator);
  const slopes = derivativeOf(polynomial).map(signedNumerator);
  const leading = signedNumerator(leadingOf(polynomial));
  // A root times the leading coefficient is a whole number no larger than this (Cauchy's bound).
  const bound =
    magnitude(leading) +
    coefficients.reduce((most, next) => (magnitude(next) > most ? magnitude(next) : most), 0n);

  for (let prime = 11n; ; prime += 2n) {
    if (!isPrime(prime) || leading % prime === 0n) continue;
    const residues = Array.from({ length: Number(prime) }, (_, residue) => BigInt(residue));
    const roots = residues.filter((residue) => valueModulo(coefficients, residue, prime) === 0n);
    if (roots.some((root) => valueModulo(slopes, root, prime) === 0n)) continue;

    const candidates = roots.map((root) => {
      let modulus = prime;
      while (modulus <= 2n * bound) {
        modulus *= modulus;
        const inverseSlope = inverseModulo(valueModulo(slopes, root, modulus), modulus) ?? 0n;
        root = modulo(root - valueModulo(coefficients, root, modulus) * inverseSlope, modulus);
      }
      const scaled = modulo(root * leading, modulus);
      return rational(2n * scaled > modulus ? scaled - modulus : scaled, leading);
    });
    return candidates.filter(
      (candidate) => magnitude(candidate.n) <= bound && valueAt(polynomial, candidate).n === 0n,
    );
  }
}

function valueModulo(coefficients: bigint[], x: bigint, modulus: bigint): bigint {
  spend((coefficients.length * modulus.toString(32).length) / 8);
  return coefficients.reduceRight((sum, coefficient) => modulo(sum * x + coefficient, modulus), 0n);
}
