import {
  approximateReal,
  asFraction,
  binary,
  call,
  divide,
  type Exact,
  exponential,
  type Expr,
  fail,
  isConstant,
  isZero,
  literal,
  rational,
  symbol,
  symbolsOf,
  toExpression,
  withoutSign,
} from '@quaestio/verifier/internal';
import { argument, type Context, type Resolver, smallNumber } from '../context.js';
import { resolve } from '../resolve.js';
import { exactly } from '../values.js';
import { derivativeOf } from './derivatives.js';
import { at, inVariable } from './variable.js';

const MAX_ROUNDS = 6;
const NEARBY = literal(rational(1n, 10n ** 30n));

export const resolveLimit: Resolver = (node, context) => {
  const { name, plain } = inVariable(argument(node, 0), argument(node, 1), context);
  const target = resolve(argument(node, 2), context);
  const size = withoutSign(target);
  const isInfinite = size.kind === 'constant' && size.name === 'infinity';
  // Towards infinity, x = ±1/t with t falling to 0.
  const formula = isInfinite
    ? at(plain, name, binary(literal(size === target ? 1 : -1), '/', symbol(name)))
    : plain;
  const point = isInfinite ? literal(0) : target;
  const side = isInfinite ? 1 : smallNumber(argument(node, 3));

  const limit = limitOf(formula, name, point, context);
  if (!isConstant(limit)) fail('unsupported', 'the limit depends on another letter');
  const expected = approximateReal(toExpression(limit));
  for (const operator of side === 0 ? (['+', '-'] as const) : ([side > 0 ? '+' : '-'] as const)) {
    const nearby = approximateReal(at(formula, name, binary(point, operator, NEARBY)), {}, 'fine');
    if (nearby.minus(expected).abs().gt(expected.abs().plus(1).times('1e-12'))) {
      fail('unsupported', 'nearby values do not approach the limit that was found');
    }
  }
  context.working.check('checkedApproach');
  return toExpression(limit);
};

/** By cancelling, then by L'Hôpital's rule for as long as it is 0/0. */
function limitOf(formula: Expr, name: string, point: Expr, context: Context): Exact {
  const { working } = context;
  if (
    formula.kind === 'binary' &&
    formula.operator === '^' &&
    [formula.left, formula.right].every((part) => symbolsOf(part).includes(name))
  ) {
    return exponential(
      limitOf(binary(formula.right, '*', call('ln', formula.left)), name, point, context),
    );
  }
  const value = exactly(formula, context);
  working.step(() => `${working.show(formula)} = ${working.show(value)}`);
  let parts = Object.values(asFraction(value));

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const [top, bottom] = parts.map((part) =>
      exactly(at(toExpression(part), name, point), context),
    );
    if (top && bottom && !isZero(bottom)) return divide(top, bottom);
    if (!top || !isZero(top)) break;
    const derivatives = (parts = parts.map((part) => derivativeOf(part, name, context)));
    working.step(
      () => `L'Hôpital: ${derivatives.map((part) => `(${working.show(part)})`).join('/')}`,
    );
  }
  return fail('unsupported', 'the limit is not finite, or is not among those covered');
}
