import {
  call,
  childrenOf,
  constant,
  type DecimalMark,
  type Expr,
  fail,
  isCall,
  isEqual,
  list,
  negate,
  print,
  relation,
  symbol,
  withoutSign,
} from '@quaestio/verifier/internal';
import { nameOf, symbolsIn } from '../topics/context.js';
import { type Bound, type Interval, isComparison, regionOf } from '../topics/equations/region.js';
import { type Style, written } from './number-style.js';
import { type AnswerContext, type Solution, withoutName } from './solution.js';

/** Intervals of real numbers, such as the solutions of an inequality. */
export function regionSolution(
  intervals: Interval[],
  name: string,
  style: Style,
  context: AnswerContext,
): Solution {
  const { working } = context;
  const show = (bound: Bound) => written(bound.value, style);
  const isPoint = ({ from, to }: Interval) => from && to && isEqual(from.value, to.value);

  const asInterval = (interval: Interval): Expr => {
    const { from, to } = interval;
    if (from && isPoint(interval)) return list([show(from)], '{}');
    const ends = [
      from ? show(from) : negate(constant('infinity')),
      to ? show(to) : constant('infinity'),
    ];
    return list(ends, (from?.isIncluded ? '[' : '(') + (to?.isIncluded ? ']' : ')'));
  };
  const asInequality = (interval: Interval): Expr => {
    const { from, to } = interval;
    const below = (bound: Bound) => (bound.isIncluded ? '≤' : '<');
    if (from && isPoint(interval)) return relation(symbol(name), '=', show(from));
    if (from && to)
      return {
        kind: 'relation',
        comparators: [below(from), below(to)],
        operands: [show(from), symbol(name), show(to)],
      };
    if (from) return relation(symbol(name), from.isIncluded ? '≥' : '>', show(from));
    return to ? relation(symbol(name), below(to), show(to)) : asInterval(interval);
  };

  return {
    text(mark: DecimalMark) {
      const [first] = intervals;
      if (!first) return working.say('noSolution');
      if (style.intervals) return print(call('union', ...intervals.map(asInterval)), mark);
      if (!first.from && !first.to) return working.say('allReals');
      return intervals
        .map((interval) => print(asInequality(interval), mark))
        .join(` ${working.say('or')} `);
    },
    judge(candidate) {
      const condition = asCondition(
        withoutName(candidate, (left) => /^[SVD]$/.test(nameOf(left))),
        name,
      );
      if (!isComparison(condition) || symbolsIn(condition, context).some((other) => other !== name))
        return 'unread';
      const offered = regionOf([condition], name, { ...context, known: new Map() });
      const isSame =
        offered.length === intervals.length &&
        offered.every((interval, index) => isSameInterval(interval, intervals[index]));
      // "x > 6" may be offered as something that follows from the solution, rather than as all of it.
      return isSame ? 'match' : 'near';
    },
  };
}

function isSameInterval(a: Interval, b: Interval | undefined): boolean {
  const isSameBound = (p: Bound | undefined, q: Bound | undefined) =>
    p && q ? p.isIncluded === q.isIncluded && isEqual(p.value, q.value) : p === q;
  return b !== undefined && isSameBound(a.from, b.from) && isSameBound(a.to, b.to);
}

/** Any way of writing a set of reals, as a condition on `name`. */
function asCondition(set: Expr, name: string): Expr {
  const parts = () => childrenOf(set).map((part) => asCondition(part, name));
  const x = symbol(name);
  if (isCall(set, 'allReals')) return call('and');
  if (isCall(set, 'or', 'union')) return call('or', ...parts());
  if (set.kind === 'relation') {
    const [left, right] = set.operands;
    return set.comparators[0] === '∈' && left && right && nameOf(left) === name
      ? asCondition(right, name)
      : set;
  }
  // A lone number may be offered as one of the solutions, rather than as all of them.
  if (set.kind !== 'list') return isComparison(set) ? set : fail('notation', 'a set is needed');
  if (set.brackets === '{}') return call('or', ...set.items.map((item) => relation(x, '=', item)));
  if (set.brackets === '') return fail('notation', 'a list of conditions may mean "and" or "or"');

  const [from, to, ...rest] = set.items;
  if (!from || !to || rest.length > 0) return fail('notation', 'an interval has two ends');
  const isInfinite = (end: Expr) => {
    const size = withoutSign(end);
    return size.kind === 'constant' && size.name === 'infinity';
  };
  if ((isInfinite(from) && from.kind !== 'negate') || (isInfinite(to) && to.kind === 'negate'))
    return call('or');
  return call(
    'and',
    ...(isInfinite(from) ? [] : [relation(from, set.brackets.startsWith('[') ? '≤' : '<', x)]),
    ...(isInfinite(to) ? [] : [relation(x, set.brackets.endsWith(']') ? '≤' : '<', to)]),
  );
}
