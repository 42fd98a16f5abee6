import {
  childrenOf,
  type Exact,
  exact,
  type Expr,
  fail,
  floor,
  isConstant,
  literal,
  negative,
  order,
  symbol,
  toExpression,
} from '@quaestio/math';
import { assuming, type Branch, type Context, freeUnknowns, symbolsIn } from '../core/context.js';
import { operationOf } from '../core/operation.js';
import { holds } from '../core/resolve.js';
import { CHECKED } from '../steps/checks.js';
import type { Check } from '../steps/step.js';
import { checked } from '../values/evaluation.js';
import { distinctValues, isSinglePoint, take } from '../values/members.js';
import { conjuncts, isEquation, mentions } from '../values/terms.js';
import type { Bound, Members, Span } from '../values/value.js';
import { pointBetween } from './critical-points.js';
import type { SolveOptions } from './one-equation.js';
import { isPlainRestriction } from './realness.js';
import { isComparison, regionOf } from './region.js';
import { solveFacts } from './system.js';

/** The values of `name` that meet both the question's givens and `conditions`. */
export function possibleValues(
  name: string,
  conditions: readonly Expr[],
  context: Context,
  options: SolveOptions = {},
): Members {
  const isInGivens = context.facts.some((fact) => symbolsIn(fact, context).includes(name));
  const starts: readonly Branch[] = isInGivens ? context.branches : [context];
  const branches = starts.flatMap(({ known, constraints }) =>
    solveFacts(
      [...constraints, ...conditions.flatMap(conjuncts)],
      { ...context, known },
      { targets: [name], ...options },
    ),
  );
  const facts = [...context.facts, ...conditions.flatMap(conjuncts)];
  return valuesIn(branches, name, { ...context, facts });
}

export function valuesIn(branches: readonly Branch[], name: string, context: Context): Members {
  // The branches were found among the numbers that the question named.
  context.asked.use('domain');
  const values = branches.map((branch) => {
    const solved = branch.known.get(name);
    if (!solved && branches.length === 1) return undefined;
    const value = solved && checked(solved, context);
    if (!value || !isConstant(value)) fail('unsupported', `the givens do not determine ${name}`);
    requireSatisfiable({ ...context, ...branch });
    return value;
  });
  return values.every((value) => value !== undefined)
    ? { kind: 'finite', values: distinctValues(values) }
    : freeValues(name, { ...context, ...branches[0] });
}

/** The second route for a set that conditions describe: members of it are put back into them. */
export function confirmsMembers(
  members: Members,
  name: string,
  condition: Expr,
  context: Context,
): Check {
  const samples = (): Exact[] => {
    if (members.kind === 'finite') return members.values;
    if (members.kind === 'integers') {
      return members.intervals.every(({ from, to }) => from && to)
        ? [...take(members.walk(-1), 2)]
        : [];
    }
    return members.intervals.map((span) =>
      span.from && isSinglePoint(span)
        ? span.from.value
        : pointBetween(span.from?.value, span.to?.value),
    );
  };
  const isMember = (value: Exact) =>
    context.branches.some(
      (branch) =>
        holds(condition, assuming({ ...context, ...branch }, name, toExpression(value))) !== false,
    );
  return samples().every(isMember) && CHECKED.bySubstitution;
}

function freeValues(name: string, context: Context): Members {
  const dependent = [...context.known].find(([, value]) => mentions(value, symbol(name)));
  if (dependent) fail('unsupported', `${name} is tied to ${dependent[0]}, which is not determined`);
  // "x + y = x + 2" holds for every x or for none, as y is 2 or not.
  const equations = context.facts.filter(isEquation).map((fact) => symbolsIn(fact, context));
  const settledApart = equations.filter((letters) => !letters.includes(name)).flat();
  if (equations.flat().some((other) => context.known.has(other) && !settledApart.includes(other)))
    fail('unsupported', 'the answer depends on another letter');
  const conditions = context.constraints.filter((fact) =>
    freeUnknowns(fact, context).includes(name),
  );
  const comparisons = conditions.filter(isComparison);
  const others = conditions.filter((fact) => !isComparison(fact));
  if (others.length === 0)
    return { kind: 'region', intervals: regionOf(comparisons, name, context) };

  const bounds = others.map((fact) =>
    operationOf(fact)?.condition?.wholeBounds?.(childrenOf(fact), symbol(name)),
  );
  if (!bounds.some(Boolean)) fail('unsupported', `the conditions on ${name} are not covered`);
  const intervals = regionOf(
    [...comparisons, ...bounds.flatMap((one) => one ?? [])],
    name,
    context,
  );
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
  return { kind: 'integers', intervals, walk };
}

function* integersIn({ from, to }: Span, direction: 1 | -1): Iterable<bigint> {
  const inward = ({ value, isIncluded }: Bound, rounded: bigint, step: bigint) =>
    !isIncluded && order(value, exact(rounded)) === 0 ? rounded + step : rounded;
  const low = from && inward(from, -floor(negative(from.value)), 1n);
  const high = to && inward(to, floor(to.value), -1n);
  const isInRange = (n: bigint) =>
    (low === undefined || n >= low) && (high === undefined || n <= high);
  const start =
    (direction > 0 ? low : high) ?? fail('unsupported', 'the numbers go on without end');
  for (let n = start; isInRange(n); n += BigInt(direction)) yield n;
}

/** The givens must be able to hold at all: nothing is proved from a contradiction. */
export function requireSatisfiable(context: Context): void {
  const unknownsOfEach = context.constraints.map((fact) => freeUnknowns(fact, context));
  for (const name of new Set(unknownsOfEach.flat())) {
    const own = context.constraints.filter((_, index) => unknownsOfEach[index]?.includes(name));
    if (own.length === 1 && own.every(isPlainRestriction)) continue;
    if (context.working.quietly(() => isEmpty(freeValues(name, context), name, context))) {
      fail('undefined', 'the givens contradict each other');
    }
  }
}

function isEmpty(members: Members, name: string, context: Context): boolean {
  if (members.kind !== 'integers')
    return members.kind === 'region' && members.intervals.length === 0;
  const nearZero = [1n, 2n, 0n, -1n, -2n].map((n) => assuming(context, name, literal(n)));
  const meets = (there: Context) =>
    context.constraints.every((fact) => holds(fact, there) !== false);
  return !nearZero.some(meets) && [...take(members.walk(1), 1)].length === 0;
}
