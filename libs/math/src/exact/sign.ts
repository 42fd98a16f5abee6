import { fail } from '../math-error.js';
import { approximateReal } from '../numeric/cross-check.js';
import { asTerm, isComplex, isConstant, isZero, subtract, variablesOf } from './exact.js';
import type { Exact } from './normal-form.js';
import { withPythagoreanIdentity } from './pythagorean.js';
import { compareWithZero, isSame } from './sameness.js';
import { toExpression } from './to-expression.js';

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
  // Double angles are opened only around a variable, so a constant needs this one identity.
  const sameness = compareWithZero(value, withPythagoreanIdentity);
  return isSame(sameness) ? 0 : fail('unsupported', 'a sign could not be established');
}

/** Negative when `a` is the smaller, as `Array.sort` wants. */
export const order = (a: Exact, b: Exact): number => signOf(subtract(a, b));
