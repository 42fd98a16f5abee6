// Questions on two lines, or on a line and a point.

import type { Expr } from '@quaestio/math';
import { ask, askValue } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { either, lookUp, optional, type Parser, shared, table } from '../../grammar/parser.js';
import { findings } from '../../grammar/reply.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import { conjuncts, isEquation, sidesOf } from '../../values/terms.js';
import { satisfies } from '../equations/operations.js';
import { ifAny } from '../features/frames.js';
import { shownLine, shownPoint } from './equation-questions.js';
import {
  parallelOrPerpendicular,
  parallelSlope,
  perpendicularSlope,
  relativePosition,
  whetherParallel,
  whetherPerpendicular,
} from './pairs.js';
import {
  areCollinear,
  crossingPoint,
  distanceToLine,
  reflectionInLine,
  reflectionInPoint,
} from './points.js';
import { w } from './words.js';

type OfTwo = (first: Expr, second: Expr) => Expr;

const twoLines: Parser<[Expr, Expr]> = shared(() =>
  rule(
    [
      maybe('the?', 'following?'),
      perhaps(w.lines, 'following?', ':?'),
      shownLine,
      ['and', ',', ';'],
      shownLine,
    ],
    (a, b): [Expr, Expr] => [a, b],
  ),
);

const byEquations = perhaps(phrase(common.definedBy, 'the', 'equation', 'following?'));
const theLines = phrase(maybe(['this', 'each']), 'following?', w.lines, 'following?', byEquations);

/** "parallel", "parallel, perpendicular or neither". */
const comparison = (): Parser<OfTwo> =>
  either<OfTwo>(
    table(w, { parallel: whetherParallel, perpendicular: whetherPerpendicular }),
    rule(
      [w.parallel, ',?', w.perpendicular, ',?', common.or, w.neither],
      () => parallelOrPerpendicular,
    ),
  );

const onTwoLines =
  (operation: OfTwo): Instruction =>
  (item) => {
    const [first, second, ...others] = conjuncts(item);
    return first && second && others.length === 0 && [first, second].every(isEquation)
      ? askValue(operation(first, second))
      : undefined;
  };

const ofLines = (): Parser<OfTwo> => table(w, { relativePosition, crossingPoint });

export function offersOnPairs(): Offer[] {
  // Slopes are what the coefficients are compared for.
  const whether = phrase(
    { parse: optional(phrase(common.use, 'the?', w.bySlopes, common.inOrderTo).parse) },
    common.whether,
  );
  const asks = [request, w.study] as const;
  const orNone = phrase('.', w.otherwise, ',?', common.find, w.thereIsNo, w.crossingPoint);
  const between = ['of', common.between] as const;
  const line = rule(
    [
      'the?',
      'a?',
      w.line,
      table(w, { parallelTo: parallelSlope, perpendicularTo: perpendicularSlope }),
    ],
    itself,
  );
  const points = rule(
    [maybe('the?'), repeated(shownPoint, [',', 'and'])],
    ([a, b, c, ...others]) =>
      a && b && c && others.length === 0 ? areCollinear(a, b, c) : undefined,
  );
  return [
    findings(
      w.parallel,
      w.perpendicular,
      w.notParallel,
      w.notPerpendicular,
      w.neither,
      w.intersecting,
      w.coincident,
    ),

    slots.instruction.add(
      rule([whether, theLines, 'is', comparison()], onTwoLines),
      rule([asks, 'the', ofLines(), between, theLines, ifAny, perhaps(orNone)], onTwoLines),
      rule(
        [request, 'the', w.slope, 'of', line, ['this', 'each'], 'following?', w.line],
        (of): Instruction =>
          (item) =>
            sidesOf(item) && askValue(of(item)),
      ),
    ),
    slots.asking.add(
      rule([whether, twoLines, 'is', comparison()], (lines, compare) =>
        askValue(compare(...lines)),
      ),
      rule([common.isIt, twoLines, comparison()], (lines, compare) => askValue(compare(...lines))),
      rule([common.isIt, comparison(), twoLines], (compare, lines) => askValue(compare(...lines))),
      rule([asks, 'the', ofLines(), between, twoLines], (of, lines) => askValue(of(...lines))),
      rule([common.whether, points, 'is', w.collinear], (fact) => [ask('decide', fact)]),
      rule([[common.whether, common.isIt], shownPoint, w.liesOn, shownLine], (point, line) => [
        ask('decide', satisfies(point, line)),
      ]),
      rule([common.isIt, points, w.collinear], (fact) => [ask('decide', fact)]),
      rule([{ parse: optional(lookUp(common.whether)) }, 'is', w.collinear, points], (fact) => [
        ask('decide', fact),
      ]),
    ),
    slots.subject.add(
      rule(['the', w.slope, 'of', line, shownLine], (of, given) => of(given)),
      rule(
        ['the', w.distance, [common.from, common.between], shownPoint, ['to', 'and'], shownLine],
        distanceToLine,
      ),
      rule(['the', w.mirrorImage, 'of', shownPoint, w.across, shownPoint], reflectionInPoint),
      rule(['the', w.mirrorImage, 'of', shownPoint, w.across, shownLine], reflectionInLine),
    ),
  ];
}
