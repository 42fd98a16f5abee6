import {
  childrenOf,
  contains,
  type Exact,
  exact,
  type Expr,
  fail,
  isComplex,
  isConstant,
  isZero,
  negative,
  toExpression,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { requireVariablesKept } from '../../core/functions.js';
import type { Taker } from '../../core/operation.js';
import { resolveGap } from '../../core/resolve.js';
import { scalarOfKind, valueOfKind } from '../../core/takers.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { agree, checked } from '../../values/evaluation.js';
import { equationOfLine } from '../../values/lines.js';
import { at, sidesOf } from '../../values/terms.js';
import type { Line } from '../../values/value.js';

export const real = scalarOfKind('real');

/** A point of the plane. */
export const planePoint: Taker<[x: Exact, y: Exact]> = (term, context) => {
  const [x, y, ...others] = valueOfKind('point')(term, context).parts.map(
    ({ plain }) => real(plain, context).value,
  );
  return x && y && others.length === 0
    ? [x, y]
    : fail('unsupported', 'a point of the plane is needed');
};

/** The line that an equation in x and y describes, if it describes one. */
export function lineOf(equation: Expr, context: Context): Line | undefined {
  const [left, right] = sidesOf(equation) ?? [];
  const gap = left && right && resolveGap(left, right, context);
  if (!gap || contains(gap, restrictsDomain)) return undefined;
  const value = checked(gap, context);
  requireVariablesKept(equation, value, context);
  const [rest = exact(0), a = exact(0), ...curved] = coefficientsIn(value, 'x');
  const [constant = exact(0), b = exact(0), ...bent] = coefficientsIn(rest, 'y');
  const isStraight =
    curved.length + bent.length === 0 &&
    [a, b, constant].every((part) => isConstant(part) && !isComplex(part));
  return isStraight && !(isZero(a) && isZero(b))
    ? { kind: 'line', a, b, c: negative(constant) }
    : undefined;
}

export const aLine: Taker<Line> = (term, context) =>
  lineOf(term, context) ?? fail('unsupported', 'the equation of a line in x and y is needed');

/** The second route: the points are put into the equation as it is written. */
export function passesThrough(line: Line, points: [Exact, Exact][], context: Context): Check {
  const [left, right] = childrenOf(equationOfLine(line));
  const isOn = ([x, y]: [Exact, Exact]) => {
    const there = (side: Expr) => at(at(side, 'x', toExpression(x)), 'y', toExpression(y));
    return left && right && agree(there(left), there(right), context);
  };
  return points.every(isOn) && CHECKED.bySubstitution;
}
