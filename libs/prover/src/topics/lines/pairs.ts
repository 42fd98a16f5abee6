// How the directions of two lines compare.

import {
  add,
  divide,
  exact,
  type Exact,
  fail,
  isEqual,
  isZero,
  multiply,
  negative,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { CHECKED } from '../../steps/checks.js';
import { exactly } from '../../values/evaluation.js';
import { type Finding, type Line, scalarOf } from '../../values/value.js';
import type { Word, Worded } from '../../words/word.js';
import {
  aLine,
  determinant,
  footOn,
  isSameLine,
  lineAcross,
  moved,
  passesThrough,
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
