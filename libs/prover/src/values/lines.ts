import {
  binary,
  divide,
  type Expr,
  isZero,
  multiply,
  negative,
  relation,
  symbol,
  toExpression,
  variable,
  withoutSign,
} from '@quaestio/math';
import type { Line } from './value.js';

/** `y = 2x + 1`, or `x = 3` for a vertical line. */
export function equationOfLine({ a, b, c }: Line): Expr {
  if (isZero(b)) return relation(symbol('x'), '=', toExpression(divide(c, a)));
  const slopeTerm = negative(divide(multiply(a, variable('x')), b));
  const intercept = toExpression(divide(c, b));
  if (isZero(slopeTerm) || isZero(c)) {
    return relation(symbol('y'), '=', isZero(slopeTerm) ? intercept : toExpression(slopeTerm));
  }
  const sign = intercept.kind === 'negate' ? '-' : '+';
  return relation(symbol('y'), '=', binary(toExpression(slopeTerm), sign, withoutSign(intercept)));
}
