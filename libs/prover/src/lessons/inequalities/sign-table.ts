import {
  call,
  comparisonsOf,
  type Exact,
  type Expr,
  literal,
  relation,
  signOf,
  symbol,
  toExpression,
} from '@quaestio/math';
import { pointBetween, spansWhere, zerosOf } from '../../solving/critical-points.js';
import { holdsAt } from '../../steps/entails.js';
import type { Step } from '../../steps/step.js';
import { asInequality } from '../../values/members.js';
import { at, hasSymbol, oneOf } from '../../values/terms.js';
import type { Span } from '../../values/value.js';
import { type Board, giveUp } from '../board.js';
import { leftOn } from '../equations/balance.js';
import { equating } from '../equations/lesson.js';
import { naming } from '../rules.js';
import { factorsOf, isNumber, overOne, powerOf, signOfTerm } from '../shapes.js';
import { REGIONS, SIGNS } from './words.js';

const ALL_REALS = call('and');

/** Intervals as inequalities joined by "or". */
export function asStatement(intervals: readonly Span[], name: string): Expr {
  const isEverything = intervals.some(({ from, to }) => !from && !to);
  return isEverything ? ALL_REALS : oneOf(intervals.map((span) => asInequality(span, name)));
}

const signedFactors = (product: Expr): Expr[] => {
  const { isNegative, size } = signOfTerm(product);
  return [...(isNegative ? [literal(-1)] : []), ...factorsOf(size).filter(hasSymbol)];
};

/** From a product or a quotient against 0, to the intervals where it has the right sign. */
export function bySignTable(board: Board, name: string): void {
  const { line } = board;
  const formula = leftOn(board);
  const { top, bottom } = overOne(formula);
  const bases = [top, bottom]
    .flatMap(signedFactors)
    .filter(hasSymbol)
    .map((one) => powerOf(one).base);
  const points = zerosOf(bases, name, board.setting);
  if (points.length > 0) {
    const zeros = oneOf(bases.map((base) => relation(base, '=', literal(0))));
    board.note(
      zeros,
      REGIONS.criticalPoints,
      oneOf(points.map((point) => equating(name, toExpression(point)))),
    );
  }
  const rows = [...points, undefined].map((high, index) =>
    rowOf(board, name, points[index - 1], high),
  );
  const comparisons = line.kind === 'relation' ? comparisonsOf(line) : giveUp();
  const meets = (value: Exact) =>
    comparisons.every((one) => holdsAt(one, new Map([[name, value]])));
  board.write(REGIONS.signTable, asStatement(spansWhere(meets, points), name), rows);
}

function rowOf(board: Board, name: string, low: Exact | undefined, high: Exact | undefined): Step {
  const formula = leftOn(board);
  const sample = toExpression(pointBetween(low, high));
  const isBelowZero = (part: Expr) => signOf(board.valueOf(at(part, name, sample))) < 0;
  const signs = (product: Expr) =>
    signedFactors(product)
      .map((one) => (isBelowZero(one) ? '(-)' : '(+)'))
      .join('') || '(+)';
  const { top, bottom } = overOne(formula);
  const pattern = isNumber(bottom, 1) ? signs(top) : `${signs(top)} ÷ ${signs(bottom)}`;
  const open = (value: Exact | undefined) => value && { value, isIncluded: false };
  const interval = asStatement([{ from: open(low), to: open(high) }], name);
  const rule =
    interval === ALL_REALS
      ? SIGNS.signEverywhere
      : naming(SIGNS.signOnInterval, interval, symbol(pattern));
  return board.step(
    interval,
    rule,
    relation(formula, isBelowZero(formula) ? '<' : '>', literal(0)),
  );
}
