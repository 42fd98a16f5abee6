// What two lines, or a line and a point, are to each other.

import {
  absolute,
  add,
  binary,
  call,
  divide,
  exact,
  type Exact,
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
import { agree, exactly } from '../../values/evaluation.js';
import { folded, raised } from '../../values/terms.js';
import {
  type Finding,
  type Line,
  scalar,
  scalarOf,
  truth,
  type Tuple,
} from '../../values/value.js';
import type { Word, Worded } from '../../words/word.js';
import {
  aLine,
  determinant,
  isSameLine,
  lineAcross,
  lineJoining,
  middleOf,
  moved,
  passesThrough,
  planePoint,
  type Point,
} from './plane.js';
import { w } from './words.js';

type Position = 'coincident' | 'parallel' | 'perpendicular' | 'oblique';

function positionOf(p: Line, q: Line): Position {
  if (isSameLine(p, q)) return 'coincident';
  if (isEqual(determinant(p, q, ['a', 'b']), exact(0))) return 'parallel';
  return isEqual(add(multiply(p.a, q.a), multiply(p.b, q.b)), exact(0))
    ? 'perpendicular'
    : 'oblique';
}

/** The foot of the perpendicular from a point to a line. */
function footOn({ a, b, c }: Line, [x, y]: Point): Point {
  const gap = subtract(add(multiply(a, x), multiply(b, y)), c);
  const share = divide(gap, add(multiply(a, a), multiply(b, b)));
  return [subtract(x, multiply(a, share)), subtract(y, multiply(b, share))];
}

/** The second route: two points of one line are put into the other, and into the other turned by a right angle. */
function positionByPoints(p: Line, q: Line, context: Context): Position {
  const start = footOn(p, [exact(0), exact(0)]);
  const end = moved(start, p.b, negative(p.a));
  if (passesThrough(q, [start, end], context)) return 'coincident';
  if (passesThrough(lineAcross(q.a, q.b, start), [end], context)) return 'parallel';
  return passesThrough(lineAcross(q.b, negative(q.a), start), [end], context)
    ? 'perpendicular'
    : 'oblique';
}

function comparing(
  name: string,
  answers: Partial<Record<Position, Word>>,
  wording: Worded,
  yes?: Word,
) {
  const answerFor = (position: Position) =>
    answers[position] ?? fail('unsupported', 'the two equations are of the same line');
  return defineOperation({
    name,
    takes: [aLine, aLine],
    solve([p, q]): Finding {
      const word = answerFor(positionOf(p, q));
      const rivals = Object.values(answers).filter((other) => other !== word);
      return { kind: 'finding', word, rivals, affirms: yes && word === yes };
    },
    check: ([p, q], { word }, context) =>
      answerFor(positionByPoints(p, q, context)) === word && CHECKED.bySubstitution,
    wording,
  });
}

// Books disagree on whether a line is parallel to itself.
export const whetherParallel = comparing(
  'whetherParallel',
  { parallel: w.parallel, perpendicular: w.notParallel, oblique: w.notParallel },
  {
    en: 'whether {0} and {1} are parallel',
    pt: 'se {0} e {1} são paralelas',
    es: 'si {0} y {1} son paralelas',
  },
  w.parallel,
);

export const whetherPerpendicular = comparing(
  'whetherPerpendicular',
  {
    perpendicular: w.perpendicular,
    parallel: w.notPerpendicular,
    coincident: w.notPerpendicular,
    oblique: w.notPerpendicular,
  },
  {
    en: 'whether {0} and {1} are perpendicular',
    pt: 'se {0} e {1} são perpendiculares',
    es: 'si {0} y {1} son perpendiculares',
  },
  w.perpendicular,
);

export const parallelOrPerpendicular = comparing(
  'parallelOrPerpendicular',
  { parallel: w.parallel, perpendicular: w.perpendicular, oblique: w.neither },
  {
    en: 'whether {0} and {1} are parallel or perpendicular',
    pt: 'se {0} e {1} são paralelas ou perpendiculares',
    es: 'si {0} y {1} son paralelas o perpendiculares',
  },
);

export const relativePosition = comparing(
  'relativePosition',
  {
    coincident: w.coincident,
    parallel: w.parallel,
    perpendicular: w.intersecting,
    oblique: w.intersecting,
  },
  {
    en: 'the relative position of {0} and {1}',
    pt: 'a posição relativa de {0} e {1}',
    es: 'la posición relativa de {0} y {1}',
  },
);

export const kindOfSystem = comparing(
  'kindOfSystem',
  {
    coincident: w.indeterminate,
    parallel: w.inconsistent,
    perpendicular: w.determinate,
    oblique: w.determinate,
  },
  {
    en: 'the kind of system {0}; {1}',
    pt: 'o tipo do sistema {0}; {1}',
    es: 'el tipo del sistema {0}; {1}',
  },
);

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

function slopeOf(
  name: string,
  turn: (line: Line) => [rise: Exact, run: Exact],
  position: Position,
  wording: Worded,
) {
  return defineOperation({
    name,
    takes: [aLine],
    solve([line]) {
      const [rise, run] = turn(line);
      return isZero(run)
        ? fail('undefined', 'a vertical line has no slope')
        : scalarOf(divide(rise, run));
    },
    check([line], { plain }, context) {
      const offLine = moved(footOn(line, [exact(0), exact(0)]), line.a, line.b);
      const other = lineAcross(exactly(plain, context), exact(-1), offLine);
      return positionByPoints(line, other, context) === position && CHECKED.bySubstitution;
    },
    wording,
  });
}

export const parallelSlope = slopeOf('parallelSlope', ({ a, b }) => [negative(a), b], 'parallel', {
  en: 'the slope of a line parallel to {0}',
  pt: 'o coeficiente angular de uma reta paralela a {0}',
  es: 'la pendiente de una recta paralela a {0}',
});

export const perpendicularSlope = slopeOf(
  'perpendicularSlope',
  ({ a, b }) => [b, a],
  'perpendicular',
  {
    en: 'the slope of a line perpendicular to {0}',
    pt: 'o coeficiente angular de uma reta perpendicular a {0}',
    es: 'la pendiente de una recta perpendicular a {0}',
  },
);
