import { spend } from '../work-budget.js';
import { gcd, lcm } from './integers.js';
import type { Atom, Factor, Polynomial, Term } from './normal-form.js';
import {
  bitLength,
  isOne,
  ONE,
  rational,
  type Rational,
  rationalText,
  requireManageable,
} from './rational.js';

const SMALL = 1n << 64n;

export function constantPolynomial(value: Rational): Polynomial {
  return value.n === 0n ? [] : [{ coefficient: value, factors: [], key: '' }];
}

export const UNITY = constantPolynomial(ONE);

export function isUnity(polynomial: Polynomial): boolean {
  if (polynomial === UNITY) return true;
  const term = polynomial[0];
  return polynomial.length === 1 && term?.key === '' && isOne(term.coefficient);
}

export function polynomialKey(polynomial: Polynomial): string {
  return polynomial.map((term) => `${rationalText(term.coefficient)}·${term.key}`).join('+');
}

/** One product of powers. Whole cycles of an atom, such as √2 · √2, are multiplied out. */
export function monomial(coefficient: Rational, factors: readonly Factor[]): Polynomial {
  const kept: Factor[] = [];
  const overflow: Polynomial[] = [];
  for (const { atom, exponent } of mergeFactors(factors)) {
    let rest = exponent;
    for (; atom.cycle && rest.gte(atom.cycle.period); rest = rest.sub(atom.cycle.period)) {
      spend(1);
      overflow.push(atom.cycle.value);
    }
    if (rest.n !== 0n) kept.push({ atom, exponent: rest });
  }
  const key = kept.map(({ atom, exponent }) => `${atom.key}^${rationalText(exponent)}`).join(' ');
  const product = coefficient.n === 0n ? [] : [{ coefficient, factors: kept, key }];
  return overflow.reduce(multiplyPolynomials, product);
}

function mergeFactors(factors: readonly Factor[]): Factor[] {
  const merged = new Map<string, Factor>();
  for (const { atom, exponent } of factors) {
    const earlier = merged.get(atom.key)?.exponent;
    merged.set(atom.key, { atom, exponent: earlier ? earlier.add(exponent) : exponent });
  }
  return [...merged.values()].sort((a, b) => (a.atom.key < b.atom.key ? -1 : 1));
}

const isInOrder = (term: Term, index: number, terms: readonly Term[]) =>
  term.coefficient.n !== 0n && (index === 0 || (terms[index - 1]?.key ?? '') < term.key);

export function collectTerms(terms: readonly Term[]): Polynomial {
  spend(terms.length / 4);
  if (terms.every(isInOrder)) return [...terms];
  const sums = new Map<string, Term>();
  for (const term of terms) {
    const earlier = sums.get(term.key)?.coefficient;
    sums.set(
      term.key,
      earlier
        ? {
            coefficient: charged(earlier.add(term.coefficient)),
            factors: term.factors,
            key: term.key,
          }
        : term,
    );
  }
  return [...sums.values()]
    .filter((term) => term.coefficient.n !== 0n)
    .sort((a, b) => (a.key < b.key ? -1 : 1));
}

export function scalePolynomial(polynomial: Polynomial, scale: Rational): Polynomial {
  if (scale.n === 0n) return [];
  spend(polynomial.length / 2);
  return polynomial.map(({ coefficient, factors, key }) => ({
    coefficient: charged(coefficient.mul(scale)),
    factors,
    key,
  }));
}

export function multiplyPolynomials(a: Polynomial, b: Polynomial): Polynomial {
  if (isUnity(a)) return b;
  if (isUnity(b)) return a;
  spend(3 * a.length * b.length);
  const terms: Term[] = [];
  for (const left of a) for (const right of b) terms.push(...multiplyTerms(left, right));
  return collectTerms(terms);
}

function multiplyTerms(a: Term, b: Term): Polynomial {
  const coefficient = charged(a.coefficient.mul(b.coefficient));
  if (a.key === '') return [{ coefficient, factors: b.factors, key: b.key }];
  if (b.key === '') return [{ coefficient, factors: a.factors, key: a.key }];
  return monomial(coefficient, [...a.factors, ...b.factors]);
}

/** Large coefficients cost more, and reducing a large fraction costs most. */
export function charged(value: Rational): Rational {
  if (value.n < SMALL && value.d < SMALL) return value;
  const [top, bottom] = [bitLength(value.n), bitLength(value.d)];
  requireManageable(Math.max(top, bottom));
  spend((top + bottom) / 500 + (top * bottom) / 4000 + Math.min(top, bottom) / 16);
  return value;
}

/** The positive rational that leaves whole coefficients with no common factor. */
export function contentOf(coefficients: readonly Rational[]): Rational {
  if (coefficients.length === 0) return ONE;
  return rational(
    coefficients.reduce((common, { n }) => gcd(common, n), 0n),
    coefficients.reduce((common, { d }) => lcm(common, d), 1n),
  );
}

export function atomsOf(polynomial: Polynomial): Atom[] {
  const atoms = new Map<string, Atom>();
  for (const { factors } of polynomial) for (const { atom } of factors) atoms.set(atom.key, atom);
  return [...atoms.values()];
}

export function exponentOf(term: Term, atom: Atom): Rational {
  return term.factors.find((factor) => factor.atom.key === atom.key)?.exponent ?? rational(0);
}

/** The factors that every term shares: each atom to its lowest exponent, which may be negative. */
export function commonFactors(polynomial: Polynomial): Factor[] {
  return atomsOf(polynomial)
    .map((atom) => {
      const exponents = polynomial.map((term) => exponentOf(term, atom));
      return { atom, exponent: exponents.reduce((low, next) => (next.lt(low) ? next : low)) };
    })
    .filter(({ exponent }) => exponent.n !== 0n);
}

export function reciprocalFactors(factors: readonly Factor[]): Factor[] {
  return factors.map(({ atom, exponent }) => ({ atom, exponent: exponent.neg() }));
}

/** The polynomial by powers of one atom, lowest first, each with its coefficient. */
export function powersOf(
  polynomial: Polynomial,
  atom: Atom,
): { exponent: Rational; coefficient: Polynomial }[] {
  const groups = new Map<string, { exponent: Rational; terms: Term[] }>();
  for (const term of polynomial) {
    const exponent = exponentOf(term, atom);
    const group = groups.get(rationalText(exponent)) ?? { exponent, terms: [] };
    const others = term.factors.filter((factor) => factor.atom.key !== atom.key);
    group.terms.push(...monomial(term.coefficient, others));
    groups.set(rationalText(exponent), group);
  }
  return [...groups.values()]
    .map(({ exponent, terms }) => ({ exponent, coefficient: collectTerms(terms) }))
    .sort((a, b) => a.exponent.compare(b.exponent));
}
