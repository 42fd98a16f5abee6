import {
  asRational,
  call,
  childrenOf,
  evaluate,
  type Exact,
  exact,
  type Expr,
  integerPower,
  isCall,
  isZero,
  mapChildren,
  nodesOf,
  roundTo,
  terminatingPlaces,
  toExpression,
  unless,
  withoutSign,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import { CHECKED } from '../steps/checks.js';
import type { Rule } from '../steps/step.js';
import { agree, checked, exactly } from '../values/evaluation.js';
import { isNumeral } from '../values/terms.js';
import { inNotation } from '../words/word.js';
import { type Habits, orderOfMagnitude, type Style, written } from './style.js';

const MAX_NODES = 40;
const MAX_LINES = 5;

const CALCULATE: Rule = { name: 'calculate', keeps: 'value' };
const INNERMOST: Rule = { name: 'workOutInnermost', keeps: 'value' };

/** Brings plain notation to `result` as a pupil writes it: each line does the innermost operations. */
export function workOut(plain: Expr, result: Expr, habits: Habits, context: Context): Expr {
  const { working } = context;
  checked(plain, context);
  if (withoutSign(plain).kind !== 'number') working.checks.add(CHECKED.numerically);
  return working.step(plain, context, () => {
    const isShown = working.isRecording && nodesOf(plain).length <= MAX_NODES;
    for (let [line, taken] = [plain, 0]; isShown && taken < MAX_LINES; taken++) {
      const next = withInnermostDone(line, habits, context);
      if (next === line || isNumeral(next)) break;
      line = working.rewrite(line, INNERMOST, next, context);
    }
    return { rule: CALCULATE, after: result };
  });
}

/** The same expression, if there is nothing to do in it. */
function withInnermostDone(expr: Expr, habits: Habits, context: Context): Expr {
  const parts = childrenOf(expr);
  if (isNumeral(expr) || parts.length === 0) return expr;
  if (parts.every(isNumeral) && expr.kind !== 'matrix' && !isCall(expr, 'degrees')) {
    const value = unless(['unsupported', 'notation'], () => exactly(expr, context));
    return value && asRational(value) ? written(value, habits) : expr;
  }
  const done = new Map(parts.map((part) => [part, withInnermostDone(part, habits, context)]));
  const isChanged = parts.some((part) => done.get(part) !== part);
  return isChanged ? mapChildren(expr, (part) => done.get(part) ?? part) : expr;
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
    { name: 'round', keeps, line: inNotation('{0} ≈ {1}') },
    after,
    context,
  );
  const shownStep = asRational(stepFor(result));
  return { amount: result, places: shownStep && terminatingPlaces(shownStep) };
}
