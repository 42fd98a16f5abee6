import {
  agreesNumerically,
  asInteger,
  atomsIn,
  evaluate,
  type Exact,
  exponentOf,
  type Expr,
  fail,
  toExpression,
  withoutSign,
} from '@quaestio/verifier/internal';
import type { Context } from './context.js';
import { resolve } from './resolve.js';

/** The exact value of plain notation, by the first route alone. */
export function exactly(plain: Expr, { positive, domain }: Context): Exact {
  return evaluate(plain, { positive, complex: domain === 'complex' });
}

/** The exact value of plain notation, once the numeric route has agreed with it. */
export function checked(plain: Expr, context: Context): Exact {
  const value = exactly(plain, context);
  const { kind } = withoutSign(plain);
  if (kind === 'number' || kind === 'symbol') return value;
  requireOneDimension(value);
  const scope = { positive: context.positive, complex: context.domain === 'complex' };
  if (!agreesNumerically(plain, toExpression(value), scope)) {
    fail('unsupported', 'a numeric check did not confirm the exact result');
  }
  context.working.check('checkedNumerically');
  return value;
}

/** The checked value of anything that the grammar reads as a term. */
export const valueOf = (term: Expr, context: Context): Exact =>
  checked(resolve(term, context), context);

export function integerOf(term: Expr, context: Context): bigint {
  return asInteger(valueOf(term, context)) ?? fail('unsupported', 'a whole number is needed');
}

export function requireOneDimension(value: Exact): void {
  for (const unit of atomsIn(value).filter(({ kind }) => kind === 'unit')) {
    const [first, ...rest] = value.numerator.map((term) => exponentOf(term, unit));
    if (rest.some((exponent) => !first?.equals(exponent)) || value.denominator.length > 1) {
      fail('unsupported', 'quantities of different kinds cannot be added or compared');
    }
  }
}
