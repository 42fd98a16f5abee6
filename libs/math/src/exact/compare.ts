import { fail, unless } from '../math-error.js';
import { approximateReal, isClearlyNonZero } from '../numeric/cross-check.js';
import type { Atom } from './atoms.js';
import {
  asRational,
  asTerm,
  atomsIn,
  divide,
  type Exact,
  exact,
  hasAtom,
  isComplex,
  isConstant,
  isZero,
  multiply,
  negative,
  subtract,
  add,
  variablesOf,
} from './exact.js';
import { floorOf, HALF } from './rational.js';
import { toExpression } from './to-expression.js';
import { withTrigonometricIdentities } from './trigonometry.js';

export type Sameness = 'equal' | 'different' | 'undecided';

/** `equal` is shown by algebra alone. `different` is shown by algebra, or at a sample point. */
export function compare(a: Exact, b: Exact): Sameness {
  const gap = subtract(a, b);
  if (isZero(gap)) return 'equal';
  if (atomsIn(gap).every(isIndependent)) return 'different';
  const hasTrigonometry = hasAtom(gap, ({ name }) => name === 'sin' || name === 'cos');
  if (hasTrigonometry && unless(['undefined'], () => isZero(withTrigonometricIdentities(gap)))) {
    return 'equal';
  }
  const positive = variablesOf(gap).filter((name) =>
    hasAtom(gap, (atom) => atom.kind === 'symbol' && atom.name === name && atom.isNonNegative),
  );
  return isClearlyNonZero(toExpression(gap), positive) ? 'different' : 'undecided';
}

/** No sum of unlike products of these is zero: roots of primes are independent, π is transcendental. */
function isIndependent({ kind, argument }: Atom): boolean {
  if (kind === 'radical') return argument !== undefined && asRational(argument) !== undefined;
  return kind !== 'function' && kind !== 'exp';
}

export function isEqual(a: Exact, b: Exact): boolean {
  const sameness = compare(a, b);
  if (sameness === 'undecided') fail('unsupported', 'two values could not be told apart');
  return sameness === 'equal';
}

/** -1, 0 or 1, for a real number. */
export function signOf(value: Exact): number {
  if (isZero(value)) return 0;
  const term = asTerm(value);
  if (term?.factors.every(({ atom }) => atom.isNonNegative && atom.variables.length === 0)) {
    return Number(term.coefficient.s);
  }
  if (!isConstant(value))
    fail('unsupported', `the sign depends on ${variablesOf(value).join(', ')}`);
  if (isComplex(value)) fail('undefined', 'complex numbers have no order');
  const approximation = approximateReal(toExpression(value));
  if (!approximation.isZero()) return approximation.isNegative() ? -1 : 1;
  return isEqual(value, exact(0)) ? 0 : fail('unsupported', 'a sign could not be established');
}

/** Negative when `a` is the smaller, as `Array.sort` wants. */
export const order = (a: Exact, b: Exact): number => signOf(subtract(a, b));

export function floor(value: Exact): bigint {
  const fraction = asRational(value);
  if (fraction) return floorOf(fraction);
  if (!isConstant(value) || isComplex(value) || hasAtom(value, (atom) => atom.kind === 'unit')) {
    fail('unsupported', 'only a real number can be rounded');
  }
  const estimate = approximateReal(toExpression(value));
  if (estimate.e > 30) fail('budget', 'an irrational number is too large to round');
  const nearest = BigInt(estimate.round().toFixed());
  return order(value, exact(nearest)) < 0 ? nearest - 1n : nearest;
}

/** To the nearest multiple of `step`; a tie goes away from zero. */
export function roundTo(value: Exact, step: Exact): Exact {
  if (signOf(step) <= 0) fail('undefined', 'rounding needs a positive step');
  if (signOf(value) < 0) return negative(roundTo(negative(value), step));
  return multiply(exact(floor(add(divide(value, step), exact(HALF)))), step);
}
