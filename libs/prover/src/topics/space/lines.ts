// A line by a point and a direction, in the plane or in space.

import {
  childrenOf,
  estimate,
  type Exact,
  type Expr,
  fail,
  isZero,
  itemAt,
  list,
  multiply,
  subtract,
  toExpression,
  variable,
} from '@quaestio/math';
import { defineWritten, named, signedSum } from '../../answers/as-written.js';
import { CHECKED } from '../../steps/checks.js';
import { aVector, doubles, isClose } from '../linear-algebra/vectors.js';

function parametric(point: Exact[], direction: Exact[]): Expr {
  if (point.length !== direction.length || point.length > 3 || direction.every(isZero))
    fail('undefined', 'the givens fix no line');
  const along = (start: Exact, axis: number) => {
    const terms = [start, multiply(itemAt(direction, axis), variable('t'))];
    return signedSum(terms.filter((term) => !isZero(term)).map(toExpression));
  };
  return list(point.map((start, axis) => named('xyz'.charAt(axis), along(start, axis))));
}

/** The second route: the line is at each point when t is its place in the list. */
const reaches = (line: Expr, points: number[][]) =>
  points.every((point, t) =>
    childrenOf(line).every((row, axis) =>
      isClose(estimate(itemAt(childrenOf(row), 1), { t }), itemAt(point, axis)),
    ),
  ) && CHECKED.bySubstitution;

export const parametricThrough = defineWritten({
  name: 'parametricThrough',
  takes: [aVector, aVector],
  solve: ([from, to]) =>
    parametric(
      from,
      to.map((part, axis) => subtract(part, itemAt(from, axis))),
    ),
  check: (points, line) => reaches(line, points.map(doubles)),
  write: (line) => line,
  arrangement: 'family',
  wording: {
    en: 'the line through {0} and {1}',
    pt: 'a reta por {0} e {1}',
    es: 'la recta por {0} y {1}',
  },
});

export const parametricAlong = defineWritten({
  name: 'parametricAlong',
  takes: [aVector, aVector],
  solve: ([point, direction]) => parametric(point, direction),
  check: ([point, direction], line) =>
    reaches(line, [
      doubles(point),
      doubles(point).map((part, axis) => part + itemAt(doubles(direction), axis)),
    ]),
  write: (line) => line,
  arrangement: 'family',
  wording: {
    en: 'the line through {0} along {1}',
    pt: 'a reta por {0} com direção {1}',
    es: 'la recta por {0} con dirección {1}',
  },
});
