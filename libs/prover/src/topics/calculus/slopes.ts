import {
  agreesNumerically,
  binary,
  differentiate,
  type Exact,
  type Expr,
  literal,
  rational,
  symbol,
  toExpression,
} from '@quaestio/math';
import { type Assumptions, exactly } from '../../values/evaluation.js';
import { at } from '../../values/terms.js';

/** The second is slower to work with, and is for a formula that swings fast. */
const STEPS = [14n, 40n].map((places) => literal(rational(1n, 10n ** places)));

export function slopeOf(value: Exact, name: string, assumptions: Assumptions): Exact {
  return exactly(differentiate(toExpression(value), name), assumptions);
}

/** The second route: is `slope` the central difference quotient of `plain`? */
export function isSlopeOf(
  slope: Expr,
  plain: Expr,
  name: string,
  { positive }: Assumptions,
): boolean {
  return STEPS.some((step) => {
    const shifted = (operator: '+' | '-') => at(plain, name, binary(symbol(name), operator, step));
    const rise = binary(shifted('+'), '-', shifted('-'));
    return agreesNumerically(binary(rise, '/', binary(literal(2), '*', step)), slope, { positive });
  });
}
