import {
  call,
  childrenOf,
  comparisonsOf,
  contains,
  type Exact,
  type Expr,
  fail,
  isCall,
  isEqual,
  itemAt,
  print,
  relation,
  symbol,
  withoutSign,
} from '@quaestio/math';
import { type Context, symbolsIn } from '../core/context.js';
import { applies } from '../core/operation.js';
import type { Solution } from '../core/solution.js';
import { isComparison, regionOf } from '../solving/region.js';
import { asInequality, asInterval } from '../values/members.js';
import { isConstantNamed, nameOf } from '../values/terms.js';
import type { Bound, Span } from '../values/value.js';
import { MESSAGES } from '../words/messages.js';
import { REPLIES, withoutName } from './candidates.js';
import { isFinished } from './finished.js';
import { type Habits, written } from './style.js';

/** Intervals of real numbers, such as the solutions of an inequality. */
export function regionSolution(
  intervals: Span[],
  name: string,
  { prefersIntervals, ...habits }: Habits & { prefersIntervals?: boolean },
  context: Context,
): Solution {
  const { language } = context;
  const needsIntervals = context.asked.use('intervals');
  const show = (value: Exact) => written(value, habits);
  return {
    text(mark) {
      const [first] = intervals;
      if (!first) return MESSAGES.noSolution[language];
      if (needsIntervals ?? prefersIntervals) {
        return print(call('union', ...intervals.map((span) => asInterval(span, show))), mark);
      }
      if (!first.from && !first.to) return MESSAGES.allReals[language];
      const parts = intervals.map((span) => print(asInequality(span, name, show), mark));
      return parts.join(` ${MESSAGES.or[language]} `);
    },
    judge(candidate, role) {
      const set = withoutName(candidate, (left) => /^[SVD]$/.test(nameOf(left)));
      const condition = asCondition(set, name);
      if (
        !isComparison(condition) ||
        symbolsIn(condition, context).some((other) => other !== name)
      ) {
        return 'unread';
      }
      const offered = regionOf([condition], name, { ...context, known: new Map() });
      const isSame =
        offered.length === intervals.length &&
        offered.every((span, index) => isSameSpan(span, itemAt(intervals, index)));
      const isInForm =
        !(needsIntervals && contains(set, isOrdering)) &&
        (role === 'option' || isSolved(condition, name));
      // "x > 6" may be offered as something that follows from the solution, rather than as all of it.
      return isSame && isInForm ? 'match' : 'near';
    },
  };
}

const isOrdering = (node: Expr) => node.kind === 'relation' && node.comparators[0] !== '∈';

/** Does each comparison set the unknown alone against a finished number? */
function isSolved(condition: Expr, name: string): boolean {
  if (isCall(condition, 'and', 'or'))
    return childrenOf(condition).every((part) => isSolved(part, name));
  if (condition.kind !== 'relation') return false;
  const isBound = (side: Expr) =>
    !contains(side, ({ kind }) => kind === 'symbol' || kind === 'operation') && isFinished(side);
  return comparisonsOf(condition).every(
    ({ left, right }) =>
      (nameOf(left) === name && isBound(right)) || (nameOf(right) === name && isBound(left)),
  );
}

function isSameSpan(a: Span, b: Span): boolean {
  const isSameBound = (p: Bound | undefined, q: Bound | undefined) =>
    p && q ? p.isIncluded === q.isIncluded && isEqual(p.value, q.value) : p === q;
  return isSameBound(a.from, b.from) && isSameBound(a.to, b.to);
}

/** Any way of writing a set of reals, as a condition on `name`. */
export function asCondition(set: Expr, name: string): Expr {
  const unknown = symbol(name);
  if (applies(set, REPLIES.allReals)) return call('and');
  if (isCall(set, 'or', 'union'))
    return call('or', ...childrenOf(set).map((part) => asCondition(part, name)));
  if (set.kind === 'relation') {
    const [left, right] = set.operands;
    const isMembership = set.comparators[0] === '∈' && left && right && nameOf(left) === name;
    return isMembership ? asCondition(right, name) : set;
  }
  // A lone number may be offered as one of the solutions, rather than as all of them.
  if (set.kind !== 'list') return isComparison(set) ? set : fail('notation', 'a set is needed');
  if (set.brackets === '{}')
    return call('or', ...set.items.map((item) => relation(unknown, '=', item)));
  if (set.brackets === '') return fail('notation', 'a list of conditions may mean "and" or "or"');

  const [from, to, ...rest] = set.items;
  if (!from || !to || rest.length > 0) return fail('notation', 'an interval has two ends');
  const isInfinite = (end: Expr) => isConstantNamed(withoutSign(end), 'infinity');
  const [opens, closes] = [set.brackets.startsWith('['), set.brackets.endsWith(']')];
  const isMalformed =
    (isInfinite(from) && (from.kind !== 'negate' || opens)) ||
    (isInfinite(to) && (to.kind === 'negate' || closes));
  if (isMalformed) return fail('unsupported', 'an interval holds infinity');
  return call(
    'and',
    ...(isInfinite(from) ? [] : [relation(from, opens ? '≤' : '<', unknown)]),
    ...(isInfinite(to) ? [] : [relation(unknown, closes ? '≤' : '<', to)]),
  );
}
