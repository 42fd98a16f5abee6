import {
  add,
  divide,
  exact,
  type Exact,
  type Expr,
  fail,
  floor,
  isComplex,
  order,
  unless,
  variablesOf,
} from '@quaestio/math';
import { type Assumptions, exactly } from '../values/evaluation.js';
import type { Span } from '../values/value.js';
import { candidateZeros } from './zeros.js';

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

export function pointBetween(low: Exact | undefined, high: Exact | undefined): Exact {
  if (!low) return exact(high ? floor(high) - 1n : 0n);
  const next = exact(floor(low) + 1n);
  return !high || order(next, high) < 0 ? next : divide(add(low, high), exact(2));
}

/** Tests each point, and one value in each gap between them. */
export function spansWhere(isInside: (value: Exact) => boolean, points: Exact[]): Span[] {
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
