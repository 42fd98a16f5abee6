import {
  asRational,
  type Expr,
  itemAt,
  type Rational,
  rational,
  relation,
  symbol,
} from '@quaestio/math';
import { coefficientsIn } from '../../solving/polynomials.js';
import { allOf } from '../../values/terms.js';
import { type Board, giveUp } from '../board.js';
import { gapOn } from '../equations/solve.js';
import { collected, monomialOf, scaled, writtenMonomial } from '../monomials.js';
import { writtenNumber } from '../shapes.js';
import { ROWS } from './words.js';

/** A linear equation as the coefficient of each unknown, and then the number on the right. */
export type Row = Rational[];

export function rowOf(equation: Expr, names: readonly string[], board: Board): Row {
  let rest = gapOn(board.aside(equation));
  const coefficients = names.map((name) => {
    const [without, coefficient, ...higher] = coefficientsIn(rest, name);
    if (higher.length > 0) giveUp();
    rest = without ?? rest;
    return coefficient ? (asRational(coefficient) ?? giveUp()) : rational(0);
  });
  return [...coefficients, (asRational(rest) ?? giveUp()).neg()];
}

/** `3x − 2y`, from its coefficients and its letters. */
export function combination(
  coefficients: readonly Rational[],
  names: readonly string[],
  usesDecimals = false,
): Expr {
  const terms = names.map((name, column) =>
    writtenMonomial(scaled(monomialOf(symbol(name)), itemAt(coefficients, column)), usesDecimals),
  );
  return collected(terms, usesDecimals);
}

export function equationOf(row: Row, names: readonly string[], { usesDecimals }: Board): Expr {
  return relation(
    combination(row, names, usesDecimals),
    '=',
    writtenNumber(itemAt(row, -1), usesDecimals),
  );
}

/** Writes the system with its unknowns in columns, and gives its rows. */
export function inColumns(board: Board, equations: Expr[], names: readonly string[]): Row[] {
  const rows = equations.map((equation) => rowOf(equation, names, board));
  board.write(ROWS.standardForm, allOf(rows.map((row) => equationOf(row, names, board))));
  return rows;
}

export const scaledRow = (row: Row, factor: Rational): Row => row.map((entry) => entry.mul(factor));

export const sumOfRows = (a: Row, b: Row): Row =>
  a.map((entry, column) => entry.add(itemAt(b, column)));

/** The smallest whole multipliers by which two coefficients cancel; the second is positive. */
export function cancelling(a: Rational, b: Rational): [Rational, Rational] {
  const ratio = b.div(a).neg();
  return [rational(ratio.s * ratio.n), rational(ratio.d)];
}
