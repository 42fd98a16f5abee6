import {
  add,
  asRational,
  binary,
  childrenOf,
  type Comparator,
  type Comparison,
  comparisonsOf,
  divide,
  evaluate,
  exact,
  type Exact,
  type Expr,
  type ExprOf,
  fail,
  isBinary,
  isCall,
  isConstant,
  isZero,
  itemAt,
  multiply,
  negate,
  negative,
  order,
  relation,
  subtract,
  symbolsOf,
  toExpression,
  variable,
  withConstants,
} from '@quaestio/math';
import type { Answer } from '../reading/answer.js';
import { plainOrder } from './estimate.js';
import { asUnivariate, type Signs, signsOf } from './polynomial-signs.js';
import { infinitySign } from './scalars.js';

/** A number, known only by which side of each edge it lies on: -1, 0 or 1. */
type Probe = (edge: Exact) => number;

/** A set of real numbers, whose membership can change only at its `edges`. */
export interface RealSet {
  edges: Exact[];
  has: (x: Probe) => boolean;
  unknowns: string[];
  /** `x² < 4` is a question rather than an answer. */
  isUnsolved?: boolean;
}

const HOLDS: Partial<Record<Comparator, (sign: number) => boolean>> = {
  '<': (sign) => sign < 0,
  '≤': (sign) => sign <= 0,
  '>': (sign) => sign > 0,
  '≥': (sign) => sign >= 0,
  '=': (sign) => sign === 0,
  '≠': (sign) => sign !== 0,
};

const notASet = (): never => fail('unsupported', 'it is not a set of real numbers');

/** Is this written as only a set of reals can be? `(1, 2)` could also be a point. */
export function isSetNotation(expr: Expr): boolean {
  if (expr.kind === 'relation') return expr.comparators.some((comparator) => comparator !== '=');
  if (expr.kind === 'list')
    return expr.items.some(infinitySign) || /^(?:\(\]|\[\))$/.test(expr.brackets);
  return isCall(expr, 'union', 'intersection', 'setminus') || isDifference(expr);
}

function isDifference(expr: Expr): boolean {
  const isSet = (side: Expr) => side.kind === 'list' || isSetNotation(side);
  return isBinary(expr, '-') && isSet(itemAt(childrenOf(expr), 0));
}

/** Throws a `MathError` unless the whole answer describes a set of reals. */
export function realSetOf({ parts, joiner }: Answer): RealSet {
  const sets = parts.map(({ name, value }) =>
    setOf(
      name && value.kind !== 'list' && !isSetNotation(value) ? relation(name, '=', value) : value,
    ),
  );
  const common = intersection(sets);
  if (new Set(common.unknowns).size > 1) notASet();
  const areConditions = parts.every(
    ({ value }) => value.kind === 'relation' && !value.comparators.includes('∈'),
  );
  if (joiner === 'or' || !areConditions) return union(sets);
  // "x < 1, x > 3" can only be meant as a union.
  return joiner === ',' && !probesOf(common).some(common.has) ? union(sets) : common;
}

export function isSameSet(a: RealSet, b: RealSet): boolean {
  return probesOf(union([a, b])).every((x) => a.has(x) === b.has(x));
}

/** Each edge, a point between each two, and one beyond either end. */
function probesOf({ edges }: RealSet): Probe[] {
  const places = new Map<Exact, number>();
  let previous: Exact | undefined;
  let place = -1;
  for (const edge of edges.toSorted(orderOf)) {
    if (!previous || orderOf(previous, edge) !== 0) place += 2;
    places.set(edge, place);
    previous = edge;
  }
  return Array.from(
    { length: place + 2 },
    (_, x) => (edge) => Math.sign(x - (places.get(edge) ?? 0)),
  );
}

function orderOf(a: Exact, b: Exact): number {
  const [x, y] = [asRational(a), asRational(b)];
  if (x && y) return x.compare(y);
  return plainOrder(toExpression(a), toExpression(b)) ?? order(a, b);
}

function combine(sets: RealSet[], has: RealSet['has']): RealSet {
  return {
    edges: sets.flatMap((set) => set.edges),
    unknowns: sets.flatMap((set) => set.unknowns),
    isUnsolved: sets.some((set) => set.isUnsolved),
    has,
  };
}

const union = (sets: RealSet[]) => combine(sets, (x) => sets.some((set) => set.has(x)));
const intersection = (sets: RealSet[]) => combine(sets, (x) => sets.every((set) => set.has(x)));

function setOf(expr: Expr): RealSet {
  if (expr.kind === 'relation') return intersection(comparisonsOf(expr).map(solutionsOf));
  if (expr.kind === 'list' && expr.brackets === '{}') return union(expr.items.map(pointOf));
  if (expr.kind === 'list') return intervalOf(expr);
  if (!isSetNotation(expr)) return expr.enclosed ? pointOf(expr) : notASet();
  const sets = childrenOf(expr).map(setOf);
  if (isCall(expr, 'union')) return union(sets);
  if (isCall(expr, 'intersection')) return intersection(sets);
  return combine(sets, (x) => itemAt(sets, 0).has(x) && !itemAt(sets, 1).has(x));
}

function numberOf(expr: Expr): Exact {
  const value = evaluate(withConstants(expr));
  return isConstant(value) ? value : notASet();
}

function bounded(comparator: Comparator, edge: Exact, direction = 1): RealSet {
  const holds = HOLDS[comparator] ?? notASet();
  return { edges: [edge], unknowns: [], has: (x) => holds(direction * x(edge)) };
}

const pointOf = (expr: Expr) => bounded('=', numberOf(expr));

function intervalOf({ brackets, items }: ExprOf<'list'>): RealSet {
  if (items.length !== 2 || !/^[([][)\]]$/.test(brackets)) notASet();
  const [low, high] = [itemAt(items, 0), itemAt(items, 1)];
  const interval = intersection([
    ...(infinitySign(low) < 0 ? [] : [bounded(brackets[0] === '[' ? '≥' : '>', numberOf(low))]),
    ...(infinitySign(high) > 0 ? [] : [bounded(brackets[1] === ']' ? '≤' : '<', numberOf(high))]),
  ]);
  return probesOf(interval).some(interval.has) ? interval : notASet();
}

function solutionsOf({ left, comparator, right }: Comparison): RealSet {
  if (comparator === '∈') {
    return left.kind === 'symbol' ? { ...setOf(right), unknowns: [left.name] } : notASet();
  }
  const [inside] = isCall(left, 'abs') && symbolsOf(right).length === 0 ? childrenOf(left) : [];
  if (inside && order(numberOf(right), exact(0)) > 0) {
    const sides = [inside, negate(inside)].map((side) =>
      solutionsOf({ left: side, comparator, right }),
    );
    return '<≤≠'.includes(comparator) ? intersection(sides) : union(sides);
  }
  const gap = withConstants(binary(left, '-', right), ['e']);
  const unknowns = symbolsOf(gap);
  const [name] = unknowns;
  if (name === undefined || unknowns.length > 1) return notASet();
  if (infinitySign(left) || infinitySign(right)) {
    const holds = HOLDS[comparator]?.(infinitySign(left) - infinitySign(right));
    return holds && comparator !== '≠' ? { edges: [], unknowns, has: () => true } : notASet();
  }
  const { numerator, denominator } = evaluate(gap);
  const [top, bottom] = [numerator, denominator].map((part) => asUnivariate(part, name));
  return top && bottom && top.length + bottom.length > 3
    ? { ...whereSignHolds(comparator, signsOf(top), signsOf(bottom)), unknowns, isUnsolved: true }
    : { ...linearSolutions(comparator, gap, name), unknowns, isUnsolved: !isSolved(left, right) };
}

const isSolved = (...sides: Expr[]) =>
  sides.every((side) => side.kind === 'symbol' || symbolsOf(withConstants(side)).length === 0);

function linearSolutions(comparator: Comparator, gap: Expr, name: string): RealSet {
  const at = (x: number) => evaluate(gap, { values: new Map([[name, exact(x)]]) });
  const slope = subtract(at(1), at(0));
  const line = add(multiply(slope, variable(name)), at(0));
  if (isZero(slope) || !isZero(subtract(evaluate(gap), line))) notASet();
  return bounded(comparator, divide(negative(at(0)), slope), order(slope, exact(0)));
}

function whereSignHolds(comparator: Comparator, top: Signs, bottom: Signs): RealSet {
  const holds = HOLDS[comparator] ?? notASet();
  const signAt = (x: Probe, { sign, roots }: Signs) =>
    roots.reduce((all, root) => all * x(root), sign);
  return {
    edges: [...top.roots, ...bottom.roots],
    unknowns: [],
    has: (x) => signAt(x, bottom) !== 0 && holds(signAt(x, top) * signAt(x, bottom)),
  };
}
