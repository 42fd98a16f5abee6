import {
  add,
  childrenOf,
  contains,
  type Exact,
  exact,
  type Expr,
  fail,
  isComplex,
  isConstant,
  isEqual,
  isZero,
  itemAt,
  multiply,
  negative,
  nodesOf,
  print,
  subtract,
  toExpression,
} from '@quaestio/math';
import { isFinished } from '../../answers/finished.js';
import type { Context } from '../../core/context.js';
import { requireVariablesKept } from '../../core/functions.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { resolveGap } from '../../core/resolve.js';
import type { Solution } from '../../core/solution.js';
import { scalarOfKind, valueOfKind } from '../../core/takers.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { agree, checked } from '../../values/evaluation.js';
import { equationOfLine } from '../../values/lines.js';
import { at, mentions, nameOf, operandsOf, sidesOf } from '../../values/terms.js';
import type { Line } from '../../values/value.js';

const real = scalarOfKind('real');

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
function lineOf(equation: Expr, context: Context): Line | undefined {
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

/** The line through a point on which a·x + b·y is constant. */
function lineAcross(a: Exact, b: Exact, [x, y]: [Exact, Exact]): Line {
  if (isZero(a) && isZero(b)) fail('undefined', 'one point does not make a line');
  return { kind: 'line', a, b, c: add(multiply(a, x), multiply(b, y)) };
}

/** The second route: the points are put into the equation as it is written. */
export function passesThrough(line: Line, points: [Exact, Exact][], context: Context): Check {
  const [left, right] = childrenOf(equationOfLine(line));
  const isOn = ([x, y]: [Exact, Exact]) => {
    const there = (side: Expr) => at(at(side, 'x', toExpression(x)), 'y', toExpression(y));
    return left && right && agree(there(left), there(right), context);
  };
  return points.every(isOn) && CHECKED.bySubstitution;
}

const moved = ([x, y]: [Exact, Exact], right: Exact, up: Exact): [Exact, Exact] => [
  add(x, right),
  add(y, up),
];

function lineSolution(line: Line, context: Context): Solution {
  const isFormAsked = context.asked.use('slopeIntercept');
  const shown = equationOfLine(line);
  const withAxes = { ...context, letters: new Set(['x', 'y']) };
  return {
    text: (mark) => print(shown, mark),
    judge(candidate, role) {
      const offered = lineOf(candidate, withAxes);
      if (!offered) return 'unread';
      const pairs = [
        ['a', 'b'],
        ['a', 'c'],
        ['b', 'c'],
      ] as const;
      const isSameLine = pairs.every(([p, q]) =>
        isEqual(multiply(offered[p], line[q]), multiply(offered[q], line[p])),
      );
      if (!isSameLine) return 'mismatch';
      const sides = childrenOf(candidate);
      const isSolved =
        print(itemAt(sides, 0)) === print(itemAt(childrenOf(shown), 0)) &&
        !mentions(itemAt(sides, 1), itemAt(sides, 0));
      const termsOf = (equation: Expr) =>
        operandsOf(itemAt(childrenOf(equation), 1), '+', '-').length;
      if (isFormAsked && !(isSolved && termsOf(candidate) === termsOf(shown))) return 'near';
      const letters = sides
        .flatMap(nodesOf)
        .filter(({ kind }) => kind === 'symbol')
        .map(nameOf);
      const isCollected = new Set(letters).size === letters.length && sides.every(isFinished);
      return role === 'option' || isCollected ? 'match' : 'near';
    },
  };
}

export const lineThrough = defineOperation({
  name: 'lineThrough',
  takes: [planePoint, planePoint],
  solve: ([from, to]) => lineAcross(subtract(to[1], from[1]), subtract(from[0], to[0]), from),
  check: (points, line, context) => passesThrough(line, points, context),
  present: lineSolution,
  wording: {
    en: 'the line through {0} and {1}',
    pt: 'a reta que passa por {0} e {1}',
    es: 'la recta que pasa por {0} y {1}',
  },
});

export const lineWithSlope = defineOperation({
  name: 'lineWithSlope',
  takes: [real, planePoint],
  solve: ([slope, point]) => lineAcross(slope.value, exact(-1), point),
  check: ([slope, point], line, context) =>
    passesThrough(line, [point, moved(point, exact(1), slope.value)], context),
  present: lineSolution,
  wording: {
    en: 'the line of slope {0} through {1}',
    pt: 'a reta de coeficiente angular {0} que passa por {1}',
    es: 'la recta de pendiente {0} que pasa por {1}',
  },
});

export const parallelLine = defineOperation({
  name: 'parallelLine',
  takes: [aLine, planePoint],
  solve([other, point]) {
    const line = lineAcross(other.a, other.b, point);
    return isEqual(line.c, other.c) ? fail('unsupported', 'the point is on the given line') : line;
  },
  check: ([{ a, b }, point], line, context) =>
    passesThrough(line, [point, moved(point, b, negative(a))], context),
  present: lineSolution,
  wording: {
    en: 'the line parallel to {0} through {1}',
    pt: 'a reta paralela a {0} que passa por {1}',
    es: 'la recta paralela a {0} que pasa por {1}',
  },
});

export const perpendicularLine = defineOperation({
  name: 'perpendicularLine',
  takes: [aLine, planePoint],
  solve: ([{ a, b }, point]) => lineAcross(b, negative(a), point),
  check: ([{ a, b }, point], line, context) =>
    passesThrough(line, [point, moved(point, a, b)], context),
  present: lineSolution,
  wording: {
    en: 'the line perpendicular to {0} through {1}',
    pt: 'a reta perpendicular a {0} que passa por {1}',
    es: 'la recta perpendicular a {0} que pasa por {1}',
  },
});
