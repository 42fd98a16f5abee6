// How the terms of a series grow, read off their shape.

import {
  absolute,
  asRational,
  binary,
  constant,
  contains,
  divide,
  estimate,
  evaluate,
  exact,
  type Exact,
  exponential,
  type Expr,
  type ExprOf,
  fail,
  isBinary,
  isWhole,
  isZero,
  literal,
  multiply,
  order,
  rational,
  type Rational,
  signOf,
  toExpression,
} from '@quaestio/math';
import { zerosOf } from '../../solving/critical-points.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { hasSymbol, nameOf } from '../../values/terms.js';

/** Up to a constant factor, the n-th term is like n^(tower·n) · ratio^n · n^power · (ln n)^logPower. */
export interface Growth {
  tower: Rational;
  ratio: Exact;
  power: Rational;
  logPower: Rational;
}

const ZERO = rational(0);
const STEADY: Growth = { tower: ZERO, ratio: exact(1), power: ZERO, logPower: ZERO };

/** So many terms are looked at one by one. Past them, nothing in a term may vanish. */
const FIRST_TERMS = 25;

const notCovered = () => fail('unsupported', 'the terms of this series are not covered');

const times = (a: Growth, b: Growth): Growth => ({
  tower: a.tower.add(b.tower),
  ratio: multiply(a.ratio, b.ratio),
  power: a.power.add(b.power),
  logPower: a.logPower.add(b.logPower),
});

const toThe = ({ tower, ratio, power, logPower }: Growth, exponent: Rational): Growth => ({
  tower: tower.mul(exponent),
  ratio: evaluate(binary(toExpression(ratio), '^', toExpression(exact(exponent)))),
  power: power.mul(exponent),
  logPower: logPower.mul(exponent),
});

/** Which of the two comes to outweigh the other. */
const orderOfGrowth = (a: Growth, b: Growth): number =>
  a.tower.compare(b.tower) ||
  order(absolute(a.ratio), absolute(b.ratio)) ||
  a.power.compare(b.power) ||
  a.logPower.compare(b.logPower);

const fraction = (expr: Expr) => asRational(evaluate(expr)) ?? notCovered();

/** The slope and the constant of an exponent such as 2n + 1. */
export function linearIn(expr: Expr, index: string): [slope: Rational, start: Rational] {
  const [start, slope, ...higher] = coefficientsIn(evaluate(expr), index).map(asRational);
  return start && slope && higher.length === 0 ? [slope, start] : notCovered();
}

const hasMinus = (expr: Expr) =>
  contains(expr, (node) => node.kind === 'negate' || isBinary(node, '-'));

function requireNoLateZero(formula: Expr, index: string): void {
  const zeros = zerosOf([formula], index, { positive: new Set(), domain: 'real' });
  if (zeros.some((zero) => order(zero, exact(FIRST_TERMS)) >= 0)) notCovered();
}

function ofSum(sum: ExprOf<'binary'>, index: string): Growth {
  const [a, b] = [growthOf(sum.left, index), growthOf(sum.right, index)];
  if ([a, b].some(({ ratio }) => signOf(ratio) < 0)) notCovered();
  if (hasMinus(sum)) requireNoLateZero(sum, index);
  const lead = orderOfGrowth(a, b);
  // Parts of one size may cancel.
  if (lead === 0 && hasMinus(sum)) notCovered();
  return lead < 0 ? b : a;
}

function ofPower(base: Expr, exponent: Expr, index: string): Growth {
  if (!hasSymbol(exponent)) return toThe(growthOf(base, index), fraction(exponent));
  const [slope, start] = linearIn(exponent, index);
  if (nameOf(base) === index) return { ...STEADY, tower: slope, power: start };
  const isReal = estimate(base) > 0 || (estimate(base) < 0 && isWhole(slope) && isWhole(start));
  return isReal ? toThe({ ...STEADY, ratio: evaluate(base) }, slope) : notCovered();
}

function ofCall({ name, args: [inside, other] }: ExprOf<'call'>, index: string): Growth {
  if (!inside || (other && hasSymbol(other))) return notCovered();
  if (name === 'sqrt') return toThe(growthOf(inside, index), rational(1, 2));
  if (name === 'root' && other) return toThe(growthOf(inside, index), fraction(other).inverse());
  if (name === 'exp') return ofPower(constant('e'), inside, index);
  if (name === 'factorial') {
    // By Stirling's formula.
    const [slope, start] = linearIn(inside, index);
    if (!isWhole(slope) || !isWhole(start) || slope.lt(0)) notCovered();
    const each = {
      ...STEADY,
      tower: rational(1),
      ratio: divide(exact(slope), exponential(exact(1))),
    };
    return { ...toThe(each, slope), power: start.add(rational(1, 2)) };
  }
  const inner = /^(?:ln|log)$/.test(name) ? growthOf(inside, index) : notCovered();
  if (!inner.power.gt(0) || orderOfGrowth({ ...inner, power: ZERO }, STEADY) !== 0) notCovered();
  requireNoLateZero(binary(inside, '-', literal(1)), index);
  return { ...STEADY, logPower: rational(1) };
}

function growthOf(term: Expr, index: string): Growth {
  if (!hasSymbol(term)) return isZero(evaluate(term)) ? notCovered() : STEADY;
  if (nameOf(term) === index) return { ...STEADY, power: rational(1) };
  if (term.kind === 'negate') return growthOf(term.operand, index);
  if (term.kind === 'call') return ofCall(term, index);
  if (term.kind !== 'binary' || term.operator === '±') return notCovered();
  const { left, operator, right } = term;
  if (operator === '^') return ofPower(left, right, index);
  if (operator === '+' || operator === '-') return ofSum(term, index);
  return times(
    growthOf(left, index),
    toThe(growthOf(right, index), rational(operator === '*' ? 1 : -1)),
  );
}

/** The growth of terms that all have a value. */
export function growthFrom(term: Expr, index: string, first: bigint): Growth {
  if (first < 0n || first >= FIRST_TERMS) notCovered();
  for (let n = Number(first); n <= FIRST_TERMS; n++) {
    const isLacking = (part: Expr) => !Number.isFinite(estimate(part, { [index]: n }));
    if (contains(term, isLacking)) fail('unsupported', 'a term of the series has no value');
  }
  return growthOf(term, index);
}

/** The second route: far out, the term keeps nearly one proportion to what its growth says. */
export function growsSo(
  term: Expr,
  index: string,
  { tower, ratio, power, logPower }: Growth,
): Check {
  const excessAt = (n: number) =>
    Math.log(Math.abs(estimate(term, { [index]: n }))) -
    (Number(tower) * n + Number(power)) * Math.log(n) -
    n * Math.log(Math.abs(estimate(toExpression(ratio)))) -
    Number(logPower) * Math.log(Math.log(n));
  const drift = [400, 28].map((n) => excessAt(2 * n) - excessAt(n)).find(Number.isFinite);
  return drift !== undefined && Math.abs(drift) < 0.2 && CHECKED.numerically;
}

export type Convergence = 'absolutely' | 'conditionally' | 'divergent';

/** By comparison with Σ 1/(n·lnᵖ n), and by Leibniz's test: the sizes of such terms end up monotonic. */
export function convergenceOf(growth: Growth): Convergence {
  const border = { ...STEADY, power: rational(-1), logPower: rational(-1) };
  if (orderOfGrowth(growth, border) < 0) return 'absolutely';
  return signOf(growth.ratio) < 0 && orderOfGrowth(growth, STEADY) < 0
    ? 'conditionally'
    : 'divergent';
}
