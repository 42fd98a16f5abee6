// Definite integrals. Where the integrand breaks or an end is infinite, each stretch is a limit.

import {
  childrenOf,
  contains,
  estimate,
  exact,
  type Expr,
  fail,
  isBinary,
  isCall,
  itemAt,
  mapChildren,
  negate,
  nodesOf,
  signOf,
  symbolsOf,
  toExpression,
  unless,
} from '@quaestio/math';
import { inWords, signedSum } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { functionOfOne, varying } from '../../core/functions.js';
import { applies, defineOperation } from '../../core/operation.js';
import { breakpoints, restrictsDomain } from '../../solving/breakpoints.js';
import { pointBetween, zerosOf } from '../../solving/critical-points.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { exactly } from '../../values/evaluation.js';
import { at, hasSymbol } from '../../values/terms.js';
import { type FunctionOfOne, scalar, type Scalar, type Written } from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';
import {
  indefiniteIntegral,
  integralWithLetters,
  provedAntiderivative,
  TECHNIQUES,
} from './integrals.js';
import { target } from './limits.js';
import { BY_QUADRATURE, quadrature } from './quadrature.js';
import {
  APPROACHED,
  type Infinite,
  isInfinite,
  orderOfTendencies,
  sizeOfTendency,
  type Tendency,
  tendencyAt,
} from './tendency.js';

const DIVERGENT: Worded = { en: 'diverges', pt: 'diverge', es: 'diverge' };

/** A sine or cosine of a linear angle that keeps clear of zero between the ends. */
function isClearWave(factor: Expr, name: string, ends: Tendency[], context: Context): boolean {
  const [angle] = isCall(factor, 'sin', 'cos') ? childrenOf(factor) : [];
  if (!angle || coefficientsIn(exactly(angle, context), name).length !== 2) return false;
  const shift = isCall(factor, 'cos') ? 0.5 : 0;
  const halfTurns = ends.map(
    (end) => estimate(angle, { [name]: sizeOfTendency(end) }) / Math.PI + shift,
  );
  const [least, most] = [Math.min(...halfTurns), Math.max(...halfTurns)];
  return Number.isFinite(most - least) && Math.floor(least + 1e-13) === Math.floor(most - 1e-13);
}

const basesOf = (product: Expr): Expr[] => {
  const [first] = childrenOf(product);
  if (isBinary(product, '*', '/')) return childrenOf(product).flatMap(basesOf);
  const isWrapped = isBinary(product, '^') || isCall(product, 'abs') || product.kind === 'negate';
  return first && isWrapped ? basesOf(first) : [product];
};

/** The ends in ascending order, with each point between them at which the formula may break. */
function cutsOf(
  formula: Expr,
  name: string,
  [low, high]: [Tendency, Tendency],
  context: Context,
): Tendency[] {
  // Simplifying √x² or e^(ln x) would hide where it has no value.
  const written = nodesOf(formula).filter(
    (node) =>
      restrictsDomain(node) && !isBinary(node, '/') && !isCall(node, 'tan', 'cot', 'sec', 'csc'),
  );
  const risks = [toExpression(exactly(formula, context)), ...written]
    .flatMap(breakpoints)
    .flatMap(basesOf)
    .filter((factor) => hasSymbol(factor) && !isClearWave(factor, name, [low, high], context));
  const inside = zerosOf(risks, name, context).filter(
    (point) => orderOfTendencies(low, point) < 0 && orderOfTendencies(point, high) < 0,
  );
  // Each stretch needs one end that is finite.
  const middle = inside.length === 0 && isInfinite(low) && isInfinite(high) ? [exact(0)] : inside;
  return [low, ...middle, high];
}

const stretchesBetween = (cuts: Tendency[]) =>
  cuts.slice(1).map((to, index): [Tendency, Tendency] => [itemAt(cuts, index), to]);

/** On a stretch with no break, what stands between bars keeps one sign. */
function withoutBarsAt(plain: Expr, name: string, point: Expr, context: Context): Expr {
  const inner = mapChildren(plain, (part) => withoutBarsAt(part, name, point, context));
  const [inside] = isCall(inner, 'abs') && hasSymbol(inner) ? childrenOf(inner) : [];
  if (!inside) return inner;
  return signOf(exactly(at(inside, name, point), context)) < 0 ? negate(inside) : inside;
}

/** What the integral over one stretch adds up: the antiderivative's limits at the ends, with their signs. */
function endValues(
  given: FunctionOfOne,
  ends: [Tendency, Tendency],
  context: Context,
): (Expr | Infinite)[] {
  const { variable: name } = given;
  const [low, high] = ends.map((end) => (isInfinite(end) ? undefined : end));
  const middle = toExpression(pointBetween(low, high));
  const plain = withoutBarsAt(toExpression(exactly(given.plain, context)), name, middle, context);
  const isChanged = contains(toExpression(exactly(given.plain, context)), (node) =>
    isCall(node, 'abs'),
  );
  const primitive = provedAntiderivative(isChanged ? { ...given, plain } : given, context);
  const valueAt = (point: Tendency, side: 1 | -1) => {
    const there = isInfinite(point) ? undefined : at(primitive, name, toExpression(point));
    if (there && unless(['undefined'], () => exactly(there, context))) return there;
    const limit = tendencyAt(primitive, name, { point, side }, context);
    return isInfinite(limit) ? limit : toExpression(limit);
  };
  return stretchesBetween(cutsOf(primitive, name, ends, context)).flatMap(([from, to]) => {
    const [last, first] = [valueAt(to, -1), valueAt(from, 1)];
    return [last, typeof first === 'number' ? first : negate(first)];
  });
}

function between(given: FunctionOfOne, from: Tendency, to: Tendency, context: Context) {
  const isBackwards = orderOfTendencies(from, to) > 0;
  if (orderOfTendencies(from, to) === 0) fail('unsupported', 'the bounds are the same');
  const cuts = cutsOf(given.plain, given.variable, isBackwards ? [to, from] : [from, to], context);
  const values = stretchesBetween(cuts).flatMap((ends) => endValues(given, ends, context));
  const finite = values.filter((value) => typeof value !== 'number');
  const sum = signedSum(finite);
  const result: Scalar | Written =
    finite.length < values.length
      ? { kind: 'written', shown: inWords(DIVERGENT, context) }
      : scalar(isBackwards ? negate(sum) : sum);
  return { ...result, cuts, sign: isBackwards ? -1 : 1 };
}

/** With numbers for bounds, and no other letter. */
const numericIntegral = defineOperation({
  name: 'integral',
  takes: [functionOfOne, target, target],
  solve: ([given, from, to], context) => between(given, from, to, context),
  check([{ plain, variable: name }], result) {
    const parts = stretchesBetween(result.cuts).map(([from, to]) =>
      quadrature((x) => estimate(plain, { [name]: x }), sizeOfTendency(from), sizeOfTendency(to)),
    );
    if (parts.some(Number.isNaN))
      fail('unsupported', 'the integrand lacks a value between the bounds');
    // The limit that is infinite was confirmed as it was found.
    if (result.kind === 'written') return APPROACHED;
    const total = parts.reduce((sum, part) => sum + part);
    const size = parts.reduce((sum, part) => sum + Math.abs(part), 1);
    return Math.abs(result.sign * total - estimate(result.plain)) < 1e-4 * size && BY_QUADRATURE;
  },
  approaches: TECHNIQUES,
  hasRealLetters: true,
  wording: inNotation('∫[{1}; {2}] ({0})'),
});

export function definiteIntegral(formula: Expr, from: Expr, to: Expr): Expr {
  const lettersOf = (...parts: Expr[]) => symbolsOf(...parts).filter((name) => name !== 'e');
  const [body = formula, letter] = applies(formula, varying) ? childrenOf(formula) : [];
  const letters = new Set(lettersOf(body, ...(letter ? [letter] : [])));
  const isNested = contains(body, (node) => isCall(node, 'integral'));
  const isNumeric = letters.size === 1 && lettersOf(from, to).length === 0 && !isNested;
  return (isNumeric ? numericIntegral : integralWithLetters)(formula, from, to);
}

export function readIntegral(node: Expr): Expr | undefined {
  const [formula, letter, from, to] = isCall(node, 'integral') ? childrenOf(node) : [];
  if (!formula || !letter) return undefined;
  return from && to
    ? definiteIntegral(varying(formula, letter), from, to)
    : indefiniteIntegral(varying(formula, letter));
}
