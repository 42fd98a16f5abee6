import {
  binary,
  childrenOf,
  contains,
  divide,
  enclose,
  evaluate,
  type Exact,
  type Expr,
  fail,
  isBinary,
  isConstant,
  isZero,
  multiply,
  negative,
  relation,
  subtract,
  symbol,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { defineOperation, type Taker } from '../../core/operation.js';
import { pureNumber } from '../../core/takers.js';
import { isPolynomialShape } from '../../grammar/labels.js';
import { quotientLesson } from '../../lessons/factoring/division.js';
import {
  coefficientsIn,
  confirmsDivision,
  dividePolynomials,
  isPolynomial,
  soleVariable,
} from '../../solving/polynomials.js';
import { exactly } from '../../values/evaluation.js';
import { at, hasSymbol, mentions } from '../../values/terms.js';
import { scalar, scalarOf } from '../../values/value.js';
import { quotient } from '../arithmetic/operations.js';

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

/** The remainder theorem: dividing by ax + b leaves the value at its zero. */
export function remainderIs(dividend: Expr, divisor: Expr, rest: Expr): Expr | undefined {
  const [name, ...others] = symbolsOf(divisor);
  const isPlain =
    [dividend, divisor].every(isPolynomialShape) &&
    !contains(binary(dividend, '+', divisor), (node) => /operation|apply|list/.test(node.kind));
  if (
    !name ||
    others.length > 0 ||
    !isPlain ||
    symbolsOf(dividend).length !== 2 ||
    !mentions(dividend, symbol(name))
  )
    return undefined;
  const [constant, scale, ...higher] = coefficientsIn(evaluate(divisor), name);
  if (!constant || !scale || higher.length > 0 || hasSymbol(rest)) return undefined;
  return relation(
    at(dividend, name, enclose(toExpression(negative(divide(constant, scale))))),
    '=',
    rest,
  );
}

/** The quotient that goes with a remainder. */
export const polynomialQuotient = defineOperation({
  name: 'polynomialQuotient',
  takes: [pureNumber, pureNumber],
  solve: ([top, bottom]) => scalarOf(dividePolynomials(top.value, bottom.value).quotient),
  check([top, bottom], { plain }, context) {
    const share = exactly(plain, context);
    const rest = subtract(top.value, multiply(share, bottom.value));
    return confirmsDivision(top.value, bottom.value, { quotient: share, remainder: rest }, context);
  },
  teach: ([top, bottom], { plain }, context) =>
    quotientLesson(top.plain, bottom.plain, plain, context),
  approaches: ['ruffini'],
  answer: { mayBeFormula: true },
  wording: quotient.operation.wording,
});
