// What divides a polynomial, and where a fraction of polynomials has no value.

import {
  binary,
  contains,
  divide,
  enclose,
  evaluate,
  type Expr,
  fail,
  isEqual,
  itemAt,
  multiply,
  negative,
  nodesOf,
  print,
  relation,
  subtract,
  symbol,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { isNegativePower } from '../../answers/finished.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { anyScalar } from '../../core/resolve.js';
import { pureNumber } from '../../core/takers.js';
import { isPolynomialShape } from '../../grammar/labels.js';
import { quotientLesson } from '../../lessons/factoring/division.js';
import { zerosOf } from '../../solving/critical-points.js';
import { coefficientsIn, confirmsDivision, dividePolynomials } from '../../solving/polynomials.js';
import { isRealNumber } from '../../solving/realness.js';
import { regionOf } from '../../solving/region.js';
import { CHECKED } from '../../steps/checks.js';
import { exactly } from '../../values/evaluation.js';
import { listed } from '../../values/members.js';
import { at, hasSymbol, mentions } from '../../values/terms.js';
import { finiteSet, scalarOf } from '../../values/value.js';
import { quotient } from '../arithmetic/operations.js';

const aQuotient: Taker<{ plain: Expr; name: string; divisors: Expr[] }> = (term, context) => {
  const { plain } = anyScalar(term, context);
  const [name, ...others] = symbolsOf(plain);
  const divisors = nodesOf(plain).flatMap((node) =>
    node.kind === 'binary' && node.operator === '/' && hasSymbol(node.right) ? node.right : [],
  );
  const isOther = (node: Expr) =>
    node.kind === 'call' ||
    (node.kind === 'binary' && node.operator === '^' && !/^[1-9]\d*$/.test(print(node.right)));
  return name && others.length === 0 && divisors.length > 0 && !contains(plain, isOther)
    ? { plain, name, divisors }
    : fail('unsupported', 'a fraction of polynomials in one letter is needed');
};

export const excludedValues = defineOperation({
  name: 'excludedValues',
  takes: [aQuotient],
  solve([{ name, divisors }], context) {
    const zeros = zerosOf(divisors, name, context);
    return zeros.length > 0
      ? finiteSet(zeros, name)
      : fail('unsupported', 'no real value is excluded');
  },
  check([{ plain, name }], { members }, context) {
    // The domain is found by a chart of signs, and its gaps must be just these values.
    const spans = context.working.quietly(() => regionOf([isRealNumber(plain)], name, context));
    const gaps = spans.flatMap(({ to }) => (to ? [to.value] : []));
    const values = listed(members);
    return (
      gaps.length === values.length &&
      gaps.every((gap, index) => isEqual(gap, itemAt(values, index))) &&
      CHECKED.signs
    );
  },
  wording: {
    en: 'the values at which {0} is undefined',
    pt: 'os valores em que {0} não está definida',
    es: 'los valores en que {0} no está definida',
  },
});

/** The remainder theorem: dividing by ax + b leaves the value at its zero. */
export function remainderIs(dividend: Expr, divisor: Expr, rest: Expr): Expr | undefined {
  const [name, ...others] = symbolsOf(divisor);
  const isPlain =
    [dividend, divisor].every(isPolynomialShape) &&
    !contains(
      binary(dividend, '+', divisor),
      (node) => /operation|apply|list/.test(node.kind) || isNegativePower(node),
    );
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
