import {
  asRational,
  binary,
  type Exact,
  exact,
  type Expr,
  integerPower,
  itemAt,
  list,
  literal,
  multiply,
  primitivePart,
  rationalRoots,
  squareFreePart,
  subtract,
  sumOf,
  toExpression,
  variable,
  variablesOf,
} from '@quaestio/math';
import { coefficientsIn } from '../../solving/polynomials.js';
import type { Step } from '../../steps/step.js';
import { at } from '../../values/terms.js';
import { Board } from '../board.js';
import { naming, writtenAs } from '../rules.js';
import { sumOfTerms } from '../shapes.js';
import { type Move, move } from '../simplifying/rewrite.js';
import { FACTORING } from './words.js';

interface Synthetic {
  quotient: Exact;
  remainder: Exact;
  /** The columns of Ruffini's table, from left to right. */
  substeps: Step[];
}

/** Divides a polynomial by its letter less `root`. */
export function synthetically(
  polynomial: Exact,
  name: string,
  root: Exact,
  board: Board,
): Synthetic {
  const coefficients = coefficientsIn(polynomial, name).reverse();
  const [shownRoot, lead] = [toExpression(root), toExpression(itemAt(coefficients, 0))];
  const opening = naming(FACTORING.bringDown, list(coefficients.map(toExpression)));
  const substeps = [board.step(lead, writtenAs(opening, '{1}'), lead)];
  const row = [itemAt(coefficients, 0)];
  for (const coefficient of coefficients.slice(1)) {
    const carried = binary(toExpression(itemAt(row, -1)), '*', shownRoot);
    const column = sumOfTerms([carried, toExpression(coefficient)]);
    const total = board.valueOf(column);
    substeps.push(
      board.step(column, naming(FACTORING.multiplyAndAdd, shownRoot), toExpression(total)),
    );
    row.push(total);
  }
  const powers = row.slice(0, -1).reverse();
  const quotient = sumOf(
    powers.map((part, degree) => multiply(part, integerPower(variable(name), BigInt(degree)))),
  );
  return { quotient, remainder: itemAt(row, -1), substeps };
}

/** Takes out the factor of the simplest rational root. */
export function byRuffini(sum: Expr, board: Board): Move[] | undefined {
  const polynomial = board.valueOf(sum);
  const [name, ...others] = variablesOf(polynomial);
  const all = name && others.length === 0 ? coefficientsIn(polynomial, name) : [];
  const coefficients = all.flatMap((part) => asRational(part) ?? []);
  if (!name || coefficients.length < Math.max(3, all.length)) return undefined;
  const [simplest] = rationalRoots(primitivePart(squareFreePart(coefficients))).sort(
    (a, b) => Number(a.d - b.d) || Number(a.n - b.n) || b.compare(a),
  );
  if (!simplest) return undefined;
  const root = literal(simplest);
  const trial = board.step(at(sum, name, root), naming(FACTORING.tryRoot, root), literal(0));
  const { quotient, substeps } = synthetically(polynomial, name, exact(simplest), board);
  const divisor = toExpression(subtract(variable(name), exact(simplest)));
  const after = binary(divisor, '*', toExpression(quotient));
  return move(naming(FACTORING.syntheticDivision, divisor), after, [trial, ...substeps]);
}
