import {
  call,
  contains,
  type Exact,
  exact,
  type Expr,
  type ExprOf,
  fail,
  isCall,
  isComplex,
  isEqual,
  order,
  substitute,
  subtract,
  symbol,
  toExpression,
} from '@quaestio/verifier/internal';
import { IT } from '../../reading/clause.js';
import { saidOf } from '../../reading/grammar/predicates.js';
import {
  argument,
  asCall,
  conjuncts,
  type Context,
  isEquation,
  nameOf,
  smallNumber,
  symbolsIn,
  unknownsIn,
} from '../context.js';
import { resolve } from '../resolve.js';
import { withDotsFilled } from '../series.js';
import { holds } from '../truth.js';
import { checked, requireOneDimension } from '../values.js';
import { digitsOf, divisorsOf } from './number-parts.js';
import { type PossibleValues, possibleValues, take } from './possible-values.js';

export interface Member {
  /** As the question wrote it, if it did. */
  written: Expr;
  plain: Expr;
  value: Exact;
}

/** `counted` when it matters how often a member occurs, as in a sum; `ordered` when only reals will do. */
export type Use = 'listed' | 'counted' | 'ordered';

const memberOf = (value: Exact): Member => ({
  written: toExpression(value),
  plain: toExpression(value),
  value,
});

export const isCollection = (expr: Expr): boolean =>
  isCall(expr, 'select', 'first', 'outermost', 'numbering');

/** Every member of a finite collection. */
export function membersOf(collection: Expr, use: Use, context: Context): Member[] {
  const items =
    collection.kind === 'list'
      ? withDotsFilled(collection.items, context)
      : isCall(collection, 'options')
        ? context.options()
        : undefined;
  if (items) {
    return items.map((written) => {
      const plain = resolve(written, context);
      return { written, plain, value: checked(plain, context) };
    });
  }
  const members = listed(describedValues(collection, use, context)).map(memberOf);
  context.working.step(
    () => `{${members.map(({ plain }) => context.working.show(plain)).join('; ')}}`,
  );
  return members;
}

export function listed(values: PossibleValues): Exact[] {
  if (values.kind === 'finite') return values.values;
  if (values.kind === 'integers')
    return values.isBounded
      ? [...values.walk(1)]
      : fail('unsupported', 'the numbers go on without end');
  return values.intervals.map(({ from, to }) =>
    from && to && isEqual(from.value, to.value)
      ? from.value
      : fail('unsupported', 'there are infinitely many such numbers'),
  );
}

/** The `count` smallest members in ascending order, or the largest in descending. */
export function extremes(
  collection: Expr,
  count: number,
  direction: 1 | -1,
  context: Context,
): Member[] {
  const values = isCollection(collection)
    ? describedValues(collection, 'ordered', context)
    : undefined;
  if (values?.kind === 'integers') return [...take(values.walk(direction), count)].map(memberOf);
  if (values?.kind === 'region' && count === 1) {
    const end = direction > 0 ? values.intervals[0]?.from : values.intervals.at(-1)?.to;
    return end?.isIncluded ? [memberOf(end.value)] : [];
  }
  const members = values ? listed(values).map(memberOf) : membersOf(collection, 'ordered', context);
  return sorted(members, direction).slice(0, count);
}

export function sorted(members: readonly Member[], direction: number): Member[] {
  return members.toSorted((a, b) => {
    requireOneDimension(subtract(a.value, b.value));
    return direction * order(a.value, b.value);
  });
}

export function describedValues(collection: Expr, use: Use, context: Context): PossibleValues {
  // "The two solutions" also says how many there are.
  const numbering = asCall(collection, 'numbering');
  if (numbering) {
    const values = listed(describedValues(argument(numbering, 0), use, context));
    return values.length === smallNumber(argument(numbering, 1))
      ? { kind: 'finite', values }
      : fail('undefined', 'there are not as many as the question says');
  }
  const some = asCall(collection, 'first', 'outermost');
  if (some) return { kind: 'finite', values: someMembers(some, context) };
  const select = asCall(collection, 'select') ?? fail('notation', 'a collection is needed');
  const [source, ...modifiers] = select.args;
  if (!source) return fail('notation', 'a collection is needed');
  const isDistinct = modifiers.some((modifier) => isCall(modifier, 'distinct'));
  const properties = modifiers
    .flatMap(conjuncts)
    .filter((modifier) => !isCall(modifier, 'distinct', 'common'));
  const repeatsMatter = use === 'counted' && !isDistinct;

  const solved = asCall(source, 'solutions', 'roots', 'valuesOf', 'numbers');
  if (solved)
    return solutionsOf(solved, properties, { repeatsMatter, isReal: use === 'ordered' }, context);
  const candidates = (): Exact[] => {
    const ofNumber = asCall(source, 'digits', 'divisors');
    if (!ofNumber) return membersOf(source, use, context).map(({ value }) => value);
    const found =
      ofNumber.name === 'digits'
        ? digitsOf(ofNumber, isDistinct, context)
        : divisorsOf(ofNumber, properties, repeatsMatter, context);
    return found.map((n) => exact(n));
  };
  const qualifies = (value: Exact) =>
    properties.every(
      (property) =>
        holds(saidOf(property, toExpression(value)), context) ??
        fail('unsupported', 'a condition has an unknown'),
    );
  return {
    kind: 'finite',
    values: candidates().filter((value) => context.working.quietly(() => qualifies(value))),
  };
}

/** "The first five", which counts up from the start of the naturals, or "the two smallest". */
function someMembers(node: ExprOf<'call'>, context: Context): Exact[] {
  const select = asCall(argument(node, 0), 'select') ?? fail('notation', 'a collection is needed');
  const isFirst = node.name === 'first';
  if (isFirst && !isCall(argument(select, 0), 'numbers'))
    fail('unsupported', 'these have no first');
  const count = smallNumber(argument(node, 1));
  const direction = isFirst || smallNumber(argument(node, 2)) > 0 ? 1 : -1;
  const pool = isFirst ? { ...select, args: [...select.args, call('natural', IT)] } : select;
  const members = extremes(pool, count, direction, context);
  return members.length === count
    ? members.map(({ value }) => value)
    : fail('undefined', 'there are not so many');
}

function solutionsOf(
  source: ExprOf<'call'>,
  properties: Expr[],
  { repeatsMatter, isReal }: { repeatsMatter: boolean; isReal: boolean },
  context: Context,
): PossibleValues {
  const hasOwnName = source.name === 'valuesOf';
  const own = source.args.slice(hasOwnName ? 1 : 0);
  const name =
    source.name === 'numbers'
      ? nameOf(IT)
      : hasOwnName
        ? nameOf(argument(source, 0))
        : soleUnknown(own, context);
  const isMentioned = context.facts.some((fact) => symbolsIn(fact, context).includes(name));
  if (hasOwnName && own.length === 0 && !isMentioned)
    fail('notation', `nothing is said about ${name}`);
  const conditions = [
    ...own,
    ...properties.map((property) => asCondition(property, name, context)),
  ];
  const saysComplex = properties.some((property) => isCall(property, 'complex'));
  const domain = saysComplex
    ? 'complex'
    : isReal || properties.length > 0
      ? 'real'
      : context.domain;

  // The givens were solved before anyone asked whether their roots repeat.
  const mayRepeatUnseen = own.length === 0 && context.facts.some(isNonlinear);
  let isRepeated = mayRepeatUnseen && source.name !== 'valuesOf' && hasRepeatedRoot(name, context);
  const values = possibleValues(
    name,
    conditions,
    { ...context, domain },
    { onRepeatedRoot: () => (isRepeated = true) },
  );
  if (isRepeated && repeatsMatter && !hasOwnName)
    fail('unsupported', 'a repeated root may count once or more');
  if (values.kind !== 'finite') return values;
  return {
    kind: 'finite',
    values: isReal ? values.values.filter((value) => !isComplex(value)) : values.values,
  };
}

/** A property as a condition on the unknown. "In the solution set of …" is that equation itself. */
function asCondition(property: Expr, name: string, context: Context): Expr {
  const conditions = asCall(property, 'satisfies')?.args[1];
  if (!conditions) return saidOf(property, symbol(name));
  return substitute(conditions, new Map([[soleUnknown([conditions], context), symbol(name)]]));
}

const isNonlinear = (fact: Expr) =>
  isEquation(fact) && contains(fact, (node) => node.kind === 'binary');

function hasRepeatedRoot(name: string, context: Context): boolean {
  let isRepeated = false;
  const afresh = { ...context, facts: [], known: new Map<string, Expr>(), constraints: [] };
  context.working.quietly(() =>
    possibleValues(name, context.facts, afresh, { onRepeatedRoot: () => (isRepeated = true) }),
  );
  return isRepeated;
}

function soleUnknown(own: Expr[], context: Context): string {
  const free = own.flatMap((condition) => unknownsIn(condition, context));
  const names = new Set(
    free.length > 0
      ? free
      : (own.length > 0 ? own : context.facts).flatMap((fact) => symbolsIn(fact, context)),
  );
  const [name] = names;
  if (name === undefined) return fail('notation', 'there is no unknown to solve for');
  return names.size === 1 ? name : fail('unsupported', 'it is unclear which unknown is meant');
}
