import {
  add,
  binary,
  compare,
  divide,
  type Exact,
  exact,
  type Expr,
  type ExprOf,
  fail,
  order,
  toExpression,
} from '@quaestio/verifier/internal';
import { argument, type Context, type Resolver } from '../context.js';
import { breakpoints } from '../equations/domain.js';
import { zerosOf } from '../equations/region.js';
import { checked, exactly, valueOf } from '../values.js';
import { Integrator } from './antiderivative.js';
import { derivativeOf, isSlopeOf } from './derivatives.js';
import { at, inVariable } from './variable.js';

export interface Antiderivative {
  name: string;
  integrand: Expr;
  value: Exact;
}

export function antiderivativeOf(integral: ExprOf<'call'>, context: Context): Antiderivative {
  const { working } = context;
  const { name, plain } = inVariable(argument(integral, 0), argument(integral, 1), context);
  const integrand = checked(plain, context);
  const value = working.quietly(() => new Integrator(name, context).integrate(integrand));
  const givesItBack = compare(derivativeOf(value, name, context), integrand) === 'equal';
  if (!givesItBack || !isSlopeOf(integrand, value, name, context)) {
    fail('unsupported', 'differentiating the integral did not give the integrand back');
  }
  working.step(() => `∫ (${working.show(plain)}) d${name} = ${working.show(value)} + C`);
  working.check('checkedDerivative');
  return { name, integrand: plain, value };
}

export const resolveIntegral: Resolver = (node, context) => {
  if (node.args.length < 4) fail('unsupported', 'an indefinite integral has no one value');
  const [from, to] = [valueOf(argument(node, 2), context), valueOf(argument(node, 3), context)];
  const { name, integrand, value } = antiderivativeOf(node, context);

  // The fundamental theorem needs an integrand that is continuous all the way.
  const breaks = context.working.quietly(() => zerosOf(breakpoints(integrand), name, context));
  if (breaks.some((point) => order(point, from) * order(point, to) < 0)) {
    fail('unsupported', 'the integrand has a break between the bounds');
  }
  for (const point of [from, to, divide(add(from, to), exact(2))])
    exactly(at(integrand, name, toExpression(point)), context);
  const valueAt = (bound: Exact) => at(toExpression(value), name, toExpression(bound));
  return binary(valueAt(to), '-', valueAt(from));
};
