import { fail } from '../math-error.js';
import { approximateReal } from '../numeric/cross-check.js';
import {
  add,
  asRational,
  divide,
  exact,
  hasAtom,
  isComplex,
  isConstant,
  multiply,
  negative,
} from './exact.js';
import type { Exact } from './normal-form.js';
import { floorOf, HALF } from './rational.js';
import { order, signOf } from './sign.js';
import { toExpression } from './to-expression.js';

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
