import {
  asRational,
  childrenOf,
  type Expr,
  mapChildren,
  nodesOf,
  toExpression,
  unless,
  withoutSign,
} from '@quaestio/verifier/math';
import { type Style, written } from '../answers/number-style.js';
import type { Context } from '../topics/context.js';
import { exactly } from '../topics/values.js';

const MAX_NODES = 40;
const MAX_STEPS = 5;

const isNumber = (expr: Expr) => withoutSign(expr).kind === 'number';

/** The working of a calculation, as a pupil writes it: each line does the innermost operations. */
export function reductionSteps(plain: Expr, style: Style, context: Context): string[] {
  const lines = [context.working.show(plain)];
  if (nodesOf(plain).length > MAX_NODES) return lines;
  const plainStyle = { prefersDecimals: style.prefersDecimals, units: [], prefersDegrees: false };
  const reduce = (expr: Expr): Expr => {
    const parts = childrenOf(expr);
    if (isNumber(expr) || parts.length === 0) return expr;
    const value =
      parts.every(isNumber) && expr.kind !== 'matrix'
        ? unless(['unsupported', 'notation'], () => exactly(expr, context))
        : undefined;
    if (value && asRational(value)) return written(value, plainStyle);
    return value && expr.kind === 'call' && expr.name !== 'degrees'
      ? toExpression(value)
      : mapChildren(expr, reduce);
  };
  for (let current = plain, step = 0; step < MAX_STEPS; step++) {
    current = reduce(current);
    const line = context.working.show(current);
    if (!lines.includes(line)) lines.push(line);
  }
  return lines;
}
