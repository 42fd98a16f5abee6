import { binary, type Expr, fail, symbol, toExpression } from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { givesBack, pureNumber } from '../../core/takers.js';
import type { Check } from '../../steps/step.js';
import { exactly } from '../../values/evaluation.js';
import { at } from '../../values/terms.js';
import { type FunctionOfOne, scalar, type Scalar } from '../../values/value.js';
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
