// How a function rises and falls, and what follows from that.

import {
  childrenOf,
  estimate,
  type Exact,
  type Expr,
  fail,
  isBinary,
  isCall,
  itemAt,
  literal,
  mapChildren,
  nodesOf,
  order,
  symbol,
  toExpression,
  unless,
  variablesOf,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { isPolynomialShape } from '../../grammar/labels.js';
import { breakpoints } from '../../solving/breakpoints.js';
import { pointBetween, zerosOf } from '../../solving/critical-points.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { checked, exactly } from '../../values/evaluation.js';
import { at, hasSymbol } from '../../values/terms.js';
import type { Bound, FunctionOfOne, NumberSet, Span } from '../../values/value.js';
import { slopeOf } from '../calculus/slopes.js';
import { isInfinite, orderOfTendencies, type Tendency, tendencyAt } from '../calculus/tendency.js';
import { graphedFunction } from './graphed.js';

/** A stretch on which the function is continuous, and only rises, only falls or stays level. */
export interface Stretch {
  from: Tendency;
  to: Tendency;
  /** What the function tends to at each end. */
  heights: [Tendency, Tendency];
}

export const heightAt = (
  { plain, variable: name }: FunctionOfOne,
  point: Exact,
  context: Context,
) => unless(['undefined'], () => checked(at(plain, name, toExpression(point)), context));

/** The points at which it may break, and its stretches between them. `turns` adds those at which it may turn. */
export function stretchesOfGraph(given: FunctionOfOne, context: Context, turns: boolean) {
  const { plain, variable: name } = given;
  const slope = turns ? [toExpression(slopeOf(exactly(plain, context), name, context))] : [];
  const points = zerosOf([...breakpoints(plain), ...slope], name, context);
  const stretches = [...points, undefined].flatMap((high, index): Stretch[] => {
    const low = points[index - 1];
    if (!heightAt(given, pointBetween(low, high), context)) return [];
    const [from, to] = [low ?? -1, high ?? 1] as const;
    const towards = (point: Tendency, side: 1 | -1) =>
      tendencyAt(plain, name, { point, side }, context);
    return [{ from, to, heights: [towards(from, 1), towards(to, -1)] }];
  });
  return { points, stretches };
}

function joined(spans: Span[]): Span[] {
  const start = ({ from }: Span) => from?.value ?? -1;
  const sorted = spans.toSorted(
    (a, b) =>
      orderOfTendencies(start(a), start(b)) ||
      Number(b.from?.isIncluded) - Number(a.from?.isIncluded) ||
      0,
  );
  const result: Span[] = [];
  for (const span of sorted) {
    const last = result.at(-1);
    const overlap = last ? orderOfTendencies(last.to?.value ?? 1, start(span)) : -1;
    if (!last || overlap < 0 || (overlap === 0 && !last.to?.isIncluded && !span.from?.isIncluded)) {
      result.push({ ...span });
      continue;
    }
    const reach = orderOfTendencies(span.to?.value ?? 1, last.to?.value ?? 1);
    if (reach > 0 || (reach === 0 && span.to?.isIncluded)) last.to = span.to;
  }
  return result;
}

const openEnd = (end: Tendency): Bound | undefined =>
  isInfinite(end) ? undefined : { value: end, isIncluded: false };
const onlyValue = (value: Exact): Span => ({
  from: { value, isIncluded: true },
  to: { value, isIncluded: true },
});

function valuesTaken(given: FunctionOfOne, context: Context): Span[] {
  const { points, stretches } = stretchesOfGraph(given, context, true);
  const between = stretches.map(({ heights }): Span => {
    const [low = 1, high = 1] = heights.toSorted(orderOfTendencies);
    return !isInfinite(low) && orderOfTendencies(low, high) === 0
      ? onlyValue(low)
      : { from: openEnd(low), to: openEnd(high) };
  });
  return joined([
    ...between,
    ...points.flatMap((point) => heightAt(given, point, context) ?? []).map(onlyValue),
  ]);
}

/** A sine or cosine of a linear angle swings between −1 and 1. */
function valuesOfWave(
  { plain, variable: name }: FunctionOfOne,
  context: Context,
): Span[] | undefined {
  const [wave, ...others] = nodesOf(plain).filter(
    (node) => isCall(node, 'sin', 'cos') && hasSymbol(node),
  );
  if (!wave || others.length > 0) return undefined;
  const withWaveAt = (height: Expr) => {
    const replace = (node: Expr): Expr => (node === wave ? height : mapChildren(node, replace));
    return checked(replace(plain), context);
  };
  const isLinear = (value: Exact, letter: string) =>
    variablesOf(value).join() === letter && coefficientsIn(value, letter).length === 2;
  if (
    !isLinear(exactly(itemAt(childrenOf(wave), 0), context), name) ||
    !isLinear(withWaveAt(symbol('wave')), 'wave')
  )
    return undefined;
  const [low, high] = [-1, 1].map((height) => withWaveAt(literal(height))).sort(order);
  return (
    low &&
    high && [{ from: { value: low, isIncluded: true }, to: { value: high, isIncluded: true } }]
  );
}

/** Points all along the line, closer together near 0. */
export const SAMPLE_POINTS = Array.from({ length: 400 }, (_, index) =>
  Math.sinh((index - 199.637) / 40),
);

const sizeOfEnd = (bound: Bound | undefined, sign: number) =>
  bound ? estimate(toExpression(bound.value)) : sign * Infinity;

export const rangeOfFunction = defineOperation({
  name: 'rangeOfFunction',
  takes: [graphedFunction],
  solve([given], context): NumberSet {
    const intervals = valuesOfWave(given, context) ?? valuesTaken(given, context);
    if (intervals.length === 0) fail('undefined', 'the formula is defined nowhere');
    return { kind: 'set', members: { kind: 'region', intervals }, unknown: 'y' };
  },
  check([{ plain, variable: name }], { members }) {
    const spans = members.kind === 'region' ? members.intervals : [];
    const ends = spans.map(
      ({ from, to }) => [sizeOfEnd(from, -1) - 1e-9, sizeOfEnd(to, 1) + 1e-9] as const,
    );
    const heights = SAMPLE_POINTS.map((x) => estimate(plain, { [name]: x })).filter(
      Number.isFinite,
    );
    return (
      heights.every((y) => ends.some(([low, high]) => low <= y && y <= high)) &&
      CHECKED.byDefinition
    );
  },
  answer: { prefersIntervals: true },
  wording: { en: 'the range of {0}', pt: 'o conjunto imagem de {0}', es: 'el recorrido de {0}' },
});

export const isPolynomial = (plain: Expr): boolean => !hasSymbol(plain) || isPolynomialShape(plain);

export const isRatioOfPolynomials = (plain: Expr): boolean =>
  isBinary(plain, '/') && childrenOf(plain).every(isPolynomial);
