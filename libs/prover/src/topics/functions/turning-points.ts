// Where a smooth function levels out, bends the other way, or is largest. It has no corners to miss.

import {
  binary,
  contains,
  estimate,
  exact,
  type Exact,
  type Expr,
  fail,
  isCall,
  isZero,
  itemAt,
  literal,
  order,
  print,
  toExpression,
} from '@quaestio/math';
import { asAsked, defineWritten, inARow, named, pointOf } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { breakpoints, restrictsDomain } from '../../solving/breakpoints.js';
import { zerosOf } from '../../solving/critical-points.js';
import { CHECKED } from '../../steps/checks.js';
import { exactly } from '../../values/evaluation.js';
import { hasSymbol } from '../../values/terms.js';
import { type FunctionOfOne, scalarOf } from '../../values/value.js';
import { inEachLanguage, nameOfWord, type Word } from '../../words/word.js';
import { isSlopeOf, slopeOf } from '../calculus/slopes.js';
import { featureWording } from '../features/frames.js';
import { underNames } from '../features/named-parts.js';
import { real } from '../lines/plane.js';
import { graphedFunction } from './graphed.js';
import { heightAt, stretchesOfGraph } from './shape.js';
import { confirmsTrends, intervalsOfTrend, junctionsOf, NONE, trendOf } from './trends.js';
import { w } from './words.js';

const SAMPLES = 200;

function mayHaveCorner(node: Expr): boolean {
  if (node.kind === 'call') return hasSymbol(node) && !isCall(node, 'exp', 'ln', 'log', 'atan');
  return (
    node.kind === 'binary' &&
    node.operator === '^' &&
    hasSymbol(node.left) &&
    !/^-?\d+$/.test(print(node.right))
  );
}

const smoothFunction: Taker<FunctionOfOne> = (term, context) => {
  const given = graphedFunction(term, context);
  return contains(given.plain, mayHaveCorner)
    ? fail('unsupported', 'the function may have a corner or an end')
    : given;
};

/** The derivative, on no more than the function's own domain. */
function derived(given: FunctionOfOne, context: Context): FunctionOfOne {
  const slope = slopeOf(exactly(given.plain, context), given.variable, context);
  if (isZero(slope)) fail('unsupported', 'the function is level');
  const plain = toExpression(slope);
  const isRestricted = contains(given.plain, restrictsDomain);
  return {
    ...given,
    plain: isRestricted ? binary(plain, '+', binary(literal(0), '*', given.plain)) : plain,
  };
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
      const isWithin = (point: Exact) => order(from, point) <= 0 && order(point, to) <= 0;
      const breaks = zerosOf(breakpoints(given.plain), given.variable, context);
      if (order(from, to) >= 0 || breaks.some(isWithin) || !heightAt(given, from, context))
        fail('unsupported', 'a function that is continuous on an interval is needed');
      const heights = [from, to, ...levelPoints(given, context).filter(isWithin)].flatMap(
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

const largestValue = extremeValue(w.largestValue, 1);
const smallestValue = extremeValue(w.smallestValue, -1);

export const EXTREME_VALUES = {
  largestValue,
  smallestValue,
  extremeValues: (...operands: [Expr, Expr, Expr]) =>
    underNames([
      { name: nameOfWord(w.largestValue), term: largestValue(...operands) },
      { name: nameOfWord(w.smallestValue), term: smallestValue(...operands) },
    ]),
};

const whereSlope = (word: Word, trend: number) =>
  defineWritten({
    name: word.name,
    takes: [smoothFunction],
    solve([given], context) {
      const slope = derived(given, context);
      return { slope, ...stretchesOfGraph(slope, context, true) };
    },
    check: ([given], { slope, stretches }, context) =>
      isSlopeOf(slope.plain, given.plain, given.variable, context) &&
      confirmsTrends(slope, stretches),
    write: ({ slope, stretches }, context) =>
      inARow(intervalsOfTrend(slope, stretches, trend, context), NONE, context),
    arrangement: 'family',
    wording: featureWording(word),
  });

const BENDS = [w.concaveUp, w.concaveDown].map((word, index) => ({
  name: nameOfWord(word),
  of: whereSlope(word, index === 0 ? 1 : -1),
}));

export const concavity = (thing: Expr): Expr =>
  underNames(BENDS.map(({ name, of }) => ({ name, term: of(thing) })));
