import {
  add,
  childrenOf,
  comparisonsOf,
  contains,
  exact,
  type Exact,
  type Expr,
  fail,
  isCall,
  negative,
  rational,
  subtract,
  toExpression,
  unless,
} from '@quaestio/math';
import { assuming, type Context } from '../core/context.js';
import { applies, operationOf } from '../core/operation.js';
import { anyScalar, holds, resolveGap } from '../core/resolve.js';
import { inequalityLesson } from '../lessons/inequalities/lesson.js';
import { CHECKED } from '../steps/checks.js';
import { isWithin } from '../values/members.js';
import { allOf, hasSymbol } from '../values/terms.js';
import type { NumberSet, Span } from '../values/value.js';
import { breakpoints } from './breakpoints.js';
import { spansWhere, zerosOf } from './critical-points.js';
import { isRealNumber } from './realness.js';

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
  const chart = { rule: { name: 'signChart', keeps }, after: { kind: 'value' as const, value } };
  working.taught(
    () => working.step(allOf(conditions), context, () => chart),
    () => inequalityLesson(conditions, name, intervals, context),
  );
  return intervals;
}

const growsSlowly = (formula: Expr) =>
  !contains(
    formula,
    (node) =>
      isCall(node, 'exp') ||
      (node.kind === 'binary' && node.operator === '^' && hasSymbol(node.right)),
  );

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
