// What a formula tends to from one side of a point, or towards infinity.

import {
  add,
  approximateReal,
  binary,
  call,
  childrenOf,
  constant,
  divide,
  estimate,
  type Exact,
  exact,
  type Expr,
  type ExprOf,
  fail,
  fromPolynomial,
  hasAtom,
  isBinary,
  isCall,
  isZero,
  itemAt,
  literal,
  mapChildren,
  multiply,
  negate,
  negative,
  order,
  PI,
  powersOf,
  type Rational,
  rational,
  signOf,
  squareRoot,
  symbol,
  symbolAtom,
  symbolsOf,
  toExpression,
  toSingleFraction,
  unless,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { type Assumptions, exactly } from '../../values/evaluation.js';
import { at, hasSymbol, raised } from '../../values/terms.js';
import type { Worded } from '../../words/word.js';
import { slopeOf } from './slopes.js';

export type Infinite = 1 | -1;
export type Tendency = Exact | Infinite;

export const isInfinite = (tendency: Tendency): tendency is Infinite =>
  typeof tendency === 'number';

export interface Approach {
  point: Tendency;
  /** 1 from above, -1 from below. It does not matter towards infinity. */
  side: 1 | -1;
}

/** The distance that is left, which falls to 0 from above. */
const GAP = 'gap';
export const NEARBY = literal(rational(1n, 10n ** 30n));
const MAX_ROUNDS = 6;
const SHRINKING: Assumptions = { positive: new Set([GAP]), domain: 'real' };

const notCovered = () => fail('unsupported', 'the limit is not among those covered');

function inTheGap(formula: Expr, name: string, { point, side }: Approach): Expr {
  const moving = isInfinite(point)
    ? binary(literal(point), '/', symbol(GAP))
    : binary(toExpression(point), side > 0 ? '+' : '-', symbol(GAP));
  return at(formula, name, moving);
}

function signNearby(formula: Expr): Infinite {
  const value = approximateReal(at(formula, GAP, NEARBY), {}, 'fine');
  return value.isZero() ? notCovered() : value.isNegative() ? -1 : 1;
}

/** Close enough to the point, what stands between bars keeps one sign. */
function withoutBars(formula: Expr): Expr {
  const inner = mapChildren(formula, withoutBars);
  const [inside] = isCall(inner, 'abs') && hasSymbol(inner) ? childrenOf(inner) : [];
  return inside ? (signNearby(inside) > 0 ? inside : negate(inside)) : inner;
}

/** The term `scale·gap^power` that outweighs all the others, if no two such terms cancel. */
function leadingTerm(formula: Expr): { scale: Exact; power: Rational } | undefined {
  const value = exactly(formula, SHRINKING);
  if (isZero(value)) return undefined;
  if (!hasAtom(value, ({ kind, variables }) => kind !== 'symbol' && variables.length > 0)) {
    const [top, bottom] = [value.numerator, value.denominator].map((sum) =>
      itemAt(powersOf(sum, symbolAtom(GAP, true)), 0),
    );
    return (
      top &&
      bottom && {
        scale: divide(fromPolynomial(top.coefficient), fromPolynomial(bottom.coefficient)),
        power: top.exponent.sub(bottom.exponent),
      }
    );
  }
  const [a, b] = childrenOf(formula).map(leadingTerm);
  if (a && formula.kind === 'negate') return { ...a, scale: negative(a.scale) };
  if (a && isCall(formula, 'sqrt')) return { scale: squareRoot(a.scale), power: a.power.div(2) };
  if (!a || !b) return undefined;
  if (isBinary(formula, '*'))
    return { scale: multiply(a.scale, b.scale), power: a.power.add(b.power) };
  if (isBinary(formula, '/'))
    return { scale: divide(a.scale, b.scale), power: a.power.sub(b.power) };
  if (!isBinary(formula, '+', '-')) return undefined;
  const signed = isBinary(formula, '+') ? b.scale : negative(b.scale);
  if (!a.power.equals(b.power)) return a.power.lt(b.power) ? a : { ...b, scale: signed };
  return isZero(add(a.scale, signed)) ? undefined : { ...a, scale: add(a.scale, signed) };
}

const signOfTendency = (tendency: Tendency) => (isInfinite(tendency) ? tendency : signOf(tendency));
const infinity = (sign: number): Infinite => (sign === 0 ? notCovered() : sign > 0 ? 1 : -1);
const slopeInGap = (formula: Expr) =>
  toExpression(slopeOf(exactly(formula, SHRINKING), GAP, SHRINKING));

/** A sine or cosine stays bounded, whatever its angle does. */
const isWave = (formula: Expr) => isCall(formula, 'sin', 'cos');

function ofQuotient(top: Expr, bottom: Expr, rounds: number): Tendency {
  if (isWave(top) && unless(['unsupported'], () => isInfinite(tendencyOf(bottom, rounds))))
    return exact(0);
  const [a, b] = [tendencyOf(top, rounds), tendencyOf(bottom, rounds)];
  if (isInfinite(a) ? isInfinite(b) : isZero(a) && signOfTendency(b) === 0) {
    // L'Hôpital's rule.
    const slopes = exactly(binary(slopeInGap(top), '/', slopeInGap(bottom)), SHRINKING);
    return rounds > 0 ? tendencyOf(toSingleFraction(slopes), rounds - 1) : notCovered();
  }
  if (isInfinite(b)) return exact(0);
  if (isZero(b)) return infinity(signOfTendency(a) * signNearby(bottom));
  return isInfinite(a) ? infinity(a * signOf(b)) : divide(a, b);
}

function ofBinary({ left, operator, right }: ExprOf<'binary'>, rounds: number): Tendency {
  if (operator === '/') return ofQuotient(left, right, rounds);
  if (operator === '^' && hasSymbol(right))
    return tendencyOf(call('exp', binary(right, '*', call('ln', left))), rounds);
  const damping = operator === '*' && (isWave(right) ? left : isWave(left) && right);
  if (damping && unless(['unsupported'], () => signOfTendency(tendencyOf(damping, rounds))) === 0)
    return exact(0);
  const [a, b] = [tendencyOf(left, rounds), tendencyOf(right, rounds)];
  if (operator === '^' && !isInfinite(b) && signOf(b) < 0)
    return ofQuotient(literal(1), binary(left, '^', negate(right)), rounds);
  if (!isInfinite(a) && !isInfinite(b))
    return exactly(binary(toExpression(a), operator, toExpression(b)), SHRINKING);
  if (operator === '^')
    return infinity(
      signOf(exactly(binary(literal(signOfTendency(a)), '^', right), SHRINKING)) *
        Math.abs(signOfTendency(b)),
    );
  if (operator === '*') {
    const sign = signOfTendency(a) * signOfTendency(b);
    if (sign !== 0) return infinity(sign);
    const [large, small] = isInfinite(a) ? [left, right] : [right, left];
    const over = (top: Expr, other: Expr) =>
      ofQuotient(top, binary(literal(1), '/', other), rounds);
    return unless(['unsupported'], () => over(large, small)) ?? over(small, large);
  }
  const cancels = isInfinite(a) && isInfinite(b) && (a === b) === (operator === '-');
  if (cancels && rounds > 0 && [left, right].some((part) => isCall(part, 'sqrt'))) {
    // Multiplying by the conjugate leaves no root above the line.
    const squares = toExpression(
      exactly(binary(raised(left, 2), '-', raised(right, 2)), SHRINKING),
    );
    return tendencyOf(
      binary(squares, '/', binary(left, operator === '-' ? '+' : '-', right)),
      rounds - 1,
    );
  }
  const [first, second] = [a, b].map((part) => (isInfinite(part) ? part : 0));
  return infinity((first ?? 0) + (operator === '+' ? 1 : -1) * (second ?? 0));
}

function ofCall(node: ExprOf<'call'>, rounds: number): Tendency {
  const [argument = notCovered(), other] = node.args;
  if (other && hasSymbol(other)) notCovered();
  if (other && node.name === 'log')
    return ofQuotient(call('ln', argument), call('ln', other), rounds);
  if (other && node.name === 'root')
    return tendencyOf(binary(argument, '^', binary(literal(1), '/', other)), rounds);
  if (node.name === 'tan') return ofQuotient(call('sin', argument), call('cos', argument), rounds);
  if (node.name === 'cot') return ofQuotient(call('cos', argument), call('sin', argument), rounds);
  if (/^(?:sec|csc)$/.test(node.name))
    return ofQuotient(literal(1), call(node.name === 'sec' ? 'cos' : 'sin', argument), rounds);
  if (!/^(?:sqrt|exp|ln|a?sin|a?cos|atan)$/.test(node.name)) notCovered();
  const inner = tendencyOf(argument, rounds);
  if (!isInfinite(inner))
    return node.name === 'ln' && isZero(inner)
      ? -1
      : exactly(call(node.name, toExpression(inner)), SHRINKING);
  if (node.name === 'atan') return divide(PI, exact(2 * inner));
  if (node.name === 'exp' && inner < 0) return exact(0);
  return inner > 0 && /sqrt|exp|ln/.test(node.name) ? 1 : notCovered();
}

function tendencyOf(formula: Expr, rounds: number): Tendency {
  if (!hasSymbol(formula)) return exactly(formula, SHRINKING);
  const leading = unless(['unsupported'], () => leadingTerm(formula));
  if (leading) {
    if (leading.power.lt(0)) return infinity(signOf(leading.scale));
    return leading.power.equals(0) ? leading.scale : exact(0);
  }
  if (formula.kind === 'negate')
    return tendencyOf(binary(literal(-1), '*', formula.operand), rounds);
  if (formula.kind === 'binary') return ofBinary(formula, rounds);
  return formula.kind === 'call' ? ofCall(formula, rounds) : notCovered();
}

/** The second route: as the gap shrinks, the values come closer to a finite limit, or grow. */
function isApproached(formula: Expr, limit: Tendency): boolean {
  const goal = isInfinite(limit) ? 0 : estimate(toExpression(limit));
  const missesAt = (...gaps: number[]) =>
    gaps.map((gap) => estimate(formula, { [GAP]: gap }) - goal);
  // Exponentials overflow long before the usual gaps.
  const usual = missesAt(1e-2, 1e-5);
  const [far = NaN, near = NaN] = usual.some(Number.isNaN) ? missesAt(1e-1, 1e-2) : usual;
  if (isInfinite(limit)) return near * limit > far * limit + 1 || near * limit === Infinity;
  return (
    Math.abs(near) <= Math.abs(far) / 2 + 1e-5 * (1 + Math.abs(goal)) &&
    Math.abs(near) < 0.1 * (1 + Math.abs(goal))
  );
}

export const APPROACHED: Worded = {
  en: 'The values approach this limit numerically.',
  pt: 'Os valores se aproximam numericamente deste limite.',
  es: 'Los valores se acercan numéricamente a este límite.',
};

/** The limit of a formula in one letter, confirmed numerically. */
export function tendencyAt(
  formula: Expr,
  name: string,
  approach: Approach,
  { working }: Context,
): Tendency {
  if (symbolsOf(formula).some((other) => other !== name))
    fail('unsupported', 'the limit depends on another letter');
  const moving = inTheGap(formula, name, approach);
  const limit = tendencyOf(withoutBars(moving), MAX_ROUNDS);
  if (!isApproached(moving, limit))
    fail('unsupported', 'a numeric check did not confirm the limit');
  working.checks.add(APPROACHED);
  return limit;
}

export const tendencyShown = (tendency: Tendency): Expr =>
  isInfinite(tendency)
    ? tendency > 0
      ? constant('infinity')
      : negate(constant('infinity'))
    : toExpression(tendency);

export function orderOfTendencies(a: Tendency, b: Tendency): number {
  if (!isInfinite(a) && !isInfinite(b)) return order(a, b);
  return (isInfinite(a) ? a : 0) - (isInfinite(b) ? b : 0);
}

export const sizeOfTendency = (end: Tendency): number =>
  isInfinite(end) ? end * Infinity : estimate(toExpression(end));
