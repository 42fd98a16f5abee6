import {
  add,
  childrenOf,
  comparisonsOf,
  contains,
  divide,
  exact,
  type Exact,
  type Expr,
  fail,
  floor,
  isCall,
  isComplex,
  negative,
  order,
  rational,
  subtract,
  toExpression,
  unless,
  variablesOf,
} from '@quaestio/math';
import { assuming, type Context } from '../core/context.js';
import { applies, operationOf } from '../core/operation.js';
import { anyScalar, holds, resolveGap } from '../core/resolve.js';
import { CHECKED } from '../steps/checks.js';
import { type Assumptions, exactly } from '../values/evaluation.js';
import { isWithin } from '../values/members.js';
import { allOf, hasSymbol } from '../values/terms.js';
import type { NumberSet, Span } from '../values/value.js';
import { breakpoints } from './breakpoints.js';
import { isRealNumber } from './realness.js';
import { candidateZeros } from './zeros.js';

const NEARBY = exact(rational(1, 997));
const FAR = exact(100_003);

/** Is it made of comparisons alone, so that its truth can change only at a zero or a breakpoint? */
export function isComparison(condition: Expr): boolean {
  if (isCall(condition, 'and', 'or', 'not')) return childrenOf(condition).every(isComparison);
  return (
    condition.kind === 'relation' ||
    applies(condition, isRealNumber) ||
    operationOf(condition)?.condition?.asComparison !== undefined
  );
}

/** The real values of `name` that meet every condition, as disjoint intervals in ascending order. */
export function regionOf(conditions: readonly Expr[], name: string, context: Context): Span[] {
  const { working } = context;
  if (context.domain === 'complex')
    fail('unsupported', 'a region of the complex plane is not covered');
  const isInside = (value: Exact) => {
    const there = assuming(context, name, toExpression(value));
    const verdicts = working.quietly(() => conditions.map((condition) => holds(condition, there)));
    return verdicts.includes(undefined)
      ? fail('unsupported', 'a condition has another unknown')
      : verdicts.every(Boolean);
  };
  const formulas = working.quietly(() =>
    conditions.flatMap((one) => boundaryFormulas(one, context)),
  );
  const points = zerosOf(formulas, name, context);
  const intervals = spansWhere(isInside, points);

  // Points that played no part in finding the intervals must fall in or out as they say.
  const isConfirmed = (probe: Exact) =>
    unless(['unsupported', 'budget'], () => isInside(probe)) !==
    !intervals.some((span) => isWithin(probe, span));
  const probes = points.flatMap((point) => [subtract(point, NEARBY), add(point, NEARBY)]);
  const far = formulas.every(growsSlowly) ? [FAR, negative(FAR)] : [];
  const keeps = () => [...probes, ...far].every(isConfirmed) && CHECKED.signs;
  const value: NumberSet = { kind: 'set', members: { kind: 'region', intervals } };
  working.step(allOf(conditions), context, () => ({
    rule: { name: 'signChart', keeps },
    after: { kind: 'value', value },
  }));
  return intervals;
}

const growsSlowly = (formula: Expr) =>
  !contains(
    formula,
    (node) =>
      isCall(node, 'exp') ||
      (node.kind === 'binary' && node.operator === '^' && hasSymbol(node.right)),
  );

/** Tests each point, and one value in each gap between them. */
function spansWhere(isInside: (value: Exact) => boolean, points: Exact[]): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  const visit = (isMember: boolean, edge: Exact | undefined, isAtEdge: boolean) => {
    const bound = edge && { value: edge, isIncluded: isMember === isAtEdge };
    if (isMember && !open) spans.push((open = { from: bound }));
    if (!isMember && open) [open.to, open] = [bound, undefined];
  };
  [...points, undefined].forEach((point, index) => {
    const previous = points[index - 1];
    visit(isInside(pointBetween(previous, point)), previous, false);
    if (point) visit(isInside(point), point, true);
  });
  return spans;
}

/** The real zeros of plain formulas in one unknown, with perhaps a few more, in ascending order. */
export function zerosOf(
  formulas: readonly Expr[],
  name: string,
  assumptions: Assumptions,
): Exact[] {
  const search = { name, wantsComplex: () => false, onInterval: () => undefined };
  const points = formulas.flatMap((formula) => {
    const value = unless(['undefined'], () => exactly(formula, assumptions));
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
  const parts = childrenOf(condition);
  const comparison = operationOf(condition)?.condition?.asComparison?.(parts, context);
  if (comparison) return boundaryFormulas(comparison, context);
  if (applies(condition, isRealNumber)) {
    return parts.flatMap((part) => breakpoints(anyScalar(part, context).plain));
  }
  if (condition.kind !== 'relation')
    return parts.flatMap((part) => boundaryFormulas(part, context));
  return comparisonsOf(condition).flatMap(({ left, right }) => {
    const gap = resolveGap(left, right, context);
    return [gap, ...breakpoints(gap)];
  });
}

export function pointBetween(low: Exact | undefined, high: Exact | undefined): Exact {
  if (!low) return exact(high ? floor(high) - 1n : 0n);
  const next = exact(floor(low) + 1n);
  return !high || order(next, high) < 0 ? next : divide(add(low, high), exact(2));
}
