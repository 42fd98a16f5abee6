import {
  add,
  type Exact,
  exact,
  fail,
  isEqual,
  isZero,
  multiply,
  negative,
  subtract,
} from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import type { Line } from '../../values/value.js';
import { aLine, passesThrough, planePoint, real } from './plane.js';
import { lineSolution } from './solution.js';

/** The line through a point on which a·x + b·y is constant. */
function lineAcross(a: Exact, b: Exact, [x, y]: [Exact, Exact]): Line {
  if (isZero(a) && isZero(b)) fail('undefined', 'one point does not make a line');
  return { kind: 'line', a, b, c: add(multiply(a, x), multiply(b, y)) };
}

const moved = ([x, y]: [Exact, Exact], right: Exact, up: Exact): [Exact, Exact] => [
  add(x, right),
  add(y, up),
];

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
