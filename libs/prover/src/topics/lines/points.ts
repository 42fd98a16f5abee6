// Where lines meet, and what a point is to a line or to other points.

import {
  absolute,
  add,
  binary,
  call,
  divide,
  fail,
  isEqual,
  isZero,
  itemAt,
  list,
  multiply,
  negative,
  subtract,
  toExpression,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { folded, raised } from '../../values/terms.js';
import { scalar, scalarOf, truth, type Tuple } from '../../values/value.js';
import {
  aLine,
  determinant,
  footOn,
  lineAcross,
  lineJoining,
  middleOf,
  passesThrough,
  planePoint,
  type Point,
} from './plane.js';

const asPoint = (point: Point): Tuple => ({ kind: 'point', parts: point.map(scalarOf) });

const pointIn = ({ parts }: Tuple, context: Context): Point =>
  planePoint(
    list(
      parts.map(({ plain }) => plain),
      '()',
    ),
    context,
  );

export const crossingPoint = defineOperation({
  name: 'crossingPoint',
  takes: [aLine, aLine],
  solve([p, q]) {
    const scale = determinant(p, q, ['a', 'b']);
    if (isZero(scale)) fail('unsupported', 'the lines do not meet at one point');
    return asPoint([
      divide(determinant(p, q, ['c', 'b']), scale),
      divide(determinant(p, q, ['a', 'c']), scale),
    ]);
  },
  check: (lines, point, context) =>
    lines.every((line) => passesThrough(line, [pointIn(point, context)], context)) &&
    CHECKED.bySubstitution,
  wording: {
    en: 'the point where {0} meets {1}',
    pt: 'o ponto de interseção de {0} e {1}',
    es: 'el punto de corte de {0} y {1}',
  },
});

export const distanceToLine = defineOperation({
  name: 'distanceToLine',
  takes: [planePoint, aLine],
  solve([[x, y], { a, b, c }]) {
    const gap = absolute(subtract(add(multiply(a, x), multiply(b, y)), c));
    const size = call('sqrt', toExpression(add(multiply(a, a), multiply(b, b))));
    return scalar(binary(toExpression(gap), '/', size));
  },
  check([point, line], { plain }, context) {
    const foot = footOn(line, point);
    const squares = point.map((part, axis) =>
      raised(toExpression(subtract(part, itemAt(foot, axis))), 2),
    );
    return (
      agree(call('sqrt', folded('+', squares)), plain, context) &&
      passesThrough(line, [foot], context)
    );
  },
  wording: {
    en: 'the distance from {0} to {1}',
    pt: 'a distância de {0} a {1}',
    es: 'la distancia de {0} a {1}',
  },
});

const mirrored = (point: Point, [x, y]: Point) =>
  asPoint([subtract(add(x, x), point[0]), subtract(add(y, y), point[1])]);

export const reflectionInPoint = defineOperation({
  name: 'reflectionInPoint',
  takes: [planePoint, planePoint],
  solve: ([point, centre]) => mirrored(point, centre),
  check: ([point, centre], image, context) =>
    middleOf(point, pointIn(image, context)).every((part, axis) =>
      isEqual(part, itemAt(centre, axis)),
    ) && CHECKED.backwards,
  wording: {
    en: 'the reflection of {0} in {1}',
    pt: 'o simétrico de {0} em relação a {1}',
    es: 'el simétrico de {0} respecto de {1}',
  },
});

export const reflectionInLine = defineOperation({
  name: 'reflectionInLine',
  takes: [planePoint, aLine],
  solve: ([point, line]) => mirrored(point, footOn(line, point)),
  check([point, line], result, context) {
    const image = pointIn(result, context);
    const normal = lineAcross(line.b, negative(line.a), point);
    return (
      passesThrough(normal, [image], context) &&
      passesThrough(line, [middleOf(point, image)], context)
    );
  },
  wording: reflectionInPoint.operation.wording,
});

export const areCollinear = defineOperation({
  name: 'collinear',
  takes: [planePoint, planePoint, planePoint],
  solve([[x, y], [p, q], [r, s]]) {
    const [left, right] = [
      multiply(subtract(p, x), subtract(s, y)),
      multiply(subtract(r, x), subtract(q, y)),
    ];
    return truth(isEqual(left, right));
  },
  check: ([from, to, other], { holds: isOn }, context) =>
    Boolean(passesThrough(lineJoining(from, to), [other], context)) === isOn &&
    CHECKED.bySubstitution,
  wording: {
    en: '{0}, {1} and {2} are collinear',
    pt: '{0}, {1} e {2} estão alinhados',
    es: '{0}, {1} y {2} están alineados',
  },
});
