// The one function of a kind whose graph has the given points.

import {
  asRational,
  binary,
  childrenOf,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  isEqual,
  isZero,
  itemAt,
  print,
  productOf,
  signOf,
  subtract,
  sumOf,
  symbol,
  toExpression,
  variable,
} from '@quaestio/math';
import {
  defineWritten,
  named,
  requireNoGivens,
  withCoefficient,
} from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { membersFor } from '../../core/takers.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, checked } from '../../values/evaluation.js';
import { distinctValues } from '../../values/members.js';
import { at } from '../../values/terms.js';
import { scalarOf } from '../../values/value.js';
import { planePoint, real } from '../lines/plane.js';

const X = variable('x');

const points: Taker<[Exact, Exact][]> = (term, context) =>
  childrenOf(term).map((point) => planePoint(point, context));

const passesThroughAll = (plain: Expr, all: [Exact, Exact][], context: Context) =>
  all.every(([x, y]) => agree(at(plain, 'x', toExpression(x)), toExpression(y), context)) &&
  CHECKED.bySubstitution;

const isFunctionName = (left: Expr) => /^(?:y|[fpP]\(x\))$/.test(print(left));

/** By Lagrange's formula. Its degree is one less than the number of points. */
export const polynomialThrough = defineOperation({
  name: 'polynomialThrough',
  takes: [points],
  solve([all], context) {
    requireNoGivens(context);
    const value = sumOf(
      all.map(([x, y], index) =>
        productOf([
          y,
          ...all
            .toSpliced(index, 1)
            .map(([other]) => divide(subtract(X, other), subtract(x, other))),
        ]),
      ),
    );
    return coefficientsIn(value, 'x').length === all.length
      ? scalarOf(value)
      : fail('undefined', 'no function of that degree has these points');
  },
  check: ([all], { plain }, context) => passesThroughAll(plain, all, context),
  answer: { mayBeFormula: true, isNamedBy: isFunctionName },
  wording: {
    en: 'the polynomial through {0}',
    pt: 'o polinômio que passa por {0}',
    es: 'el polinomio que pasa por {0}',
  },
});

export const exponentialThrough = defineWritten({
  name: 'exponentialThrough',
  takes: [points],
  solve([all], context) {
    const [[x, y], [p, q]] = [itemAt(all, 0), itemAt(all, 1)];
    if (signOf(y) * signOf(q) <= 0 || isEqual(y, q))
      fail('undefined', 'no exponential function has these points');
    const power = (base: Exact, exponent: Exact) =>
      checked(binary(toExpression(base), '^', toExpression(exponent)), context);
    const base = power(divide(q, y), divide(exact(1), subtract(p, x)));
    return withCoefficient(divide(y, power(base, x)), binary(toExpression(base), '^', symbol('x')));
  },
  check: ([all], shown, context) => passesThroughAll(shown, all, context),
  write: (shown) => named('y', shown),
  arrangement: 'family',
  wording: {
    en: 'the function a·bˣ through {0}',
    pt: 'a função a·bˣ que passa por {0}',
    es: 'la función a·bˣ que pasa por {0}',
  },
});

export const polynomialWithZeros = defineOperation({
  name: 'polynomialWithZeros',
  takes: [membersFor('counted'), real],
  solve([zeros, leading], context) {
    requireNoGivens(context);
    const values = zeros.map(({ value }) => value);
    // With real or rational coefficients, any other zero brings its conjugate.
    if (
      !values.every(asRational) ||
      distinctValues(values).length < values.length ||
      isZero(leading.value)
    )
      fail('unsupported', 'distinct rational zeros are needed');
    return scalarOf(productOf([leading.value, ...values.map((zero) => subtract(X, zero))]));
  },
  check: ([zeros], { plain }, context) =>
    passesThroughAll(
      plain,
      zeros.map(({ value }) => [value, exact(0)]),
      context,
    ),
  answer: { mayBeFormula: true, isNamedBy: isFunctionName },
  wording: {
    en: 'the polynomial with zeros {0} and leading coefficient {1}',
    pt: 'o polinômio de raízes {0} e coeficiente dominante {1}',
    es: 'el polinomio de raíces {0} y coeficiente principal {1}',
  },
});
