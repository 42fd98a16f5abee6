import {
  add,
  childrenOf,
  contains,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  isComplex,
  isConstant,
  isEqual,
  isZero,
  multiply,
  negative,
  subtract,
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

export type Point = [x: Exact, y: Exact];

export const planePoint: Taker<Point> = (term, context) => {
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
export function passesThrough(line: Line, points: Point[], context: Context): Check {
  const [left, right] = childrenOf(equationOfLine(line));
  const isOn = ([x, y]: Point) => {
    const there = (side: Expr) => at(at(side, 'x', toExpression(x)), 'y', toExpression(y));
    return left && right && agree(there(left), there(right), context);
  };
  return points.every(isOn) && CHECKED.bySubstitution;
}

/** The line through a point on which a·x + b·y is constant. */
export function lineAcross(a: Exact, b: Exact, [x, y]: Point): Line {
  if (isZero(a) && isZero(b)) fail('undefined', 'one point does not make a line');
  return { kind: 'line', a, b, c: add(multiply(a, x), multiply(b, y)), point: [x, y] };
}

export const lineJoining = (from: Point, to: Point): Line =>
  lineAcross(subtract(to[1], from[1]), subtract(from[0], to[0]), from);

export const moved = ([x, y]: Point, right: Exact, up: Exact): Point => [add(x, right), add(y, up)];

export const middleOf = (from: Point, to: Point): Point => [
  divide(add(from[0], to[0]), exact(2)),
  divide(add(from[1], to[1]), exact(2)),
];

export const determinant = (
  p: Line,
  q: Line,
  [s, t]: readonly ['a' | 'b' | 'c', 'a' | 'b' | 'c'],
) => subtract(multiply(p[s], q[t]), multiply(p[t], q[s]));

export const isSameLine = (p: Line, q: Line): boolean =>
  (
    [
      ['a', 'b'],
      ['a', 'c'],
      ['b', 'c'],
    ] as const
  ).every((pair) => isEqual(determinant(p, q, pair), exact(0)));

/** The foot of the perpendicular from a point to a line. */
export function footOn({ a, b, c }: Line, [x, y]: Point): Point {
  const gap = subtract(add(multiply(a, x), multiply(b, y)), c);
  const share = divide(gap, add(multiply(a, a), multiply(b, b)));
  return [subtract(x, multiply(a, share)), subtract(y, multiply(b, share))];
}
