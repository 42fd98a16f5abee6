// Results that are no single value, or whose way of writing is the point.

import {
  binary,
  childrenOf,
  contains,
  type Exact,
  type Expr,
  fail,
  isBinary,
  isComplex,
  isConstant,
  list,
  literal,
  negate,
  print,
  relation,
  symbol,
  toExpression,
  toSingleFraction,
  withoutSign,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import { defineOperation, type OperationRecord, type Taker } from '../core/operation.js';
import type { Check } from '../steps/step.js';
import { folded, isSpelled } from '../values/terms.js';
import type { Written } from '../values/value.js';
import type { Worded } from '../words/word.js';
import { rounded } from './calculation.js';
import { written } from './style.js';
import { type Arrangement, writtenSolution } from './written-solution.js';

interface WrittenRecord<Takes extends readonly Taker<unknown>[], Result> extends Omit<
  OperationRecord<Takes, Written>,
  'solve' | 'check' | 'present'
> {
  solve(...inputs: Parameters<OperationRecord<Takes, Written>['solve']>): Result;
  check(
    given: Parameters<OperationRecord<Takes, Written>['solve']>[0],
    result: Result,
    context: Context,
  ): Check;
  write(result: Result, context: Context): Expr;
  arrangement?: Arrangement;
}

/** For what reads its operand as it was written, which a condition stated beside it would change. */
export function requireNoGivens({ facts }: Context): void {
  if (facts.length > 0) fail('unsupported', 'a condition that is given apart is not covered here');
}

/** An operation that checks a result of its own type, and then writes it as the answer. */
export function defineWritten<const Takes extends readonly Taker<unknown>[], Result>(
  record: WrittenRecord<Takes, Result>,
) {
  return defineOperation<Takes, Written & { result: Result }>({
    ...record,
    solve(given, context) {
      requireNoGivens(context);
      const result = record.solve(given, context);
      return { kind: 'written', result, shown: record.write(result, context) };
    },
    check: (given, { result }, context) => record.check(given, result, context),
    present: ({ shown }, context) => writtenSolution(shown, context, record.arrangement),
  });
}

/** Words, where an answer has them in place of notation. */
export const inWords = (text: Worded, { language }: Context): Expr => symbol(text[language]);

export const named = (name: string, value: Expr): Expr => relation(symbol(name), '=', value);

/** A number inside a larger answer: rounded if the question says so, and decimal if its numbers are. */
export function asAsked(value: Exact, context: Context, prefersDecimals = false): Expr {
  if (!isConstant(value)) return toExpression(value);
  const rounding = isComplex(value) ? undefined : context.asked.use('rounding');
  if (!rounding) context.asked.use('exact');
  const style = { units: [], prefersDecimals, rounding };
  const { amount, places } = context.working.quietly(() => rounded(value, style, context));
  return written(amount, style, places);
}

export const hasDecimals = (...exprs: Expr[]): boolean =>
  exprs.some((expr) => contains(expr, (node) => isSpelled(node, 'decimal')));

export const pointOf = (coordinates: readonly Exact[], context: Context): Expr =>
  list(
    coordinates.map((value) => asAsked(value, context)),
    '()',
  );

/** Several results side by side, or the words for there being none. */
export function inARow(parts: Expr[], none: Worded, context: Context): Expr {
  const [first = inWords(none, context), ...others] = parts;
  return others.length === 0 ? first : list(parts);
}

/** Terms added in the order given, each with its own sign. */
export function signedSum(terms: readonly Expr[]): Expr {
  const [first = literal(0), ...rest] = terms;
  return rest.reduce(
    (sum, term) =>
      term.kind === 'negate' ? binary(sum, '-', term.operand) : binary(sum, '+', term),
    first,
  );
}

/** `-3·f/2` for a scale of −3/2, and `f` alone for 1. */
export function withCoefficient(scale: Exact, body: Expr): Expr {
  const shown = toSingleFraction(scale);
  const [numerator, denominator] = isBinary(shown, '/') ? childrenOf(shown) : [shown];
  const size = withoutSign(numerator ?? shown);
  const top = print(size) === '1' ? body : folded('*', [size, ...factorsOf(body)]);
  const whole = denominator ? binary(top, '/', denominator) : top;
  return print(size) === print(numerator ?? shown) ? whole : negate(whole);
}

const factorsOf = (product: Expr): Expr[] =>
  isBinary(product, '*') ? childrenOf(product).flatMap(factorsOf) : [product];
