// The kinds of operand that an operation can state. Each refuses every other kind.

import { asInteger, type Exact, type Expr, fail, toExpression } from '@quaestio/math';
import { CHECKED } from '../steps/checks.js';
import type { Check } from '../steps/step.js';
import { agree, checked } from '../values/evaluation.js';
import { listed } from '../values/members.js';
import { nameOf, saidOf } from '../values/terms.js';
import {
  type NumberSet,
  refuseKind,
  type Scalar,
  type ScalarKind,
  scalarOf,
  type Tuple,
  type Value,
} from '../values/value.js';
import type { Context, Use } from './context.js';
import type { Taker } from './operation.js';
import { anyScalar, holds, resolve } from './resolve.js';

/** A scalar with its checked value. */
export interface Worked extends Scalar {
  value: Exact;
}

const worked = (part: Scalar, context: Context): Worked => ({
  ...part,
  value: checked(part.plain, context),
});

export function scalarOfKind(...kinds: ScalarKind[]): Taker<Worked> {
  return (term, context) => {
    const value = anyScalar(term, context);
    return kinds.includes(value.kind) ? worked(value, context) : refuseKind(value, `a ${kinds[0]}`);
  };
}

/** A single value of any kind. */
export const quantity: Taker<Worked> = (term, context) => worked(anyScalar(term, context), context);

/** A number or a formula, with no unit or other mark. */
export const pureNumber = scalarOfKind('real', 'complex', 'formula', 'numeral');

export const wholeNumber: Taker<bigint> = (term, context) =>
  asInteger(pureNumber(term, context).value) ?? fail('unsupported', 'a whole number is needed');

/** A count that the grammar read, such as the 2 of "second largest". */
export const smallCount: Taker<number> = (term, context) => Number(wholeNumber(term, context));

/** A term that the operation works out itself, such as a condition on an unknown. */
export const unevaluated: Taker<Expr> = (term) => term;

export const letterName: Taker<string> = (term) =>
  nameOf(term) || fail('unsupported', 'a letter is needed');

export function valueOfKind<Kind extends Value['kind']>(
  ...kinds: Kind[]
): Taker<Value & { kind: Kind }> {
  const fits = (value: Value): value is Value & { kind: Kind } =>
    kinds.includes(value.kind as Kind);
  return (term, context) => {
    const value = resolve(term, context);
    return fits(value) ? value : refuseKind(value, `a ${kinds[0]}`);
  };
}

export const collectionFor =
  (use: Use): Taker<NumberSet | Tuple> =>
  (term, context) =>
    valueOfKind('list', 'set')(term, { ...context, use });

/** Every member of a finite collection. */
export function membersOf(collection: NumberSet | Tuple, context: Context): Worked[] {
  return collection.kind === 'set'
    ? listed(collection.members).map((value) => ({ ...scalarOf(value), value }))
    : collection.parts.map((part) => worked(part, context));
}

export const membersFor =
  (use: Use): Taker<Worked[]> =>
  (term, context) =>
    membersOf(collectionFor(use)(term, context), context);

/** The usual check of a scalar result: what it was computed from comes back. */
export function givesBack(rebuilt: Expr, given: Expr, context: Context): Check {
  return agree(rebuilt, given, context) && CHECKED.backwards;
}

/** Those of the values of which the properties, said of `IT`, are true. */
export function meeting(properties: Expr, values: readonly Exact[], context: Context): Exact[] {
  const qualifies = (value: Exact) =>
    holds(saidOf(properties, toExpression(value)), context) ??
    fail('unsupported', 'a condition has an unknown');
  return context.working.quietly(() => values.filter(qualifies));
}

export const aList = valueOfKind('list');
