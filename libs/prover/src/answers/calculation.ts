import {
  asRational,
  call,
  evaluate,
  type Exact,
  exact,
  type Expr,
  integerPower,
  isZero,
  roundTo,
  terminatingPlaces,
  toExpression,
  withoutSign,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import { simplifyingLesson } from '../lessons/simplifying/lesson.js';
import { CHECKED } from '../steps/checks.js';
import type { Rule } from '../steps/step.js';
import { agree, checked } from '../values/evaluation.js';
import { inNotation, type Worded } from '../words/word.js';
import { orderOfMagnitude, type Style, written } from './style.js';

const ROUND: Worded = { en: 'Round', pt: 'Arredonde', es: 'Redondea' };
const CALCULATE: Rule = { name: 'calculate', keeps: 'value' };

/** Brings plain notation to `result`, in one checked step that a lesson may spell out. */
export function workOut(plain: Expr, result: Expr, context: Context): void {
  const { working } = context;
  checked(plain, context);
  if (withoutSign(plain).kind !== 'number') working.checks.add(CHECKED.numerically);
  working.taught(
    () => working.rewrite(plain, CALCULATE, result, context),
    () => simplifyingLesson(plain, result, context),
  );
}

export interface Rounded {
  amount: Exact;
  /** How many decimals the rounding keeps, so that 3 is written 3.00. */
  places?: number;
}

/** Rounds as the style asks, a tie going away from zero. */
export function rounded(amount: Exact, style: Style, context: Context): Rounded {
  const { rounding } = style;
  if (!rounding) return { amount };
  const stepFor = (size: Exact) => {
    if ('step' in rounding) return evaluate(rounding.step);
    const magnitude = isZero(size) ? 0 : orderOfMagnitude(size);
    return integerPower(exact(10), BigInt(magnitude - rounding.figures + 1));
  };
  const step = stepFor(amount);
  const result = roundTo(amount, step);
  const before = written(amount, { units: [], prefersDecimals: true });
  const after = written(result, { units: [], prefersDecimals: true });
  const keeps = () =>
    agree(call('round', before, toExpression(step)), after, context) && CHECKED.numerically;
  context.working.rewrite(
    before,
    { name: 'round', keeps, title: ROUND, line: inNotation('{0} ≈ {1}') },
    after,
    context,
  );
  const shownStep = asRational(stepFor(result));
  return { amount: result, places: shownStep && terminatingPlaces(shownStep) };
}
