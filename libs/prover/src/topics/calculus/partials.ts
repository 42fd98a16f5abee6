import { type Expr, toExpression, variablesOf } from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { exactly } from '../../values/evaluation.js';
import { inNotation, type Worded } from '../../words/word.js';
import { confirmedOnTheWay } from './confirmed.js';
import { isSlopeOf, slopeOf } from './slopes.js';

const SLOPES: Worded = {
  en: 'Each derivative equals the numerical slope at sample points.',
  pt: 'Cada derivada é igual à inclinação numérica em pontos de amostra.',
  es: 'Cada derivada es igual a la pendiente numérica en puntos de muestra.',
};

/** One checked step of differentiation. */
export function partial(plain: Expr, name: string, context: Context): Expr {
  const value = exactly(plain, context);
  const slope = toExpression(slopeOf(value, name, context));
  const keeps = () =>
    (!variablesOf(value).includes(name) || isSlopeOf(slope, plain, name, context)) && SLOPES;
  return context.working.rewrite(
    plain,
    { name: 'differentiate', keeps, line: inNotation(`∂/∂${name} ({0}) = {1}`) },
    slope,
    context,
  );
}

export const stepsChecked = confirmedOnTheWay(SLOPES);
