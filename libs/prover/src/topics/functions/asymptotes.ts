import {
  add,
  binary,
  estimate,
  type Expr,
  fail,
  isEqual,
  isZero,
  itemAt,
  list,
  multiply,
  print,
  symbol,
  toExpression,
  variable,
} from '@quaestio/math';
import { asAsked, defineWritten, inARow, named } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { breakpoints } from '../../solving/breakpoints.js';
import { zerosOf } from '../../solving/critical-points.js';
import { CHECKED } from '../../steps/checks.js';
import { exactly } from '../../values/evaluation.js';
import { distinctValues } from '../../values/members.js';
import type { FunctionOfOne } from '../../values/value.js';
import type { Word } from '../../words/word.js';
import {
  APPROACHED,
  type Infinite,
  isInfinite,
  tendencyAt,
  tendencyShown,
} from '../calculus/tendency.js';
import { featureWording } from '../features/frames.js';
import { graphedFunction } from './graphed.js';
import { isPolynomial, isRatioOfPolynomials, SAMPLE_POINTS, stretchesOfGraph } from './shape.js';
import { NONE } from './trends.js';
import { w } from './words.js';

type Finder = (given: FunctionOfOne, context: Context) => Expr[];

const vertical: Finder = (given, context) => {
  const ends = stretchesOfGraph(given, context, false).stretches.flatMap(({ from, to, heights }) =>
    [from, to].filter((_, index) => isInfinite(itemAt(heights, index))),
  );
  const points = distinctValues(ends.flatMap((end) => (isInfinite(end) ? [] : [end])));
  return points.map((point) => named(given.variable, asAsked(point, context)));
};

/** A ratio of polynomials runs on both ways, whether or not its poles can be found. */
function farEnds(given: FunctionOfOne, context: Context): Infinite[] {
  if (isRatioOfPolynomials(given.plain)) return [-1, 1];
  const { stretches } = stretchesOfGraph(given, context, false);
  return stretches.flatMap(({ from, to }) => [from, to]).filter(isInfinite);
}

/** The lines that the graph nears at either end: the level ones, or the others. */
const towardsInfinity =
  (isLevel: boolean): Finder =>
  (given, context) => {
    const { plain, variable: name } = given;
    const lines = farEnds(given, context).flatMap((point) => {
      const limitOf = (formula: Expr) => tendencyAt(formula, name, { point, side: 1 }, context);
      const height = limitOf(plain);
      if (!isInfinite(height)) return isLevel ? [height] : [];
      const slope = isLevel ? 1 : limitOf(binary(plain, '/', symbol(name)));
      if (isInfinite(slope) || isZero(slope)) return [];
      const rising = multiply(slope, variable(name));
      const intercept = limitOf(binary(plain, '-', toExpression(rising)));
      return isInfinite(intercept) ? [] : [add(rising, intercept)];
    });
    if (lines.some((line) => isEqual(line, exactly(plain, context))))
      fail('unsupported', 'the graph is a line itself');
    return distinctValues(lines).map((line) => named('y', asAsked(line, context)));
  };

function asymptotesBy(word: Word, ...finders: Finder[]) {
  return defineWritten({
    name: word.name,
    takes: [graphedFunction],
    solve: ([given], context) => finders.flatMap((find) => find(given, context)),
    // Each limit was confirmed numerically. What is left is whether the graph leaps anywhere else.
    check([{ plain, variable: name }], _, context) {
      if (!finders.includes(vertical) && isRatioOfPolynomials(plain)) return APPROACHED;
      const known = zerosOf(breakpoints(plain), name, context).map((point) =>
        estimate(toExpression(point)),
      );
      const keepsSign = (part: Expr) =>
        SAMPLE_POINTS.slice(1).every((high, index) => {
          const low = itemAt(SAMPLE_POINTS, index);
          const changes = estimate(part, { [name]: low }) * estimate(part, { [name]: high }) < 0;
          return !changes || known.some((point) => low <= point && point <= high);
        });
      return breakpoints(plain).every(keepsSign) && CHECKED.signs;
    },
    write: (lines, context) => inARow(lines, NONE, context),
    arrangement: 'set',
    wording: featureWording(word),
  });
}

export const allAsymptotes = asymptotesBy(
  w.everyAsymptote,
  vertical,
  towardsInfinity(true),
  towardsInfinity(false),
);

export const ASYMPTOTE_FEATURES = {
  verticalAsymptotes: asymptotesBy(w.verticalAsymptotes, vertical),
  horizontalAsymptotes: asymptotesBy(w.horizontalAsymptotes, towardsInfinity(true)),
  slantAsymptotes: asymptotesBy(w.slantAsymptotes, towardsInfinity(false)),
  uprightAsymptotes: asymptotesBy(w.uprightAsymptotes, vertical, towardsInfinity(true)),
};

export const endBehaviour = defineWritten({
  name: 'endBehaviour',
  takes: [graphedFunction],
  solve: ([{ plain, variable: name }], context) =>
    ([-1, 1] as const).map((point) => ({
      name,
      point,
      limit: tendencyAt(plain, name, { point, side: 1 }, context),
    })),
  check: ([{ plain }]) => isPolynomial(plain) && APPROACHED,
  write: (ends) =>
    list(
      ends.map(({ name, point, limit }) =>
        symbol(`${name} → ${print(tendencyShown(point))}: y → ${print(tendencyShown(limit))}`),
      ),
    ),
  wording: featureWording(w.endBehaviour),
});
