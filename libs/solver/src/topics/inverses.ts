import {
  asFraction,
  compare,
  divide,
  type Expr,
  fail,
  negative,
  subtract,
  symbol,
  toExpression,
  variable,
  variablesOf,
} from '@quaestio/verifier/internal';
import { at, inVariable } from './calculus/variable.js';
import { argument, type Context, type Resolver } from './context.js';
import { coefficientsIn } from './polynomials.js';
import { resolve } from './resolve.js';
import { checked } from './values.js';

/** Names that no question can use. */
const [INPUT, RESULT] = ['input', 'result'];

/** The inverse of (ax + b)/(cx + d) at `point`, checked by composing the two. */
function inverseAt(formula: Expr, name: string, point: Expr, context: Context): Expr {
  const value = checked(formula, context);
  const gap = asFraction(subtract(value, variable(RESULT))).top;
  const isPlain = variablesOf(value).join() === name;
  const [rest, scale, ...higher] = isPlain ? coefficientsIn(gap, name) : [];
  if (!rest || !scale || higher.length > 0)
    return fail('unsupported', 'the inverse of this function is not covered');
  const inverse = toExpression(negative(divide(rest, scale)));
  if (compare(checked(at(formula, name, inverse), context), variable(RESULT)) !== 'equal') {
    fail('unsupported', 'the function did not undo its inverse');
  }
  context.working.check('checkedBySubstitution');
  const result = at(inverse, RESULT, point);
  // The point must be one that the function, as written, really takes.
  checked(at(formula, name, result), context);
  return result;
}

export const INVERSE_RESOLVERS: Record<string, Resolver> = {
  image(node, context) {
    const { name, plain } = inVariable(argument(node, 0), symbol(''), context);
    return at(plain, name, resolve(argument(node, 1), context));
  },
  inverseOf(node, context) {
    const { name, plain } = inVariable(argument(node, 0), symbol(''), context);
    return inverseAt(plain, name, symbol(name), context);
  },
  inverse(node, context) {
    const applied = argument(node, 0);
    if (applied.kind !== 'apply' || applied.args.length !== 1)
      return fail('notation', 'a function is needed');
    const formula = resolve({ ...applied, args: [symbol(INPUT)] }, context);
    return inverseAt(formula, INPUT, resolve(applied.args[0] ?? applied, context), context);
  },
};
