import {
  contains,
  exact,
  type Exact,
  type Expr,
  fail,
  floor,
  isCall,
  isConstant,
  isEqual,
  literal,
  negative,
  order,
  relation,
  symbol,
  symbolsOf,
} from '@quaestio/verifier/internal';
import {
  assuming,
  type Branch,
  conjuncts,
  type Context,
  symbolsIn,
  unknownsIn,
} from '../context.js';
import { type Interval, isComparison, regionOf } from '../equations/region.js';
import { solveFacts, type SolveOptions } from '../equations/system.js';
import { holds } from '../truth.js';
import { checked } from '../values.js';

/** All that an unknown can be: a few values, intervals of reals, or integers to be walked through. */
export type PossibleValues =
  | { kind: 'finite'; values: Exact[] }
  | { kind: 'region'; intervals: Interval[] }
  | { kind: 'integers'; walk: (direction: 1 | -1) => Iterable<Exact>; isBounded: boolean };

const INTEGER_PROPERTIES = [
  'integer',
  'natural',
  'whole',
  'even',
  'odd',
  'prime',
  'composite',
  'square',
  'cube',
  'digitCount',
  'divides',
  'congruent',
];
const NEVER_NEGATIVE = ['natural', 'whole', 'prime', 'composite', 'square', 'digitCount'];

/** The values of `name` that meet both the question's givens and `conditions`. */
export function possibleValues(
  name: string,
  conditions: readonly Expr[],
  context: Context,
  options: SolveOptions = {},
): PossibleValues {
  const isInGivens = context.facts.some((fact) => symbolsIn(fact, context).includes(name));
  const starts: readonly Branch[] = isInGivens ? context.branches : [context];
  const branches = starts.flatMap(({ known, constraints }) =>
    solveFacts(
      [...constraints, ...conditions.flatMap(conjuncts)],
      { ...context, known },
      { targets: [name], ...options },
    ),
  );
  return valuesIn(branches, name, context);
}

export function valuesIn(
  branches: readonly Branch[],
  name: string,
  context: Context,
): PossibleValues {
  const values: Exact[] = [];
  for (const branch of branches) {
    const solved = branch.known.get(name);
    if (!solved && branches.length === 1) return freeValues(name, { ...context, ...branch });
    const value = solved && checked(solved, context);
    if (!value || !isConstant(value))
      return fail('unsupported', `the givens do not determine ${name}`);
    requireSatisfiable({ ...context, ...branch });
    if (!values.some((other) => isEqual(other, value))) values.push(value);
  }
  return { kind: 'finite', values };
}

function freeValues(name: string, context: Context): PossibleValues {
  const dependent = [...context.known].find(([, value]) => symbolsOf(value).includes(name));
  if (dependent) fail('unsupported', `${name} is tied to ${dependent[0]}, which is not determined`);
  const conditions = context.constraints.filter((fact) => dependsOn(fact, name, context));
  const isStated = (...properties: string[]) =>
    conditions.filter(
      (fact) =>
        isCall(fact, ...properties) &&
        contains(fact, (node) => node.kind === 'symbol' && node.name === name),
    );
  const isOfUnknown = (fact: Expr) =>
    fact.kind === 'call' &&
    (fact.name === 'congruent' ||
      fact.args.some((arg) => arg.kind === 'symbol' && arg.name === name));
  const comparisons = conditions.filter(isComparison);
  if (comparisons.length === conditions.length)
    return { kind: 'region', intervals: regionOf(comparisons, name, context) };
  if (!isStated(...INTEGER_PROPERTIES).some(isOfUnknown))
    return fail('unsupported', `the conditions on ${name} are not covered`);

  const implied = isStated(...NEVER_NEGATIVE)
    .filter(isOfUnknown)
    .flatMap((fact) => impliedBounds(fact, name));
  const intervals = regionOf([...comparisons, ...implied], name, context);
  const others = conditions.filter((fact) => !isComparison(fact));
  const qualifies = (n: bigint) =>
    others.every(
      (fact) =>
        holds(fact, assuming(context, name, literal(n))) ??
        fail('unsupported', 'a condition has another unknown'),
    );
  function* walk(direction: 1 | -1) {
    for (const interval of direction > 0 ? intervals : intervals.toReversed()) {
      for (const n of integersIn(interval, direction)) {
        if (context.working.quietly(() => qualifies(n))) yield exact(n);
      }
    }
  }
  return { kind: 'integers', walk, isBounded: intervals.every(({ from, to }) => from && to) };
}

function dependsOn(fact: Expr, name: string, context: Context): boolean {
  return freeUnknowns(fact, context).includes(name);
}

/** The unknowns left in a fact once the known values are in. */
export function freeUnknowns(fact: Expr, context: Context): string[] {
  const names = symbolsIn(fact, context).flatMap((name) =>
    unknownsIn(context.known.get(name) ?? symbol(name), context),
  );
  return [...new Set(names)];
}

function impliedBounds(fact: Expr, name: string): Expr[] {
  const length = fact.kind === 'call' && fact.name === 'digitCount' ? fact.args[1] : undefined;
  if (length?.kind !== 'number') return [relation(symbol(name), '≥', literal(0))];
  const limit = 10n ** length.value.n;
  return [
    relation(symbol(name), '≥', literal(limit === 10n ? 0n : limit / 10n)),
    relation(symbol(name), '<', literal(limit)),
  ];
}

function* integersIn({ from, to }: Interval, direction: 1 | -1): Iterable<bigint> {
  const inward = (value: Exact, isIncluded: boolean, rounded: bigint, step: bigint) =>
    !isIncluded && order(value, exact(rounded)) === 0 ? rounded + step : rounded;
  const low = from && inward(from.value, from.isIncluded, -floor(negative(from.value)), 1n);
  const high = to && inward(to.value, to.isIncluded, floor(to.value), -1n);
  const start =
    (direction > 0 ? low : high) ?? fail('unsupported', 'the numbers go on without end');
  for (
    let n = start;
    (low === undefined || n >= low) && (high === undefined || n <= high);
    n += BigInt(direction)
  )
    yield n;
}

/** The givens must be able to hold at all: nothing is proved from a contradiction. */
export function requireSatisfiable(context: Context): void {
  const unknowns = context.constraints.map((fact) => freeUnknowns(fact, context));
  for (const name of new Set(unknowns.flat())) {
    const own = context.constraints.filter((_, index) => unknowns[index]?.includes(name));
    if (own.length === 1 && own.every(isPlainRestriction)) continue;
    const values = context.working.quietly(() => freeValues(name, context));
    const isEmpty =
      values.kind === 'region'
        ? values.intervals.length === 0
        : values.kind === 'integers' && !hasAny(values, name, context);
    if (isEmpty) fail('undefined', 'the givens contradict each other');
  }
}

function hasAny(
  values: Extract<PossibleValues, { kind: 'integers' }>,
  name: string,
  context: Context,
): boolean {
  const nearZero = [1n, 2n, 0n, -1n, -2n].map((n) => assuming(context, name, literal(n)));
  if (nearZero.some((at) => context.constraints.every((fact) => holds(fact, at) !== false)))
    return true;
  return [...take(values.walk(1), 1)].length > 0;
}

export function* take<Item>(items: Iterable<Item>, count: number): Iterable<Item> {
  if (count <= 0) return;
  for (const item of items) {
    yield item;
    if (--count === 0) return;
  }
}

/** "x is real", "x > 0" or "x ≠ 2": it can hold, and the exact algebra already respects it. */
export function isPlainRestriction(fact: Expr): boolean {
  if (fact.kind === 'call') return fact.name === 'real' && fact.args[0]?.kind === 'symbol';
  if (fact.kind !== 'relation' || fact.operands.length > 2 || fact.operands[0]?.kind !== 'symbol')
    return false;
  const [comparator, bound] = [fact.comparators[0], fact.operands[1]];
  if (comparator === '≠')
    return bound !== undefined && !contains(bound, (node) => node.kind === 'symbol');
  return (
    (comparator === '>' || comparator === '≥') && bound?.kind === 'number' && bound.value.n === 0n
  );
}
