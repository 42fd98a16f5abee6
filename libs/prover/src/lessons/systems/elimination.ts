import {
  binary,
  call,
  type Expr,
  itemAt,
  literal,
  type Rational,
  symbol,
  toExpression,
} from '@quaestio/math';
import { allOf } from '../../values/terms.js';
import { type Board, giveUp } from '../board.js';
import { equating } from '../equations/lesson.js';
import { naming, writtenAs } from '../rules.js';
import {
  cancelling,
  combination,
  equationOf,
  inColumns,
  type Row,
  scaledRow,
  sumOfRows,
} from './rows.js';
import { type Found, solveLast, substituteBack } from './substitution.js';
import { DETERMINANTS, ROWS, SYSTEMS } from './words.js';

const SUBSCRIPTS = '₁₂₃₄₅₆';
const labelOf = (index: number) => `E${SUBSCRIPTS.charAt(index)}`;
const isZero = (entry: Rational | undefined) => entry?.n === 0n;

/** Two equations are scaled, so that adding them removes an unknown. */
export function byElimination(board: Board, equations: Expr[], names: string[]): Found {
  if (names.length > 2) return byGauss(board, equations, names);
  const rows = inColumns(board, equations, names);
  const [first, second] = [itemAt(rows, 0), itemAt(rows, 1)];
  const shown = (row: Row) => equationOf(row, names, board);
  const plans = names
    .map((name, column) => ({
      name,
      pair: [itemAt(first, column), itemAt(second, column)] as const,
    }))
    .filter(({ pair }) => !pair.some(isZero))
    .map(({ name, pair }) => ({ name, factors: cancelling(...pair) }));
  const cost = ({ factors }: (typeof plans)[number]) =>
    factors.reduce((total, factor) => total + factor.abs().valueOf() + Number(factor.lt(0)) / 2, 0);
  const { name, factors } = itemAt(
    plans.sort((a, b) => cost(a) - cost(b)),
    0,
  );
  const scaled = rows.map((row, index) => {
    const factor = itemAt(factors, index);
    const multiple = scaledRow(row, factor);
    if (!factor.equals(1))
      board.derive(
        shown(row),
        naming(SYSTEMS.scaleEquation, shown(row), literal(factor)),
        shown(multiple),
      );
    return multiple;
  });
  board.derive(
    allOf(scaled.map(shown)),
    naming(SYSTEMS.addEquations, symbol(name)),
    shown(scaled.reduce(sumOfRows)),
  );
  return substituteBack(board, solveLast(board), [shown(first)]);
}

/** The system is brought to a staircase, and solved from the bottom up. */
export function byGauss(board: Board, equations: Expr[], names: string[]): Found {
  let rows = inColumns(board, equations, names);
  const shown = (row: Row) => equationOf(row, names, board);
  const system = () => allOf(rows.map(shown));
  let top = 0;
  names.forEach((name, column) => {
    const place = rows.findIndex((row, index) => index >= top && !isZero(row[column]));
    if (place < 0) return;
    const pivot = itemAt(rows, place);
    rows = rows.with(place, itemAt(rows, top)).with(top, pivot);
    board.write(naming(ROWS.swapEquations, literal(top + 1), literal(place + 1)), system());
    for (let index = top + 1; index < rows.length; index++) {
      const row = itemAt(rows, index);
      if (isZero(row[column])) continue;
      const [ofPivot, ofRow] = cancelling(itemAt(pivot, column), itemAt(row, column));
      rows = rows.with(index, sumOfRows(scaledRow(row, ofRow), scaledRow(pivot, ofPivot)));
      const recipe = combination([ofRow, ofPivot], [labelOf(index), labelOf(top)]);
      board.write(
        naming(ROWS.eliminateBelow, symbol(name), symbol(labelOf(index)), recipe),
        system(),
      );
    }
    top++;
  });
  return substituteBack(board, [], rows.map(shown).reverse());
}

export function byCramer(board: Board, equations: Expr[], names: string[]): Found {
  const rows = inColumns(board, equations, names);
  const system = board.line;
  const determinant = (rule: typeof DETERMINANTS.determinant, label: string, replaced = -1) => {
    const entries = rows.map((row) =>
      names.map((_, column) => literal(itemAt(row, column === replaced ? -1 : column))),
    );
    const written = call('det', { kind: 'matrix', rows: entries });
    const value = toExpression(board.valueOf(written));
    board.note(written, writtenAs(rule, `${label} = {0} = {1}`), value);
    return value;
  };
  const main = determinant(DETERMINANTS.determinant, 'D');
  if (main.kind === 'number' && isZero(main.value)) return giveUp();
  return names.map((name, column) => {
    const own = determinant(naming(DETERMINANTS.replaceColumn, symbol(name)), `D${name}`, column);
    board.derive(system, SYSTEMS.cramersRule, equating(name, binary(own, '/', main)));
    solveLast(board);
    return board.line;
  });
}
