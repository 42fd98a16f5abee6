// A pupil's statement, in the problem's own letters and with its sets and lists made plain.

import {
  call,
  childrenOf,
  type Comparison,
  type Expr,
  type ExprOf,
  fail,
  isCall,
  itemAt,
  list,
  mapChildren,
  nodesOf,
  print,
  relation,
  substitute,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import { isFinished } from '../answers/finished.js';
import { asCondition } from '../answers/intervals.js';
import type { Context } from '../core/context.js';
import { applies } from '../core/operation.js';
import { casesIn } from '../steps/cases.js';
import { allOf, hasSymbol, isEquation, mentions, nameOf, oneOf } from '../values/terms.js';
import { isEqualInValue } from './equality.js';
import { listedTogether } from './grammar.js';
import { implies } from './implication.js';
import { type Desk, ifPossible } from './line.js';

const ROOT_INDEX = /_(?:\d|1[,;]2)$/;

const isValueOfLetter = (one: Comparison): boolean =>
  (one.left.kind === 'symbol' && !mentions(one.right, one.left)) ||
  (one.right.kind === 'symbol' && !hasSymbol(one.left));

/** Does it give its letters' values or bounds, with nothing left to do? */
export const isSolvedForm = (statement: Expr): boolean =>
  casesIn(statement)
    .flat()
    .every(
      (one) =>
        isValueOfLetter(one) &&
        [one.left, one.right].every(
          (side) => side.kind === 'symbol' || (ifPossible(() => isFinished(side)) ?? false),
        ),
    );

/** x₁ and x₂ are two roots of x. */
export const namesARoot = (expr: Expr, unknowns: readonly string[]): boolean =>
  symbolsOf(expr).some(
    (name) => !unknowns.includes(name) && unknowns.includes(name.replace(ROOT_INDEX, '')),
  );

export function withOwnLetters(expr: Expr, unknowns: readonly string[]): Expr {
  const roots = symbolsOf(expr).filter((name) => namesARoot(symbol(name), unknowns));
  return substitute(
    expr,
    new Map(roots.map((name) => [name, symbol(name.replace(ROOT_INDEX, ''))])),
  );
}

/** Equations in one letter, side by side, list its cases. Those in several hold together. */
function joined(parts: Expr[], context: Context): Expr {
  if (symbolsOf(...parts).length > 1) return allOf(parts);
  if (parts.every(isEquation)) return oneOf(parts);
  // "x < 1, x > 3" may mean either one, since no number is both.
  const mayBeCases =
    parts.every(isSolvedForm) &&
    !parts.some(isEquation) &&
    implies(allOf(parts), call('or'), context);
  return mayBeCases && context.choose('whether two bounds both hold', [false, true])
    ? oneOf(parts)
    : allOf(parts);
}

/** `S = {2, 3}`, `x ∈ (1, ∞)` and `(x, y) = (1, 2)` as comparisons, joined by "and" and "or". */
export function asComparisons(said: Expr, unknowns: readonly string[], context: Context): Expr {
  // Inside a larger statement, "and" is meant strictly.
  const again = (part: Expr) =>
    asComparisons(
      applies(part, listedTogether) ? allOf(childrenOf(part)) : part,
      unknowns,
      context,
    );
  if (applies(said, listedTogether)) return joined(childrenOf(said).map(again), context);
  if (isCall(said, 'and', 'or')) return mapChildren(said, again);
  const [name = '', ...others] = unknowns;
  const [left, right] = said.kind === 'relation' && said.operands.length === 2 ? said.operands : [];
  // With no braces, S may be the sum of the roots.
  const isSetName =
    left &&
    /^[SV]$/.test(nameOf(left)) &&
    !unknowns.includes(nameOf(left)) &&
    (right?.kind === 'list' || right?.enclosed === true || (right && isCall(right, 'union')));
  const set =
    isSetName || (said.kind === 'relation' && said.comparators[0] === '∈')
      ? right
      : said.kind === 'relation'
        ? undefined
        : said;
  const isTuple = (part: Expr | undefined) =>
    part?.kind === 'list' && part.brackets === '()' && part.items.length === unknowns.length;
  const atPoint = (point: Expr) =>
    allOf(
      unknowns
        .toSorted()
        .map((one, index) => relation(symbol(one), '=', itemAt(childrenOf(point), index))),
    );
  if (
    others.length > 0 &&
    left &&
    right &&
    isTuple(right) &&
    print(left) === `(${unknowns.toSorted().join(', ')})`
  )
    return atPoint(right);
  if (!set) return said;
  if (others.length === 0)
    return asCondition(set.kind === 'list' || isCall(set, 'union') ? set : list([set], '{}'), name);
  const points = set.kind === 'list' && set.brackets === '{}' ? set.items : [set];
  return points.every(isTuple) ? oneOf(points.map(atPoint)) : fail('notation', 'a point is needed');
}

/** `x = 6/2 = 3` says that x is 6/2. Each later link is a calculation of its own. */
export function calculationsIn(statement: Expr): Expr[][] {
  return nodesOf(statement).flatMap((node) =>
    isCalculating(node) ? [node.operands.slice(1)] : [],
  );
}

const isCalculating = (node: Expr): node is ExprOf<'relation'> =>
  isEquation(node) && node.operands.length > 2 && node.operands[1]?.kind !== 'symbol';

export function withCalculations(statement: Expr, keep: 'first' | 'last'): Expr {
  if (!isCalculating(statement))
    return isCall(statement, 'and', 'or')
      ? mapChildren(statement, (part) => withCalculations(part, keep))
      : statement;
  return relation(
    itemAt(statement.operands, 0),
    '=',
    itemAt(statement.operands, keep === 'first' ? 1 : -1),
  );
}

export const hasOnlyEquations = (statement: Expr): boolean =>
  casesIn(statement)
    .flat()
    .every(({ comparator }) => comparator === '=');

/** "2(x + 3) = 2x + 6 = 14" rewrites one side first, and the equation is what follows. */
export function withoutOpeningIdentity(said: Expr, desk: Desk): Expr {
  const [first, second, ...rest] = isEquation(said) ? said.operands : [];
  if (!isEquation(said) || !first || !second || rest.length === 0) return said;
  const shorter = { ...said, comparators: said.comparators.slice(1), operands: [second, ...rest] };
  return hasSymbol(first) && isEqualInValue(first, second, desk)
    ? withoutOpeningIdentity(shorter, desk)
    : said;
}
