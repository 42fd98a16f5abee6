import {
  add,
  asInteger,
  binary,
  divide,
  exact,
  type Exact,
  type Expr,
  type ExprOf,
  fail,
  isEqual,
  isZero,
  literal,
  multiply,
  spend,
  subtract,
  toExpression,
} from '@quaestio/verifier/internal';
import { folded } from './arithmetic.js';
import { argument, type Context, nameOf, type Resolver } from './context.js';
import { resolve } from './resolve.js';
import { integerOf, valueOf } from './values.js';

const isEllipsis = (expr: Expr) => expr.kind === 'constant' && expr.name === 'ellipsis';

function overRange(operator: '+' | '*'): Resolver {
  return (node, context) => {
    const [from, to] = [
      integerOf(argument(node, 2), context),
      integerOf(argument(node, 3), context),
    ];
    if (to < from) fail('unsupported', 'the range of the index is empty');
    spend(Number(to - from) * 10);
    const parts = Array.from({ length: Number(to - from) + 1 }, (_, offset) => {
      const bound = new Map(context.bound).set(
        nameOf(argument(node, 1)),
        literal(from + BigInt(offset)),
      );
      return resolve(argument(node, 0), { ...context, bound });
    });
    return folded(operator, parts);
  };
}

export const SERIES_RESOLVERS: Record<string, Resolver> = {
  sigma: overRange('+'),
  bigProduct: overRange('*'),
};

/** `1 + 3 + 5 + … + 99`, by the formula for its sum. */
export function expandEllipsis(sum: ExprOf<'binary'>, context: Context): Expr | undefined {
  const terms: Expr[] = [];
  let rest: Expr = sum;
  // The dots stand within the last few terms.
  while (
    rest.kind === 'binary' &&
    rest.operator === '+' &&
    (terms.length < 4 || terms.some(isEllipsis))
  ) {
    terms.unshift(rest.right);
    rest = rest.left;
  }
  const run = dottedRun([rest, ...terms], context);
  if (!run) return undefined;
  const ends = binary(toExpression(run.first), '+', toExpression(run.last));
  return binary(binary(literal(run.length), '*', ends), '/', literal(2));
}

/** `1, 3, 5, …, 99` in full. A list with no dots stays as it is. */
export function withDotsFilled(items: Expr[], context: Context): Expr[] {
  const run = dottedRun(items, context);
  if (!run) return items;
  spend(Number(run.length) * 10);
  return Array.from({ length: Number(run.length) }, (_, index) =>
    toExpression(add(run.first, multiply(exact(index), run.step))),
  );
}

/** Dots are read only where three opening terms and every closing one share a step: their fixed meaning. */
function dottedRun(terms: Expr[], context: Context) {
  const dots = terms.findIndex(isEllipsis);
  if (dots < 0) return undefined;
  const opening = terms.slice(0, dots).map((term) => valueOf(term, context));
  const closing = terms.slice(dots + 1).map((term) => valueOf(term, context));
  const [first, second] = opening;
  const last = closing.at(-1);
  if (!first || !second || !last || opening.length < 3)
    return fail('unsupported', 'the dots do not show their pattern');

  const step = subtract(second, first);
  const keepsStep = (run: Exact[]) =>
    run.slice(1).every((term, index) => isEqual(subtract(term, run[index] ?? term), step));
  const steps = isZero(step) ? undefined : asInteger(divide(subtract(last, first), step));
  if (
    !keepsStep(opening) ||
    !keepsStep(closing) ||
    steps === undefined ||
    steps < terms.length - 2
  ) {
    return fail('unsupported', 'the dots do not stand for an arithmetic progression');
  }
  return { first, last, step, length: steps + 1n };
}
