import { asRational, binary, divide, evaluate, type Expr, symbolsOf } from '@quaestio/math';
import { coefficientsIn, discriminantOf, isPolynomial } from '../solving/polynomials.js';
import { sidesOf } from '../values/terms.js';
import { ifPossible } from './line.js';

/** The two sides' difference, if it is a quadratic with no real root. */
function rootlessQuadratic(equation: Expr) {
  const [left, right] = sidesOf(equation) ?? [];
  const [name, ...others] = symbolsOf(equation);
  if (!left || !right || !name || others.length > 0) return undefined;
  const gap = evaluate(binary(left, '-', right));
  const [c, b, a, ...higher] = isPolynomial(gap) ? coefficientsIn(gap, name) : [];
  if (!a || !b || !c || higher.length > 0) return undefined;
  return asRational(evaluate(discriminantOf(a, b, c)))?.lt(0) ? gap : undefined;
}

/** x² = −4 and x² = −9 have the same real solutions, which are none, and yet one is a slip for the other. */
export function changesComplexRoots(before: Expr, after: Expr): boolean {
  const [first, second] = [before, after].map((one) => ifPossible(() => rootlessQuadratic(one)));
  return first !== undefined && second !== undefined && !asRational(divide(first, second));
}
