// Planes and spheres, in x, y and z.

import {
  absolute,
  divide,
  estimate,
  type Exact,
  exact,
  type Expr,
  fail,
  isConstant,
  isZero,
  itemAt,
  list,
  literal,
  multiply,
  negative,
  relation,
  signedContent,
  signOf,
  squareRoot,
  subtract,
  symbolsOf,
  toExpression,
  variable,
} from '@quaestio/math';
import {
  asAsked,
  defineWritten,
  named,
  pointOf,
  requireNoGivens,
} from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { givesBack, unevaluated } from '../../core/takers.js';
import { isPolynomialShape } from '../../grammar/labels.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { sidesOf } from '../../values/terms.js';
import { scalarOf } from '../../values/value.js';
import { nameOfWord } from '../../words/word.js';
import { gapOf } from '../conics/conic.js';
import { w as conicsWords } from '../conics/words.js';
import { featureWording } from '../features/frames.js';
import { rowOfEquation } from '../linear-algebra/systems.js';
import { aVector, cross, dot, doubles, isClose } from '../linear-algebra/vectors.js';
import { atPoint } from '../vector-calculus/fields.js';
import { w } from './words.js';

const LETTERS = ['x', 'y', 'z'];

/** The points at which normal · (x, y, z) = level. */
interface Plane {
  normal: Exact[];
  level: Exact;
}

const triple: Taker<Exact[]> = (term, context) => {
  const parts = aVector(term, context);
  return parts.length === 3 ? parts : fail('unsupported', 'three coordinates are needed');
};

function requireInSpace(equation: Expr, context: Context): void {
  requireNoGivens(context);
  if (!symbolsOf(equation).every((name) => LETTERS.includes(name)))
    fail('unsupported', 'an equation in x, y and z is needed');
}

const aPlane: Taker<Plane> = (term, context) => {
  requireInSpace(term, context);
  const row = rowOfEquation(term, LETTERS, context);
  return { normal: requireDirection(row.slice(0, -1)), level: itemAt(row, -1) };
};

const requireDirection = (normal: Exact[]) =>
  normal.every(isZero) ? fail('undefined', 'the givens fix no plane') : normal;

const between = (from: Exact[], to: Exact[]) =>
  to.map((part, axis) => subtract(part, itemAt(from, axis)));

const placed = (expr: Expr, point: Exact[]) => atPoint(expr, LETTERS, point.map(toExpression));

/** With whole coefficients that share no factor, the first of them positive. */
function equationOf(normal: Exact[], point: Exact[]): Expr {
  const left = dot(
    requireDirection(normal),
    LETTERS.map((name) => variable(name)),
  );
  const level = dot(normal, point);
  const size = exact(signedContent(subtract(left, level).numerator).abs());
  const scale = multiply(size, exact(signOf(normal.find((part) => !isZero(part)) ?? size)));
  return relation(toExpression(divide(left, scale)), '=', toExpression(divide(level, scale)));
}

const holdsAtAll = (equation: Expr, points: Exact[][], context: Context) =>
  points.every((point) => agree(placed(gapOf(equation), point), literal(0), context)) &&
  CHECKED.bySubstitution;

/** A point, and three more that lie from it at right angles to the normal. */
function spread(point: Exact[], normal: Exact[]): Exact[][] {
  const [a = exact(0), b = exact(0), c = exact(0)] = normal;
  const zero = exact(0);
  const moves = [
    [zero, zero, zero],
    [b, negative(a), zero],
    [c, zero, negative(a)],
    [zero, c, negative(b)],
  ];
  return moves.map((move) => between(move, point));
}

const A_PLANE = { write: (equation: Expr) => equation, arrangement: 'family' } as const;

export const planeWithNormal = defineWritten({
  ...A_PLANE,
  name: 'planeWithNormal',
  takes: [triple, triple],
  solve: ([point, normal]) => equationOf(normal, point),
  check: ([point, normal], equation, context) =>
    holdsAtAll(equation, spread(point, normal), context),
  wording: {
    en: 'the plane through {0} with normal {1}',
    pt: 'o plano por {0} com vetor normal {1}',
    es: 'el plano por {0} con vector normal {1}',
  },
});

export const parallelPlane = defineWritten({
  ...A_PLANE,
  name: 'parallelPlane',
  takes: [triple, aPlane],
  solve: ([point, { normal }]) => equationOf(normal, point),
  check: ([point, { normal }], equation, context) =>
    holdsAtAll(equation, spread(point, normal), context),
  wording: {
    en: 'the plane through {0} parallel to {1}',
    pt: 'o plano por {0} paralelo a {1}',
    es: 'el plano por {0} paralelo a {1}',
  },
});

export const planeThrough = defineWritten({
  ...A_PLANE,
  name: 'planeThrough',
  takes: [triple, triple, triple],
  solve: ([first, second, third]) =>
    equationOf(cross(between(first, second), between(first, third)), first),
  check: (points, equation, context) => holdsAtAll(equation, points, context),
  wording: {
    en: 'the plane through {0}, {1} and {2}',
    pt: 'o plano por {0}, {1} e {2}',
    es: 'el plano por {0}, {1} y {2}',
  },
});

export const distanceToPlane = defineOperation({
  name: 'distanceToPlane',
  takes: [triple, aPlane],
  solve: ([point, { normal, level }]) =>
    scalarOf(
      divide(absolute(subtract(dot(normal, point), level)), squareRoot(dot(normal, normal))),
    ),
  // Going so far along the normal, one way or the other, reaches the plane.
  check([point, { normal, level }], { plain }) {
    const [start, way] = [doubles(point), doubles(normal)];
    const reaches = (sign: number) => {
      const step = (sign * estimate(plain)) / Math.hypot(...way);
      const height = way.reduce(
        (sum, part, axis) => sum + part * (itemAt(start, axis) + step * part),
        0,
      );
      return isClose(height, estimate(toExpression(level)));
    };
    return [1, -1].some(reaches) && CHECKED.backwards;
  },
  wording: {
    en: 'the distance from {0} to {1}',
    pt: 'a distância de {0} a {1}',
    es: 'la distancia de {0} a {1}',
  },
});

export const centreAndRadius = defineWritten({
  name: 'sphere',
  takes: [unevaluated],
  solve([equation], context) {
    requireInSpace(equation, context);
    if (!sidesOf(equation) || !isPolynomialShape(gapOf(equation)))
      fail('unsupported', 'a sphere is needed');
    const gap = checked(gapOf(equation), context);
    const [, , scale] = coefficientsIn(gap, 'x');
    if (!scale || !isConstant(scale)) return fail('unsupported', 'a sphere is needed');
    const centre = LETTERS.map((name) =>
      divide(coefficientsIn(gap, name)[1] ?? exact(0), multiply(scale, exact(-2))),
    );
    const square = negative(divide(exactly(placed(gapOf(equation), centre), context), scale));
    if (!centre.every(isConstant) || signOf(square) <= 0) fail('unsupported', 'a sphere is needed');
    return { centre, radius: squareRoot(square), scale };
  },
  check([equation], { centre, radius, scale }, context) {
    const offsets = between(
      centre,
      LETTERS.map((name) => variable(name)),
    );
    const rebuilt = multiply(scale, subtract(dot(offsets, offsets), multiply(radius, radius)));
    return givesBack(toExpression(rebuilt), gapOf(equation), context);
  },
  write: ({ centre, radius }, context) =>
    list([
      named(nameOfWord(conicsWords.centre)[context.language], pointOf(centre, context)),
      named(nameOfWord(conicsWords.radius)[context.language], asAsked(radius, context)),
    ]),
  wording: featureWording(w.sphere),
});
