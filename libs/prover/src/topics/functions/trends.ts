import { estimate, type Expr, fail, isEqual, itemAt, list } from '@quaestio/math';
import { defineWritten, inARow, pointOf } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import type { FunctionOfOne } from '../../values/value.js';
import type { Word, Worded } from '../../words/word.js';
import {
  isInfinite,
  orderOfTendencies,
  sizeOfTendency,
  type Tendency,
  tendencyShown,
} from '../calculus/tendency.js';
import { featureWording } from '../features/frames.js';
import { graphedFunction } from './graphed.js';
import { heightAt, SAMPLE_POINTS, type Stretch, stretchesOfGraph } from './shape.js';
import { w } from './words.js';

export const trendOf = ({ heights: [start, end] }: Stretch) =>
  Math.sign(orderOfTendencies(end, start));

/** The second route: at sample points the slope has the sign of its stretch. */
export function confirmsTrends(
  { plain, variable: name }: FunctionOfOne,
  stretches: Stretch[],
): Check {
  const followsTrend = (stretch: Stretch) =>
    SAMPLE_POINTS.filter(
      (x) => sizeOfTendency(stretch.from) < x && x + 1e-4 < sizeOfTendency(stretch.to),
    ).every(
      (x) =>
        !(
          (estimate(plain, { [name]: x + 1e-4 }) - estimate(plain, { [name]: x })) *
            trendOf(stretch) <
          -1e-12
        ),
    );
  return stretches.every(followsTrend) && CHECKED.signs;
}

/** Pairs of neighbouring stretches that meet at a point of the graph. */
export function junctionsOf(given: FunctionOfOne, stretches: Stretch[], context: Context) {
  return stretches.slice(1).flatMap((after, index) => {
    const [before, point] = [itemAt(stretches, index), after.from];
    const height =
      !isInfinite(point) &&
      orderOfTendencies(before.to, point) === 0 &&
      heightAt(given, point, context);
    return height ? [{ before, after, point, height }] : [];
  });
}

function trendFeature(
  word: Word,
  show: (given: FunctionOfOne, stretches: Stretch[], context: Context) => Expr[],
) {
  return defineWritten({
    name: word.name,
    takes: [graphedFunction],
    solve: ([given], context) => ({ given, ...stretchesOfGraph(given, context, true) }),
    check: ([given], { stretches }) => confirmsTrends(given, stretches),
    write: ({ given, stretches }, context) =>
      inARow(show(given, stretches, context), NONE, context),
    // Books differ on whether an interval holds its ends, and on whether an extremum is a point or a value.
    arrangement: 'family',
    wording: featureWording(word),
  });
}

export const NONE: Worded = { en: 'none', pt: 'não há', es: 'no hay' };

/** The longest open intervals on which it rises (`trend` 1) or falls. */
export function intervalsOfTrend(
  given: FunctionOfOne,
  stretches: Stretch[],
  trend: number,
  context: Context,
): Expr[] {
  const joints = junctionsOf(given, stretches, context).filter(
    ({ before, after }) => trendOf(before) === trendOf(after),
  );
  const own = stretches.filter((stretch) => trendOf(stretch) === trend);
  const starts = own.filter((stretch) => !joints.some(({ after }) => after === stretch));
  const ends = own.filter((stretch) => !joints.some(({ before }) => before === stretch));
  return starts.map(({ from }, index) =>
    list([from, itemAt(ends, index).to].map(tendencyShown), '()'),
  );
}

const whereTrendIs = (word: Word, trend: number) =>
  trendFeature(word, (given, stretches, context) =>
    intervalsOfTrend(given, stretches, trend, context),
  );

const whereTrendTurns = (word: Word, trend: number) =>
  trendFeature(word, (given, stretches, context) => {
    if (stretches.some((stretch) => trendOf(stretch) === 0))
      fail('unsupported', 'the function is level in places');
    const junctions = junctionsOf(given, stretches, context);
    const isClosedEnd = (end: Tendency) =>
      !isInfinite(end) &&
      heightAt(given, end, context) &&
      !junctions.some(({ point }) => isEqual(point, end));
    if (stretches.some(({ from, to }) => [from, to].some(isClosedEnd)))
      fail('unsupported', 'an end of the domain may count as a local extremum or not');
    return junctions
      .filter(({ before, after }) => trendOf(before) === trend && trendOf(after) === -trend)
      .map(({ point, height }) => pointOf([point, height], context));
  });

export const TREND_FEATURES = {
  increasing: whereTrendIs(w.increasing, 1),
  decreasing: whereTrendIs(w.decreasing, -1),
  localMaxima: whereTrendTurns(w.localMaxima, 1),
  localMinima: whereTrendTurns(w.localMinima, -1),
};

export const overallTrend = defineOperation({
  name: 'overallTrend',
  takes: [graphedFunction],
  solve([given], context) {
    const { stretches } = stretchesOfGraph(given, context, true);
    const [trend, ...others] = new Set(stretches.map(trendOf));
    if (
      !trend ||
      others.length > 0 ||
      junctionsOf(given, stretches, context).length < stretches.length - 1
    )
      fail('unsupported', 'the function neither only rises nor only falls');
    return {
      kind: 'finding' as const,
      word: trend > 0 ? w.rising : w.falling,
      rivals: [],
      stretches,
    };
  },
  check: ([given], { stretches }) => confirmsTrends(given, stretches),
  wording: { en: 'the trend of {0}', pt: 'a variação de {0}', es: 'la tendencia de {0}' },
});
