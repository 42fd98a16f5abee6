import {
  childrenOf,
  divide,
  evaluate,
  type Exact,
  type Expr,
  fail,
  isBinary,
  isConstant,
  isZero,
  negative,
  toExpression,
} from '@quaestio/math';
import { defineOperation, type Taker } from '../../core/operation.js';
import { pureNumber } from '../../core/takers.js';
import {
  coefficientsIn,
  confirmsDivision,
  dividePolynomials,
  isPolynomial,
  soleVariable,
} from '../../solving/polynomials.js';
import { exactly } from '../../values/evaluation.js';
import { at } from '../../values/terms.js';
import { scalar } from '../../values/value.js';

interface Operands {
  dividend: Exact;
  divisor: Exact;
}

const division: Taker<Operands> = (term, context) => {
  const [dividend, divisor] = isBinary(term, '/')
    ? childrenOf(term).map((part) => pureNumber(part, context).value)
    : [];
  return dividend && divisor && !isConstant(divisor)
    ? { dividend, divisor }
    : fail('notation', 'a division of polynomials is needed');
};

export const byRemainderTheorem = defineOperation({
  name: 'remainderTheorem',
  takes: [division],
  solve([{ dividend, divisor }]) {
    const name = soleVariable(dividend, divisor);
    const [rest, slope, ...higher] = coefficientsIn(divisor, name);
    return rest && slope && higher.length === 0 && isPolynomial(dividend)
      ? scalar(at(toExpression(dividend), name, toExpression(negative(divide(rest, slope)))))
      : fail('unsupported', 'the remainder theorem needs a polynomial and a linear divisor');
  },
  check: ([{ dividend, divisor }], { plain }, context) =>
    confirmsDivision(
      dividend,
      divisor,
      { ...dividePolynomials(dividend, divisor), remainder: exactly(plain, context) },
      context,
    ),
  wording: { en: 'the remainder of {0}', pt: 'o resto de {0}', es: 'el resto de {0}' },
});

/** Refuses a polynomial of which the stated factor is none. */
export function requireFactor(polynomial: Expr, factor: Expr): void {
  const { remainder } = dividePolynomials(evaluate(polynomial), evaluate(factor));
  if (!isZero(remainder)) fail('undefined', 'the stated factor does not divide the polynomial');
}
