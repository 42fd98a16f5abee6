import {
  binary,
  call,
  type Expr,
  type ExprOf,
  fail,
  literal,
  mapChildren,
  symbol,
} from '@quaestio/verifier/internal';
import { ARITHMETIC_RESOLVERS, requirePlainSum } from './arithmetic.js';
import { resolveDerivative } from './calculus/derivatives.js';
import { resolveIntegral } from './calculus/integrals.js';
import { resolveLimit } from './calculus/limits.js';
import { CHANCE_RESOLVERS } from './chance.js';
import { AGGREGATE_RESOLVERS } from './collections/aggregates.js';
import type { Context, Resolver } from './context.js';
import { COORDINATE_RESOLVERS } from './coordinates.js';
import { INVERSE_RESOLVERS } from './inverses.js';
import { POLYNOMIAL_RESOLVERS } from './polynomials.js';
import { expandEllipsis, SERIES_RESOLVERS } from './series.js';
import { resolveElapsed, resolveScale } from './times-and-temperatures.js';

let resolvers: ReadonlyMap<string, Resolver> | undefined;

/** Built on first use, since the topics import this module too. */
function resolverFor(name: string): Resolver | undefined {
  resolvers ??= new Map(
    Object.entries({
      ...ARITHMETIC_RESOLVERS,
      ...AGGREGATE_RESOLVERS,
      ...CHANCE_RESOLVERS,
      ...COORDINATE_RESOLVERS,
      ...INVERSE_RESOLVERS,
      ...POLYNOMIAL_RESOLVERS,
      ...SERIES_RESOLVERS,
      derivative: resolveDerivative,
      integral: resolveIntegral,
      limit: resolveLimit,
      elapsed: resolveElapsed,
      inScale: resolveScale,
    }),
  );
  return resolvers.get(name);
}

/** Rewrites a term as plain notation: known values go in, and each topic answers its own calls. */
export function resolve(term: Expr, context: Context): Expr {
  if (term.kind === 'symbol')
    return context.bound.get(term.name) ?? context.known.get(term.name) ?? term;
  if (term.kind === 'apply') return resolveApplication(term, context);
  if (term.kind === 'binary') {
    requirePlainSum(term);
    const expanded = expandEllipsis(term, context);
    if (expanded) return expanded;
  }
  const resolver = term.kind === 'call' ? resolverFor(term.name) : undefined;
  return resolver && term.kind === 'call' ? resolver(term, context) : resolveParts(term, context);
}

export const resolveParts = (term: Expr, context: Context): Expr =>
  mapChildren(term, (part) => resolve(part, context));

/** The left side of a comparison less the right, as plain notation. */
export function resolveGap(left: Expr, right: Expr, context: Context): Expr {
  return binary(resolve(left, context), '-', resolve(right, context));
}

function resolveApplication({ name, args, primes }: ExprOf<'apply'>, context: Context): Expr {
  const definition = context.functions.get(name);
  const counting = args.length === 2 ? { C: 'binomial', P: 'arrangements' }[name] : undefined;
  if (!definition && counting) return resolve(call(counting, ...args), context);
  if (!definition) return fail('unsupported', `the function ${name} is not defined`);
  const { parameters, body } = definition;
  const [first] = parameters;
  if (parameters.length !== args.length || (primes > 0 && args.length > 1) || !first) {
    return fail('notation', `${name} takes ${parameters.length} argument(s)`);
  }
  const bound = new Map(
    parameters.map((parameter, index) => [
      parameter,
      resolve(args[index] ?? symbol(parameter), context),
    ]),
  );
  // A function does not see itself, so a recursive definition stops here instead of looping.
  const functions = new Map([...context.functions].filter(([other]) => other !== name));
  const applied = primes > 0 ? call('derivative', body, symbol(first), literal(primes)) : body;
  return resolve(applied, { ...context, bound, functions });
}
