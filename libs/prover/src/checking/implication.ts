// Whether one statement says no more than another: a proof that it does, or a point at which it does not.

import {
  binary,
  childrenOf,
  type Comparison,
  contains,
  enclose,
  evaluate,
  type Exact,
  exact,
  type Expr,
  isCall,
  itemAt,
  list,
  mapChildren,
  negate,
  nodesOf,
  print,
  relation,
  signOf,
  substitute,
  symbol,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import type { Branch, Context } from '../core/context.js';
import { breakpoints } from '../solving/breakpoints.js';
import { pointBetween, zerosOf } from '../solving/critical-points.js';
import { solveFacts } from '../solving/system.js';
import { type Case, casesIn } from '../steps/cases.js';
import { holdsAt } from '../steps/entails.js';
import { follows } from '../steps/follows.js';
import type { Rule } from '../steps/step.js';
import { isTrigonometric } from '../values/arithmetic.js';
import { exactly } from '../values/evaluation.js';
import { hasSymbol, isEquation, oneOf } from '../values/terms.js';
import { ifPossible } from './line.js';

export type Point = ReadonlyMap<string, Exact>;

/** Undefined where neither a proof nor a counterexample was found. */
export type Implication = 'proved' | { counterexample: Point } | undefined;

const SAMPLES = [1, 2, -1, 0, 3, -2].map((value) => exact(value));
const MAX_LETTERS = 4;
const MAX_BARS = 3;

export const isTrueAt = (statement: Expr, point: Point): boolean =>
  casesIn(statement).some((one) => one.every((comparison) => holdsAt(comparison, point)));

export const pointAsText = (point: Point): Expr =>
  list(
    [...point]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([name, value]) => relation(symbol(name), '=', toExpression(value))),
  );

/** Small values for each letter, in every combination. */
export function* samplePoints([name, ...others]: readonly string[]): Iterable<Point> {
  if (name === undefined) {
    yield new Map();
    return;
  }
  for (const rest of samplePoints(others)) {
    for (const value of SAMPLES.slice(0, others.length > 1 ? 3 : undefined))
      yield new Map([...rest, [name, value]]);
  }
}

const asRelation = ({ left, comparator, right }: Comparison) => relation(left, comparator, right);

/** What the equations of a case give each letter, perhaps in terms of the rest. */
function solvedForms(one: Case, context: Context): readonly Branch[] | undefined {
  const facts = one.map(asRelation).filter(isEquation);
  return ifPossible(() => context.working.quietly(() => solveFacts(facts, { ...context, facts })));
}

/** Every solution, if they are finitely many and can be found. */
export function solutionsOf(
  statement: Expr,
  names: readonly string[],
  context: Context,
): Point[] | undefined {
  const branches = casesIn(statement).flatMap(
    (one): readonly (Branch | undefined)[] => solvedForms(one, context) ?? [undefined],
  );
  const points = branches.map((branch) => {
    const values = [...(branch?.known ?? [])].filter(([, value]) => !hasSymbol(value));
    return branch && values.length === names.length
      ? new Map(values.map(([name, value]) => [name, exactly(value, context)]))
      : undefined;
  });
  return points.every((point) => point !== undefined)
    ? points.filter((point) => isTrueAt(statement, point))
    : undefined;
}

/** Points at which `before` may well hold: its solutions, and the places where either statement can change. */
function* likelyPoints(before: Expr, after: Expr, context: Context): Iterable<Point> {
  const names = symbolsOf(before, after);
  const gaps = [before, after]
    .flatMap(casesIn)
    .flat()
    .map(({ left, right }) => binary(left, '-', right));
  for (const one of casesIn(before)) {
    for (const { known } of solvedForms(one, context) ?? [{ known: new Map<string, Expr>() }]) {
      const completed = (free: Point) =>
        ifPossible(
          () =>
            new Map([
              ...free,
              ...[...known].map(
                ([name, value]) => [name, evaluate(value, { values: free })] as const,
              ),
            ]),
        );
      const free = names.filter((name) => !known.has(name));
      const points =
        free.length === 0
          ? [new Map<string, Exact>()]
          : pointsAlongEach(
              free,
              gaps.map((gap) => substitute(gap, known)),
              context,
            );
      for (const point of points) {
        const whole = completed(point);
        if (whole) yield whole;
      }
    }
  }
}

/** With the other letters fixed, truth changes along one only at the zeros and breaks of the gaps. */
function* pointsAlongEach(names: string[], gaps: Expr[], context: Context): Iterable<Point> {
  for (const name of names) {
    for (const others of samplePoints(names.filter((other) => other !== name))) {
      const values = new Map([...others].map(([letter, value]) => [letter, toExpression(value)]));
      const formulas = gaps.map((gap) => substitute(gap, values));
      const zeros =
        ifPossible(() => zerosOf([...formulas, ...formulas.flatMap(breakpoints)], name, context)) ??
        [];
      const between = [...zeros, undefined].map((high, index) =>
        pointBetween(zeros[index - 1], high),
      );
      for (const value of [...between, ...zeros, ...SAMPLES])
        yield new Map([...others, [name, value]]);
    }
  }
}

function counterexampleTo(before: Expr, after: Expr, context: Context): Point | undefined {
  // Whether 30 is in degrees or radians would decide it.
  const hasAngles = [before, after].some((one) => contains(one, isTrigonometric));
  if (hasAngles || symbolsOf(before, after).length > MAX_LETTERS) return undefined;
  for (const point of likelyPoints(before, after, context)) {
    const isAllowed = [...point].every(
      ([name, value]) => !context.positive.has(name) || signOf(value) > 0,
    );
    if (isAllowed && ifPossible(() => isTrueAt(before, point) && !isTrueAt(after, point)))
      return point;
  }
  return undefined;
}

/** |u| as u or −u, which takes in every solution, and perhaps more. */
function withoutBars(statement: Expr): Expr {
  const bars = nodesOf(statement)
    .filter((node) => isCall(node, 'abs'))
    .slice(0, MAX_BARS)
    .toReversed();
  const opened = (expr: Expr, bar: Expr, sign: (inside: Expr) => Expr): Expr =>
    print(expr) === print(bar)
      ? sign(itemAt(childrenOf(expr), 0))
      : mapChildren(expr, (part) => opened(part, bar, sign));
  return bars.reduce(
    (all, bar) => oneOf([enclose, negate].map((sign) => opened(all, bar, sign))),
    statement,
  );
}

const KEEPS_SOLUTIONS: Rule = { name: 'pupil', keeps: 'solutions' };

/** Is every solution of `before` one of `after`? */
export function implication(before: Expr, after: Expr, context: Context): Implication {
  const isShown = (from: Expr) =>
    ifPossible(() => follows({ rule: KEEPS_SOLUTIONS, before: from, after }, context));
  if (isShown(before)) return 'proved';
  const counterexample = ifPossible(() => counterexampleTo(before, after, context));
  if (counterexample) return { counterexample };
  const solutions = ifPossible(() => solutionsOf(before, symbolsOf(before, after), context));
  const isProved = solutions
    ? ifPossible(() => solutions.every((point) => isTrueAt(after, point)))
    : contains(before, (node) => isCall(node, 'abs')) && isShown(withoutBars(before));
  return isProved ? 'proved' : undefined;
}

export const implies = (before: Expr, after: Expr, context: Context): boolean =>
  implication(before, after, context) === 'proved';

export const saysTheSame = (a: Expr, b: Expr, context: Context): boolean =>
  implies(a, b, context) && implies(b, a, context);
