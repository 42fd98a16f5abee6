import {
  asRational,
  binary,
  childrenOf,
  divide,
  type Exact,
  type Expr,
  mapChildren,
  nodesOf,
  toExpression,
  unless,
  withoutSign,
} from '@quaestio/verifier/internal';
import { type Style, written } from '../answers/number-style.js';
import type { Context } from '../topics/context.js';
import { exactly } from '../topics/values.js';

const MAX_NODES = 40;
const MAX_STEPS = 5;

const isNumber = (expr: Expr) => withoutSign(expr).kind === 'number';

/** Records how plain notation comes to its value, unless it is that value already. */
export function recordCalculation(plain: Expr, value: Exact, style: Style, context: Context): void {
  const { working } = context;
  const { unit } = style;
  if (isNumber(plain)) return;
  const lines = reductionSteps(plain, style, context);
  const inUnit =
    unit && binary(written(divide(value, exactly(unit, context)), asCalculated(style)), '*', unit);
  const result = working.show(inUnit ?? context.express(value));
  const endsInNumber = lines.length > 1 && /^-?[\d.,/]+$/.test(lines.at(-1) ?? '');
  const all = endsInNumber || lines.includes(result) ? lines : [...lines, result];
  if (all.length > 1) working.step(() => all.join(' = '));
}

/** The form that was asked for is the answer's, not the working's. */
const asCalculated = ({ prefersDecimals }: Style): Style => ({
  prefersDecimals,
  units: [],
  prefersDegrees: false,
});

/** The working of a calculation, as a pupil writes it: each line does the innermost operations. */
function reductionSteps(plain: Expr, style: Style, context: Context): string[] {
  const lines = [context.working.show(plain)];
  if (nodesOf(plain).length > MAX_NODES) return lines;

  const reduce = (expr: Expr): Expr => {
    const parts = childrenOf(expr);
    if (isNumber(expr) || parts.length === 0) return expr;
    const value =
      parts.every(isNumber) && expr.kind !== 'matrix'
        ? unless(['unsupported', 'notation'], () => exactly(expr, context))
        : undefined;
    if (value && asRational(value)) return written(value, asCalculated(style));
    return value && expr.kind === 'call' && expr.name !== 'degrees'
      ? toExpression(value)
      : mapChildren(expr, reduce);
  };
  for (let current = plain, step = 0; step < MAX_STEPS && !isNumber(current); step++) {
    current = reduce(current);
    const line = context.working.show(current);
    if (!lines.includes(line)) lines.push(line);
  }
  return lines;
}
