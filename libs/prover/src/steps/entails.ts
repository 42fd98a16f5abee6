import {
  asFraction,
  binary,
  compare,
  type Comparator,
  type Comparison,
  divide,
  divideExactly,
  evaluate,
  exact,
  type Exact,
  type Expr,
  fail,
  integerPower,
  isComplex,
  isConstant,
  isZero,
  nodesOf,
  print,
  productOf,
  signOf,
  substitute,
  subtract,
  symbolsOf,
  unless,
} from '@quaestio/math';
import { breakpoints, restrictsDomain } from '../solving/breakpoints.js';
import { pointBetween, zerosOf } from '../solving/critical-points.js';
import { type Assumptions, exactly } from '../values/evaluation.js';
import { mentions, nameOf } from '../values/terms.js';
import { type Case, casesIn } from './cases.js';
import { isCombination } from './combination.js';

/** The signs that the left side less the right may have. */
const SIGNS: Partial<Record<Comparator, number[]>> = {
  '=': [0],
  '≠': [-1, 1],
  '<': [-1],
  '≤': [-1, 0],
  '>': [1],
  '≥': [0, 1],
};

const signsOf = ({ comparator }: Comparison) =>
  SIGNS[comparator] ?? fail('unsupported', `"${comparator}" is not covered in a step`);

const isEquality = ({ comparator }: Comparison) => comparator === '=';
const sidesIn = (comparisons: Case) => comparisons.flatMap(({ left, right }) => [left, right]);

/** Is every solution of `before` one of `after`? Either may be a system, an inequality or several cases. */
export function entails(before: Expr, after: Expr, assumptions: Assumptions): boolean {
  const conclusions = casesIn(after);
  return casesIn(before).every((premises) => {
    const names = symbolsOf(...sidesIn([premises, ...conclusions].flat()));
    const [name = ''] = names;
    const isOnALine = names.length <= 1 && assumptions.domain !== 'complex';
    // Algebra cancels, so it does not see that a new denominator or root rules values out.
    const isBlind = isOnALine && restrictsMore(conclusions.flat(), premises);
    if (!isBlind && followsByAlgebra(premises, conclusions, assumptions)) return true;
    return isOnALine && holdsAlongTheLine(premises, conclusions, name, assumptions);
  });
}

function restrictsMore(these: Case, those: Case): boolean {
  const restrictions = (comparisons: Case) =>
    sidesIn(comparisons).flatMap(nodesOf).filter(restrictsDomain);
  const added = restrictions(these);
  const known = added.length > 0 ? restrictions(those).map((node) => print(node)) : [];
  return added.some((node) => !known.includes(print(node)));
}

function followsByAlgebra(premises: Case, conclusions: Case[], assumptions: Assumptions): boolean {
  const gapOf = ({ left, right }: Comparison) =>
    subtract(exactly(left, assumptions), exactly(right, assumptions));
  const topOf = (comparison: Comparison) => asFraction(gapOf(comparison)).top;
  const holdsIn = (givens: Case, sought: Case[]) => {
    const zeros = givens.filter(isEquality).map(topOf);
    const isImplied = (one: Comparison) =>
      isEquality(one)
        ? isCombination(topOf(one), zeros)
        : givens.some((given) => isMultiple(given, one, gapOf));
    if (sought.some((conclusion) => conclusion.every(isImplied))) return true;
    const areEquations = sought.every((one) => one.length === 1 && one.every(isEquality));
    const product = areEquations && productOf(sought.flat().map(topOf));
    return product !== false && zeros.some((zero) => vanishesWith(product, zero));
  };
  if (holdsIn(premises, conclusions)) return true;
  const substituted = substitutionBy(premises);
  return (
    substituted !== undefined &&
    holdsIn(
      premises.map(substituted),
      conclusions.map((conclusion) => conclusion.map(substituted)),
    )
  );
}

/** An inequality times a number, turned round if the number is negative. */
function isMultiple(
  given: Comparison,
  sought: Comparison,
  gapOf: (comparison: Comparison) => Exact,
): boolean {
  if (isZero(gapOf(given))) return false;
  const factor = divide(gapOf(sought), gapOf(given));
  if (!isConstant(factor) || isComplex(factor) || isZero(factor)) return false;
  return signsOf(given).every((sign) => signsOf(sought).includes(sign * signOf(factor)));
}

/** It is zero wherever `zero` is, if it or its square is a multiple of `zero`. */
function vanishesWith(value: Exact, zero: Exact): boolean {
  return (
    !isZero(zero) &&
    [1n, 2n].some((times) => {
      const quotient = divideExactly(integerPower(value, times).numerator, zero.numerator);
      const hasPole = quotient?.some(({ factors }) =>
        factors.some(({ exponent }) => exponent.lt(0)),
      );
      return hasPole === false;
    })
  );
}

/** Puts in the values that premises such as `x = 3 - y` give, if there are any. */
function substitutionBy(premises: Case): ((comparison: Comparison) => Comparison) | undefined {
  const values = premises.filter(
    (one) => isEquality(one) && one.left.kind === 'symbol' && !mentions(one.right, one.left),
  );
  if (values.length === 0) return undefined;
  const put = (side: Expr) =>
    values.reduce(
      (expr, { left, right }) => substitute(expr, new Map([[nameOf(left), right]])),
      side,
    );
  return ({ left, comparator, right }) => ({ left: put(left), comparator, right: put(right) });
}

/** In one real unknown, truth changes only at zeros and breakpoints: test those, and between them. */
function holdsAlongTheLine(
  premises: Case,
  conclusions: Case[],
  name: string,
  assumptions: Assumptions,
): boolean {
  const gaps = [premises, ...conclusions].flat().map(({ left, right }) => binary(left, '-', right));
  const points = zerosOf([...gaps, ...gaps.flatMap(breakpoints)], name, assumptions);
  const between = [...points, undefined].map((high, index) =>
    pointBetween(points[index - 1], high),
  );
  return [...points, ...between].every((point) => {
    const holds = (comparison: Comparison) => holdsAt(comparison, new Map([[name, point]]));
    return !premises.every(holds) || conclusions.some((conclusion) => conclusion.every(holds));
  });
}

/** A comparison of a value that does not exist is false. */
export function holdsAt(comparison: Comparison, values: ReadonlyMap<string, Exact>): boolean {
  const { left, right } = comparison;
  const gap = unless(['undefined'], () => evaluate(binary(left, '-', right), { values }));
  if (!gap) return false;
  if (isEquality(comparison)) return compare(gap, exact(0)) === 'equal';
  return signsOf(comparison).includes(signOf(gap));
}
