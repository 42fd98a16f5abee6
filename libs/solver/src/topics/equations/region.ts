import {
  add,
  childrenOf,
  comparisonsOf,
  divide,
  exact,
  type Exact,
  type Expr,
  fail,
  floor,
  isCall,
  isComplex,
  order,
  toExpression,
  unless,
  variablesOf,
} from '@quaestio/verifier/internal';
import { asCall, assuming, type Context } from '../context.js';
import { resolve, resolveGap } from '../resolve.js';
import { betweenAsRelation, holds } from '../truth.js';
import { exactly } from '../values.js';
import { breakpoints } from './domain.js';
import { candidateZeros } from './zeros.js';

export interface Bound {
  value: Exact;
  isIncluded: boolean;
}

/** A missing bound is infinite. A single point has the same value at both ends. */
export interface Interval {
  from?: Bound;
  to?: Bound;
}

/** Is it made of comparisons alone, so that its truth can change only at a zero or a breakpoint? */
export function isComparison(condition: Expr): boolean {
  if (isCall(condition, 'and', 'or', 'not')) return childrenOf(condition).every(isComparison);
  return condition.kind === 'relation' || isCall(condition, 'between', 'real');
}

/** The real values of `name` that meet every condition, as disjoint intervals in ascending order. */
export function regionOf(conditions: readonly Expr[], name: string, context: Context): Interval[] {
  const { working } = context;
  const points = working.quietly(() =>
    zerosOf(
      conditions.flatMap((condition) => boundaryFormulas(condition, context)),
      name,
      context,
    ),
  );
  const isInside = (value: Exact) => {
    const at = assuming(context, name, toExpression(value));
    const verdicts = working.quietly(() => conditions.map((condition) => holds(condition, at)));
    return verdicts.includes(undefined)
      ? fail('unsupported', 'a condition has another unknown')
      : verdicts.every(Boolean);
  };

  const intervals: Interval[] = [];
  let open: Interval | undefined;
  const visit = (
    isMember: boolean,
    boundIfEntering: Bound | undefined,
    boundIfLeaving: Bound | undefined,
  ) => {
    if (isMember && !open) intervals.push((open = { from: boundIfEntering }));
    if (!isMember && open) [open.to, open] = [boundIfLeaving, undefined];
  };
  [...points, undefined].forEach((point, index) => {
    const previous = points[index - 1];
    visit(
      isInside(pointBetween(previous, point)),
      previous && { value: previous, isIncluded: false },
      previous && { value: previous, isIncluded: true },
    );
    if (point)
      visit(
        isInside(point),
        { value: point, isIncluded: true },
        { value: point, isIncluded: false },
      );
  });
  if (points.length > 0)
    working.step(() =>
      working.say(
        'boundaries',
        points.map((point) => `${name} = ${working.show(point)}`).join('; '),
      ),
    );
  working.check('checkedSigns');
  return intervals;
}

/** The real zeros of plain formulas in one unknown, with perhaps a few more, in ascending order. */
export function zerosOf(formulas: readonly Expr[], name: string, context: Context): Exact[] {
  const search = {
    name,
    working: context.working,
    wantsComplex: () => false,
    onInterval: () => undefined,
  };
  const points = formulas.flatMap((formula) => {
    const value = unless(['undefined'], () => exactly(formula, context));
    if (!value) return [];
    if (variablesOf(value).some((other) => other !== name) || isComplex(value)) {
      fail('unsupported', `a condition on ${name} has another unknown`);
    }
    return candidateZeros(value, search);
  });
  return points
    .sort(order)
    .filter((point, index) => index === 0 || order(points[index - 1] ?? point, point) !== 0);
}

function boundaryFormulas(condition: Expr, context: Context): Expr[] {
  const between = asCall(condition, 'between');
  if (between) return boundaryFormulas(betweenAsRelation(between, context), context);
  if (isCall(condition, 'real'))
    return childrenOf(condition).flatMap((part) => breakpoints(resolve(part, context)));
  if (condition.kind !== 'relation')
    return childrenOf(condition).flatMap((part) => boundaryFormulas(part, context));
  return comparisonsOf(condition).flatMap(({ left, right }) => {
    const gap = resolveGap(left, right, context);
    return [gap, ...breakpoints(gap)];
  });
}

function pointBetween(low: Exact | undefined, high: Exact | undefined): Exact {
  if (!low) return exact(high ? floor(high) - 1n : 0n);
  const next = exact(floor(low) + 1n);
  return !high || order(next, high) < 0 ? next : divide(add(low, high), exact(2));
}
