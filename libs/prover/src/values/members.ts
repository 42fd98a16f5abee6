import {
  constant,
  type Exact,
  type Expr,
  fail,
  isEqual,
  list,
  negate,
  order,
  relation,
  symbol,
  toExpression,
} from '@quaestio/math';
import type { Bound, Members, Span } from './value.js';

export const isSinglePoint = ({ from, to }: Span): boolean =>
  from !== undefined && to !== undefined && isEqual(from.value, to.value);

export function isWithin(value: Exact, { from, to }: Span): boolean {
  const passes = (bound: Bound | undefined, side: number) => {
    const place = bound && Math.sign(order(value, bound.value));
    return place === undefined || place === side || (place === 0 && bound?.isIncluded === true);
  };
  return passes(from, 1) && passes(to, -1);
}

/** Every member of a set that has finitely many. */
export function listed(members: Members): Exact[] {
  if (members.kind === 'finite') return members.values;
  if (members.kind === 'integers') {
    return members.intervals.every(({ from, to }) => from && to)
      ? [...members.walk(1)]
      : fail('unsupported', 'the numbers go on without end');
  }
  return members.intervals.map((span) =>
    span.from && isSinglePoint(span)
      ? span.from.value
      : fail('unsupported', 'there are infinitely many such numbers'),
  );
}

export function* take<Item>(items: Iterable<Item>, count: number): Iterable<Item> {
  if (count <= 0) return;
  for (const item of items) {
    yield item;
    if (--count === 0) return;
  }
}

export const distinctValues = (values: readonly Exact[]): Exact[] =>
  values.filter(
    (value, index) =>
      values.findIndex((other) => value === other || isEqual(value, other)) === index,
  );

/** `[1, ∞)`, or `{2}` for a single point. */
export function asInterval(span: Span, show = toExpression): Expr {
  const { from, to } = span;
  if (from && isSinglePoint(span)) return list([show(from.value)], '{}');
  const ends = [
    from ? show(from.value) : negate(constant('infinity')),
    to ? show(to.value) : constant('infinity'),
  ];
  return list(ends, (from?.isIncluded ? '[' : '(') + (to?.isIncluded ? ']' : ')'));
}

/** `1 ≤ x < 3`. */
export function asInequality(span: Span, name: string, show = toExpression): Expr {
  const { from, to } = span;
  const below = (bound: Bound) => (bound.isIncluded ? '≤' : '<');
  if (from && isSinglePoint(span)) return relation(symbol(name), '=', show(from.value));
  if (from && to) {
    const operands = [show(from.value), symbol(name), show(to.value)];
    return { kind: 'relation', comparators: [below(from), below(to)], operands };
  }
  if (from) return relation(symbol(name), from.isIncluded ? '≥' : '>', show(from.value));
  return to ? relation(symbol(name), below(to), show(to.value)) : asInterval(span);
}
