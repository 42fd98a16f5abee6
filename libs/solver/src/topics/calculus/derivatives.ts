import {
  agreesNumerically,
  binary,
  differentiate,
  type Exact,
  fail,
  literal,
  rational,
  symbol,
  symbolsOf,
  toExpression,
} from '@quaestio/verifier/internal';
import { argument, type Context, type Resolver, smallNumber } from '../context.js';
import { checked, exactly } from '../values.js';
import { at, inVariable } from './variable.js';

const STEP = literal(rational(1n, 10n ** 14n));
const HIGHEST_ORDER = 10;

export function derivativeOf(value: Exact, name: string, context: Context): Exact {
  return exactly(differentiate(toExpression(value), name), context);
}

/** The second route: is `slope` the central difference quotient of `value`? */
export function isSlopeOf(
  slope: Exact,
  value: Exact,
  name: string,
  { positive }: Context,
): boolean {
  const plain = toExpression(value);
  const shifted = (operator: '+' | '-') => at(plain, name, binary(symbol(name), operator, STEP));
  const quotient = binary(
    binary(shifted('+'), '-', shifted('-')),
    '/',
    binary(literal(2), '*', STEP),
  );
  return agreesNumerically(quotient, toExpression(slope), { positive });
}

export const resolveDerivative: Resolver = (node, context) => {
  const { working } = context;
  const { name, plain, point } = inVariable(argument(node, 0), argument(node, 1), context);
  const order = smallNumber(argument(node, 2));
  if (order > HIGHEST_ORDER) fail('budget', 'the derivative is of too high an order');

  let value = checked(plain, context);
  for (let taken = 0; taken < order; taken++) {
    const [before, slope] = [value, derivativeOf(value, name, context)];
    if (!isSlopeOf(slope, before, name, context))
      fail('unsupported', 'a numeric slope did not confirm the derivative');
    working.step(() => `d/d${name} (${working.show(before)}) = ${working.show(slope)}`);
    value = slope;
  }
  working.check('checkedSlope');
  if (!point) return toExpression(value);
  // 1/x has a value at -1, but ln x has no slope there.
  if (symbolsOf(point).length === 0) exactly(at(plain, name, point), context);
  return at(toExpression(value), name, point);
};
