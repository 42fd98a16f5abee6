import { fail } from '../math-error.js';
import { spend } from '../work-budget.js';
import { IMAGINARY_ATOM, symbolAtom } from './atoms.js';
import { cancel, signedContent } from './cancel.js';
import type { Atom, Exact, Factor, Polynomial, Term } from './normal-form.js';
import {
  atomsOf,
  collectTerms,
  commonFactors,
  constantPolynomial,
  exponentOf,
  isUnity,
  monomial,
  multiplyPolynomials,
  polynomialKey,
  reciprocalFactors,
  scalePolynomial,
  UNITY,
} from './polynomial.js';
import {
  floorOf,
  isNegative,
  isWhole,
  ONE,
  rational,
  type Rational,
  rationalPower,
  signedNumerator,
  ZERO,
} from './rational.js';

export const fromPolynomial = (numerator: Polynomial): Exact => ({ numerator, denominator: UNITY });

export function exact(value: Rational | bigint | number): Exact {
  return fromPolynomial(constantPolynomial(typeof value === 'object' ? value : rational(value)));
}

export const variable = (name: string, isPositive = false): Exact =>
  fromAtom(symbolAtom(name, isPositive));

export function fromAtom(atom: Atom, exponent: Rational = ONE): Exact {
  if (!atom.cycle) return fromPolynomial(monomial(ONE, [{ atom, exponent }]));
  const cycles = floorOf(exponent.div(atom.cycle.period));
  const rest = exponent.sub(atom.cycle.period.mul(rational(cycles)));
  const root = fromPolynomial(monomial(ONE, [{ atom, exponent: rest }]));
  return multiply(root, integerPower(fromPolynomial(atom.cycle.value), cycles));
}

export function fromFactors(factors: readonly Factor[]): Exact {
  return productOf(factors.map(({ atom, exponent }) => fromAtom(atom, exponent)));
}

export const isZero = (value: Exact): boolean => value.numerator.length === 0;

/** The value's one term, if it is a plain product. */
export function asTerm({ numerator, denominator }: Exact): Term | undefined {
  return numerator.length === 1 && isUnity(denominator) ? numerator[0] : undefined;
}

export function asRational(value: Exact): Rational | undefined {
  if (isZero(value)) return ZERO;
  const term = asTerm(value);
  return term?.key === '' ? term.coefficient : undefined;
}

export function asInteger(value: Exact): bigint | undefined {
  const fraction = asRational(value);
  return fraction && isWhole(fraction) ? signedNumerator(fraction) : undefined;
}

export const atomsIn = (value: Exact): Atom[] =>
  atomsOf([...value.numerator, ...value.denominator]);

export function hasAtom(value: Exact, test: (atom: Atom) => boolean): boolean {
  return atomsIn(value).some(
    (atom) => test(atom) || (atom.argument && hasAtom(atom.argument, test)),
  );
}

export const variablesOf = (value: Exact): string[] => [
  ...new Set(atomsIn(value).flatMap((atom) => atom.variables)),
];

export const isConstant = (value: Exact): boolean => variablesOf(value).length === 0;
export const isComplex = (value: Exact): boolean =>
  hasAtom(value, (atom) => atom === IMAGINARY_ATOM);

export function requirePlainReal(value: Exact, role: string): void {
  if (isComplex(value)) fail('unsupported', `a complex ${role} is not covered`);
  if (hasAtom(value, (atom) => atom.kind === 'unit')) fail('undefined', `the ${role} has a unit`);
}

export function negative({ numerator, denominator }: Exact): Exact {
  spend(numerator.length / 2);
  const opposite = ({ coefficient, factors, key }: Term) => ({
    coefficient: coefficient.neg(),
    factors,
    key,
  });
  return { numerator: numerator.map(opposite), denominator };
}

export function add(a: Exact, b: Exact): Exact {
  if (
    a.denominator === b.denominator ||
    polynomialKey(a.denominator) === polynomialKey(b.denominator)
  ) {
    return quotient(collectTerms([...a.numerator, ...b.numerator]), a.denominator);
  }
  const left = multiplyPolynomials(a.numerator, b.denominator);
  const right = multiplyPolynomials(b.numerator, a.denominator);
  return quotient(
    collectTerms([...left, ...right]),
    multiplyPolynomials(a.denominator, b.denominator),
  );
}

export const subtract = (a: Exact, b: Exact): Exact => add(a, negative(b));

export function multiply(a: Exact, b: Exact): Exact {
  return quotient(
    multiplyPolynomials(a.numerator, b.numerator),
    multiplyPolynomials(a.denominator, b.denominator),
  );
}

export function divide(a: Exact, b: Exact): Exact {
  return quotient(
    multiplyPolynomials(a.numerator, b.denominator),
    multiplyPolynomials(a.denominator, b.numerator),
  );
}

export const sumOf = (values: readonly Exact[]): Exact => values.reduce(add, exact(0));
export const productOf = (values: readonly Exact[]): Exact => values.reduce(multiply, exact(1));

export function integerPower(base: Exact, exponent: bigint): Exact {
  if (exponent === 0n)
    return isZero(base) ? fail('unsupported', '0^0 has no agreed value') : exact(1);
  if (exponent === 1n) return base;
  const term = asTerm(base);
  if (term) {
    const raised = term.factors.map(({ atom, exponent: own }) => ({
      atom,
      exponent: own.mul(rational(exponent)),
    }));
    return multiply(exact(rationalPower(term.coefficient, exponent)), fromFactors(raised));
  }
  if (exponent < 0n) return divide(exact(1), integerPower(base, -exponent));
  if (isZero(base)) return base;
  if (exponent > 100_000n) fail('budget', 'an exponent is too large');
  const half = integerPower(base, exponent / 2n);
  const square = multiply(half, half);
  return exponent % 2n === 0n ? square : multiply(square, base);
}

function quotient(numerator: Polynomial, denominator: Polynomial): Exact {
  const first = denominator[0];
  if (!first) return fail('undefined', 'division by zero');
  if (numerator.length === 0 || isUnity(denominator)) return fromPolynomial(numerator);
  if (denominator.length === 1) {
    const scaled = fromPolynomial(scalePolynomial(numerator, first.coefficient.inverse()));
    return multiply(scaled, fromFactors(reciprocalFactors(first.factors)));
  }

  const roots = reciprocalFactors(commonFactors(denominator).filter(({ atom }) => atom.cycle));
  if (roots.length > 0) {
    const rest = multiplyPolynomials(denominator, monomial(ONE, roots));
    return multiply(quotient(numerator, rest), fromFactors(roots));
  }

  const conjugate = conjugateToClear(denominator);
  if (conjugate) {
    const cleared = multiplyPolynomials(denominator, conjugate);
    if (cleared.length === 0) fail('unsupported', 'a denominator cannot be told from zero');
    return quotient(multiplyPolynomials(numerator, conjugate), cleared);
  }

  const shared = commonFactors(denominator);
  const scale = monomial(signedContent(denominator).inverse(), reciprocalFactors(shared));
  const [top, bottom] = cancel(
    multiplyPolynomials(numerator, scale),
    multiplyPolynomials(denominator, scale),
  );
  return bottom.length === 1 ? quotient(top, bottom) : { numerator: top, denominator: bottom };
}

/** For a number such as 1 + √2 or 3 − i, the factor that rids it of its outermost root. */
function conjugateToClear(denominator: Polynomial): Polynomial | undefined {
  const atoms = atomsOf(denominator).sort((a, b) => b.key.length - a.key.length);
  if (atoms.some((atom) => atom.variables.length > 0)) return undefined;
  const isSquareRoot = (atom: Atom) =>
    denominator.every((term) => {
      const exponent = exponentOf(term, atom);
      return exponent.n === 0n || atom.cycle?.period.equals(exponent.mul(2));
    });
  const root = atoms.find((atom) => atom.cycle && isSquareRoot(atom));
  return root && withNegated(denominator, root);
}

export function withNegated(polynomial: Polynomial, atom: Atom): Polynomial {
  return polynomial.map((term) =>
    exponentOf(term, atom).n === 0n ? term : { ...term, coefficient: term.coefficient.neg() },
  );
}

/** Does the value's leading term carry a minus sign? It picks one of `u` and `-u` to stand for both. */
export function leadsWithMinus(value: Exact): boolean {
  return !isZero(value) && isNegative(signedContent(value.numerator));
}

/** The value as a quotient of two sums with no negative exponent. */
export function asFraction({ numerator, denominator }: Exact): { top: Exact; bottom: Exact } {
  const below = commonFactors(numerator).filter(({ exponent }) => isNegative(exponent));
  const lift = monomial(ONE, reciprocalFactors(below));
  const lifted = (sum: Polynomial) => fromPolynomial(multiplyPolynomials(sum, lift));
  return { top: lifted(numerator), bottom: lifted(denominator) };
}

/** The value with each factor of each term replaced, above and below the line. */
export function mapFactors(value: Exact, change: (factor: Factor) => Exact): Exact {
  const rewrite = ({ numerator }: Exact) =>
    sumOf(
      numerator.map((term) => productOf([exact(term.coefficient), ...term.factors.map(change)])),
    );
  const { top, bottom } = asFraction(value);
  return divide(rewrite(top), rewrite(bottom));
}
