// Where a rational function levels out, bends the other way, or is largest. It has no corners to miss.

import {
  estimate,
  type Exact,
  exact,
  fail,
  isZero,
  itemAt,
  order,
  toExpression,
} from '@quaestio/math';
import { asAsked, defineWritten, inARow, named, pointOf } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { zerosOf } from '../../solving/critical-points.js';
import { CHECKED } from '../../steps/checks.js';
import { exactly } from '../../values/evaluation.js';
import { type FunctionOfOne, scalarOf } from '../../values/value.js';
import { inEachLanguage, nameOfWord, type Word } from '../../words/word.js';
import { isSlopeOf, slopeOf } from '../calculus/slopes.js';
import { featureWording } from '../features/frames.js';
import { real } from '../lines/plane.js';
import { graphedFunction } from './graphed.js';
import { heightAt, isPolynomial, isRatioOfPolynomials, stretchesOfGraph } from './shape.js';
import { confirmsTrends, junctionsOf, NONE, trendOf } from './trends.js';
import { w } from './words.js';

const SAMPLES = 200;

const smoothFunction: Taker<FunctionOfOne> = (term, context) => {
  const given = graphedFunction(term, context);
  return isPolynomial(given.plain) || isRatioOfPolynomials(given.plain)
    ? given
    : fail('unsupported', 'only a polynomial or a ratio of two is covered');
};

function derived(given: FunctionOfOne, context: Context): FunctionOfOne {
  const slope = slopeOf(exactly(given.plain, context), given.variable, context);
  return isZero(slope)
    ? fail('unsupported', 'the function is level')
    : { ...given, plain: toExpression(slope) };
}

const levelPoints = (given: FunctionOfOne, context: Context): Exact[] =>
  zerosOf([derived(given, context).plain], given.variable, context).filter(
    (point) =>
      heightAt(given, point, context) &&
      isZero(heightAt(derived(given, context), point, context) ?? exact(1)),
  );

export const criticalPoints = defineWritten({
  name: 'criticalPoints',
  takes: [smoothFunction],
  solve: ([given], context) => ({ name: given.variable, points: levelPoints(given, context) }),
  check: ([given], _, context) =>
    isSlopeOf(derived(given, context).plain, given.plain, given.variable, context) &&
    confirmsTrends(given, stretchesOfGraph(given, context, true).stretches),
  write: ({ name, points }, context) =>
    inARow(
      points.map((point) => named(name, asAsked(point, context))),
      NONE,
      context,
    ),
  // Some books give the points of the graph.
  arrangement: 'family',
  wording: featureWording(w.criticalPoints),
});

export const inflectionPoints = defineWritten({
  name: 'inflectionPoints',
  takes: [smoothFunction],
  solve([given], context) {
    const slope = derived(given, context);
    const { stretches } = stretchesOfGraph(slope, context, true);
    const points = junctionsOf(slope, stretches, context).flatMap(({ before, after, point }) => {
      const height = trendOf(before) === -trendOf(after) && heightAt(given, point, context);
      return height ? [pointOf([point, height], context)] : [];
    });
    return { slope, stretches, points };
  },
  check: ([given], { slope, stretches }, context) =>
    isSlopeOf(slope.plain, given.plain, given.variable, context) &&
    confirmsTrends(slope, stretches),
  write: ({ points }, context) => inARow(points, NONE, context),
  arrangement: 'family',
  wording: featureWording(w.inflectionPoints),
});

/** The largest value (`sign` 1) or the smallest on a closed interval: at an end, or where the graph is level. */
function extremeValue(word: Word, sign: 1 | -1) {
  return defineOperation({
    name: word.name,
    takes: [smoothFunction, real, real],
    solve([given, { value: from }, { value: to }], context) {
      if (!isPolynomial(given.plain) || order(from, to) >= 0)
        fail('unsupported', 'a polynomial on an interval is needed');
      const inside = levelPoints(given, context).filter(
        (point) => order(from, point) < 0 && order(point, to) < 0,
      );
      const heights = [from, to, ...inside].flatMap(
        (point) => heightAt(given, point, context) ?? [],
      );
      return scalarOf(
        itemAt(
          heights.toSorted((a, b) => sign * order(b, a)),
          0,
        ),
      );
    },
    check([{ plain, variable: name }, ...ends], result) {
      const [from = NaN, to = NaN] = ends.map((end) => estimate(end.plain));
      const bound = estimate(result.plain);
      const excesses = Array.from(
        { length: SAMPLES + 1 },
        (_, index) =>
          sign * (estimate(plain, { [name]: from + ((to - from) * index) / SAMPLES }) - bound),
      );
      return Math.max(...excesses) <= 1e-9 * (1 + Math.abs(bound)) && CHECKED.numerically;
    },
    wording: inEachLanguage((language) => `${nameOfWord(word)[language]} ({0}, [{1}, {2}])`),
  });
}

export const EXTREME_VALUES = {
  largestValue: extremeValue(w.largestValue, 1),
  smallestValue: extremeValue(w.smallestValue, -1),
};
