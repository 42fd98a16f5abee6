import { exact, fail, isEqual, negative, subtract } from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { CHECKED } from '../../steps/checks.js';
import { equationOfLine } from '../../values/lines.js';
import { inNotation } from '../../words/word.js';
import {
  aLine,
  isSameLine,
  lineAcross,
  lineJoining,
  middleOf,
  moved,
  passesThrough,
  planePoint,
  real,
} from './plane.js';
import { lineSolution } from './solution.js';

export const lineThrough = defineOperation({
  name: 'lineThrough',
  takes: [planePoint, planePoint],
  solve: ([from, to]) => lineJoining(from, to),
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

export const lineAlong = defineOperation({
  name: 'lineAlong',
  takes: [planePoint, planePoint],
  solve: ([[right, up], point]) => lineAcross(up, negative(right), point),
  check: ([direction, point], line, context) =>
    passesThrough(line, [point, moved(point, ...direction)], context),
  present: lineSolution,
  wording: {
    en: 'the line with direction {0} through {1}',
    pt: 'a reta de vetor diretor {0} que passa por {1}',
    es: 'la recta de vector director {0} que pasa por {1}',
  },
});

export const bisector = defineOperation({
  name: 'perpendicularBisector',
  takes: [planePoint, planePoint],
  solve: ([from, to]) =>
    lineAcross(subtract(to[0], from[0]), subtract(to[1], from[1]), middleOf(from, to)),
  check([from, to], line, context) {
    // Turning the segment by a right angle about its middle gives a second point.
    const middle = middleOf(from, to);
    const turned = moved(middle, subtract(from[1], to[1]), subtract(to[0], from[0]));
    return passesThrough(line, [middle, turned], context);
  },
  present: lineSolution,
  wording: {
    en: 'the perpendicular bisector of {0} and {1}',
    pt: 'a mediatriz de {0} e {1}',
    es: 'la mediatriz de {0} y {1}',
  },
});

/** A line that is given by its equation, to be written in another form. */
export const givenLine = defineOperation({
  name: 'line',
  takes: [aLine],
  solve: ([line]) => line,
  check: ([given], line, context) =>
    isSameLine(given, aLine(equationOfLine(line), context)) && CHECKED.backwards,
  present: lineSolution,
  wording: inNotation('{0}'),
});
