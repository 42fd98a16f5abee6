import {
  add,
  approximateReal,
  binary,
  type Expr,
  fail,
  isEqual,
  literal,
  multiply,
  rational,
  subtract,
  symbol,
  toExpression,
  variable,
} from '@quaestio/math';
import { defineWritten, named } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { givesBack, pureNumber, unevaluated } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { checked, exactly } from '../../values/evaluation.js';
import { at, nameOf, sidesOf } from '../../values/terms.js';
import { type FunctionOfOne, type Scalar, scalar } from '../../values/value.js';
import { slopeOf } from '../calculus/slopes.js';
import { real } from '../lines/plane.js';
import { graphedFunction } from './graphed.js';

const valueAt = ({ plain, variable: name }: FunctionOfOne, point: Expr) => at(plain, name, point);

function rateBetween(given: FunctionOfOne, from: Expr, to: Expr): Scalar {
  return scalar(
    binary(binary(valueAt(given, to), '-', valueAt(given, from)), '/', binary(to, '-', from)),
  );
}

/** The line through the first point with this slope reaches the second. */
function reaches(given: FunctionOfOne, from: Expr, to: Expr, slope: Expr, context: Context): Check {
  const rise = binary(toExpression(exactly(slope, context)), '*', binary(to, '-', from));
  return givesBack(binary(valueAt(given, from), '+', rise), valueAt(given, to), context);
}

export const averageRate = defineOperation({
  name: 'averageRate',
  takes: [graphedFunction, pureNumber, pureNumber],
  solve: ([given, from, to]) => rateBetween(given, from.plain, to.plain),
  check: ([given, from, to], { plain }, context) =>
    reaches(given, from.plain, to.plain, plain, context),
  answer: { mayBeFormula: true },
  wording: {
    en: 'the average rate of change of {0} from {1} to {2}',
    pt: 'a taxa de variação média de {0} de {1} a {2}',
    es: 'la tasa de variación media de {0} de {1} a {2}',
  },
});

const stepFrom = ({ variable: name }: FunctionOfOne): [Expr, Expr] =>
  name === 'h'
    ? fail('unsupported', 'the variable has the name of the step')
    : [symbol(name), binary(symbol(name), '+', symbol('h'))];

export const differenceQuotient = defineOperation({
  name: 'differenceQuotient',
  takes: [graphedFunction],
  solve: ([given]) => rateBetween(given, ...stepFrom(given)),
  check: ([given], { plain }, context) => reaches(given, ...stepFrom(given), plain, context),
  answer: { mayBeFormula: true },
  wording: {
    en: 'the difference quotient of {0}, with step h',
    pt: 'a razão incremental de {0}, com passo h',
    es: 'el cociente incremental de {0}, con paso h',
  },
});

export const tangentLine = defineWritten({
  name: 'tangentLine',
  takes: [graphedFunction, unevaluated],
  solve([given, where], context) {
    const [name, stated] = sidesOf(where) ?? [];
    const [abscissa = stated, ordinate] = where.kind === 'list' ? where.items : [];
    if (!abscissa || (name && nameOf(name) !== given.variable))
      return fail('unsupported', 'a point of the graph is needed');
    const [x, y] = [real(abscissa, context).value, checked(valueAt(given, abscissa), context)];
    if (ordinate && !isEqual(real(ordinate, context).value, y))
      fail('undefined', 'the point is not on the graph');
    const slope = checked(
      at(
        toExpression(slopeOf(exactly(given.plain, context), given.variable, context)),
        given.variable,
        abscissa,
      ),
      context,
    );
    return { x, line: add(y, multiply(slope, subtract(variable(given.variable), x))) };
  },
  check([{ plain, variable: name }], { x, line }) {
    // On both sides, the graph parts from its tangent more slowly than the distance grows.
    const gap = binary(plain, '-', toExpression(line));
    const isClose = (operator: '+' | '-') =>
      approximateReal(
        at(gap, name, binary(toExpression(x), operator, literal(rational(1n, 10n ** 15n)))),
      )
        .abs()
        .lt('1e-22');
    return isClose('+') && isClose('-') && CHECKED.byDefinition;
  },
  write: ({ line }) => named('y', toExpression(line)),
  wording: {
    en: 'the tangent to {0} at {1}',
    pt: 'a tangente a {0} em {1}',
    es: 'la tangente a {0} en {1}',
  },
});
