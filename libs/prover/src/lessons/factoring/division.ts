import {
  add,
  binary,
  divide,
  type Exact,
  exact,
  type Expr,
  integerPower,
  isZero,
  itemAt,
  multiply,
  negative,
  symbolsOf,
  toExpression,
  variable,
} from '@quaestio/math';
import { coefficientsIn, isPolynomial, soleVariable } from '../../solving/polynomials.js';
import type { Step } from '../../steps/step.js';
import { exactly } from '../../values/evaluation.js';
import { Board, type Setting } from '../board.js';
import { naming } from '../rules.js';
import { isSum, signOfTerm, sumOfTerms, termsOf, withSign } from '../shapes.js';
import { simplifyingLesson } from '../simplifying/lesson.js';
import { ENDINGS } from '../simplifying/words.js';
import { synthetically } from './ruffini.js';
import { FACTORING } from './words.js';

function mixedForm(quotient: Exact, remainder: Exact, divisor: Expr): Expr {
  if (isZero(remainder)) return toExpression(quotient);
  const { isNegative, size } = signOfTerm(toExpression(remainder));
  const rest = withSign(isNegative, binary(size, '/', divisor));
  return sumOfTerms([...termsOf(toExpression(quotient)), rest]);
}

/** The same working, where the quotient and the remainder are asked for apart. */
export function quotientLesson(top: Expr, bottom: Expr, quotient: Expr, setting: Setting): Step[] {
  const valueOf = (expr: Expr) => exactly(expr, setting);
  const remainder = valueOf(binary(top, '-', binary(quotient, '*', bottom)));
  return divisionLesson(top, bottom, mixedForm(valueOf(quotient), remainder, bottom), setting);
}

/** One polynomial over another, by long division or, if it is named, by Ruffini's rule. */
export function divisionLesson(top: Expr, bottom: Expr, result: Expr, setting: Setting): Step[] {
  const board = new Board(binary(top, '/', bottom), setting);
  const [dividend, divisor] = [board.valueOf(top), board.valueOf(bottom)];
  const isLong =
    [dividend, divisor].every(isPolynomial) && symbolsOf(top, bottom).length === 1 && isSum(bottom);
  if (!isLong) return simplifyingLesson(board.line, result, setting);
  const name = soleVariable(dividend, divisor);
  const [constant, lead, ...higher] = coefficientsIn(divisor, name);
  if (setting.approach === 'ruffini' && constant && lead && higher.length === 0) {
    const root = negative(divide(constant, lead));
    const { quotient, remainder, substeps } = synthetically(dividend, name, root, board);
    const after = mixedForm(divide(quotient, lead), remainder, bottom);
    board.write(naming(FACTORING.syntheticDivision, bottom), after, substeps);
  } else divideAtLength(board, dividend, bottom, name);
  board.write(ENDINGS.simplify, result);
  return board.steps;
}

function divideAtLength(board: Board, dividend: Exact, bottom: Expr, name: string): void {
  const divisor = board.valueOf(bottom);
  const below = coefficientsIn(divisor, name);
  let [quotient, remainder] = [exact(0), dividend];
  for (;;) {
    const above = coefficientsIn(remainder, name);
    if (above.length < below.length) return;
    const shift = integerPower(variable(name), BigInt(above.length - below.length));
    const term = multiply(divide(itemAt(above, -1), itemAt(below, -1)), shift);
    const difference = binary(toExpression(remainder), '-', toExpression(multiply(term, divisor)));
    [quotient, remainder] = [add(quotient, term), board.valueOf(difference)];
    board.write(
      naming(FACTORING.longDivision, toExpression(term)),
      mixedForm(quotient, remainder, bottom),
      [board.step(difference, FACTORING.subtractProduct, toExpression(remainder))],
    );
  }
}
