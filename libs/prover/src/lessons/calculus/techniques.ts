// The ways to integrate what no table lists.

import {
  binary,
  call,
  childrenOf,
  differentiate,
  divide,
  type Expr,
  isCall,
  isUnity,
  isZero,
  itemAt,
  literal,
  mapChildren,
  nodesOf,
  relation,
  subtract,
  symbol,
  toExpression,
  unless,
  variable,
} from '@quaestio/math';
import { zerosOf } from '../../solving/critical-points.js';
import { coefficientsIn, dividePolynomials, isPolynomial } from '../../solving/polynomials.js';
import { at, mentions } from '../../values/terms.js';
import { type Board, lookOf, looksLike } from '../board.js';
import { dividedBy, monomialOf, writtenMonomial } from '../monomials.js';
import { naming } from '../rules.js';
import {
  factorsOf,
  isNumber,
  isSum,
  over,
  overOne,
  powerOf,
  productOfFactors,
  sumOfTerms,
  termsOf,
} from '../shapes.js';
import type { Move } from '../simplifying/rewrite.js';
import { derivativeOf } from './derivatives.js';
import { DIFFERENTIALS, INTEGRALS } from './words.js';

export interface Integrand {
  formula: Expr;
  name: string;
  board: Board;
  /** Works out another integral in a corner of the board. */
  aside: (formula: Expr, name: string) => Board;
}

export type Technique = (integrand: Integrand) => Move | undefined;

export const integralOf = (formula: Expr, name: string): Expr =>
  call('integral', formula, symbol(name));

function differentiated(formula: Expr, { name, board }: Integrand) {
  const slope = toExpression(board.valueOf(differentiate(formula, name)));
  const rule = naming(DIFFERENTIALS.differential, formula);
  return { slope, step: board.step(derivativeOf(formula, name), rule, slope) };
}

/** Tries each inner part as u, for one whose derivative takes up all that is left of the variable. */
export const bySubstitution: Technique = (integrand) => {
  const { formula, name, board, aside } = integrand;
  const x = symbol(name);
  const letter = ['u', 'w', 'z'].find((one) => !mentions(formula, symbol(one))) ?? 'u';
  const parts = nodesOf(formula)
    .slice(1)
    .filter((part) => part.kind !== 'symbol' && mentions(part, x));
  for (const inner of new Map(parts.map((part) => [lookOf(part), part])).values()) {
    const named = (node: Expr): Expr =>
      looksLike(node, inner) ? symbol(letter) : mapChildren(node, named);
    const move = unless(['unsupported', 'undefined'], (): Move | undefined => {
      const { slope, step } = differentiated(inner, integrand);
      const inU = toExpression(divide(board.valueOf(named(formula)), board.valueOf(slope)));
      if (mentions(inU, x)) return undefined;
      const corner = aside(inU, letter);
      const rule = naming(INTEGRALS.changeOfVariable, relation(symbol(letter), '=', inner));
      return { rule, after: at(corner.line, letter, inner), substeps: [step, ...corner.steps] };
    });
    if (move) return move;
  }
  return undefined;
};

const isInverse = (factor: Expr) =>
  isCall(powerOf(factor).base, 'ln', 'log', 'atan', 'asin', 'acos');

/** A logarithm or an inverse function is differentiated; failing that, the polynomial. */
export const byParts: Technique = (integrand) => {
  const { formula, name, board, aside } = integrand;
  const factors = factorsOf(overOne(formula).top);
  const isSimple = (factor: Expr) =>
    mentions(factor, symbol(name)) && isPolynomial(board.valueOf(factor));
  const u = factors.find(isInverse) ?? factors.find(isSimple);
  if (!u) return undefined;
  const dv = writtenMonomial(dividedBy(monomialOf(formula), monomialOf(u)));
  const corner = aside(dv, name);
  const v = toExpression(board.valueOf(corner.line));
  const { slope, step } = differentiated(u, integrand);
  const rest = toExpression(board.valueOf(binary(v, '*', slope)));
  const found = board.step(
    integralOf(dv, name),
    naming(INTEGRALS.antiderivative, dv),
    v,
    corner.steps,
  );
  return {
    rule: naming(
      INTEGRALS.byParts,
      u,
      symbol(`${isNumber(dv, 1) ? '' : `${lookOf(dv)} `}d${name}`),
    ),
    after: binary(productOfFactors([u, v]), '-', integralOf(rest, name)),
    substeps: [step, ...(corner.steps.length > 1 ? [found] : corner.steps)],
  };
};

/** Multiplies out, divides, splits into partial fractions, or halves a square of a sine or cosine. */
export const byRewriting: Technique = (integrand) => {
  const { formula, name, board } = integrand;
  const becomes = (rule: Move['rule'], other: Expr) => ({ rule, after: integralOf(other, name) });
  const { base, exponent } = powerOf(formula);
  if (isCall(base, 'sin', 'cos') && isNumber(exponent, 2)) {
    const doubled = toExpression(
      board.valueOf(binary(literal(2), '*', itemAt(childrenOf(base), 0))),
    );
    const top = binary(literal(1), isCall(base, 'sin') ? '-' : '+', call('cos', doubled));
    return becomes(INTEGRALS.halfAngle, over(top, literal(2)));
  }
  const value = board.valueOf(formula);
  if (isUnity(value.denominator)) {
    const expanded = toExpression(value);
    return isSum(expanded) ? becomes(INTEGRALS.expandIntegrand, expanded) : undefined;
  }
  const { top, bottom } = overOne(formula);
  const { quotient, remainder } = dividePolynomials(board.valueOf(top), board.valueOf(bottom));
  if (isZero(quotient)) {
    const fractions = partialFractions(top, bottom, integrand);
    return fractions && becomes(INTEGRALS.partialFractions, fractions);
  }
  const parts = [...termsOf(toExpression(quotient)), over(toExpression(remainder), bottom)];
  return becomes(INTEGRALS.divideIntegrand, sumOfTerms(parts));
};

/** For a denominator with as many real roots as its degree. */
function partialFractions(top: Expr, bottom: Expr, { name, board }: Integrand): Expr | undefined {
  const roots = zerosOf([bottom], name, board.setting);
  if (roots.length < 2 || roots.length < coefficientsIn(board.valueOf(bottom), name).length - 1)
    return undefined;
  const residue = binary(top, '/', differentiate(bottom, name));
  return sumOfTerms(
    roots.map((root) => {
      const weight = toExpression(board.valueOf(at(residue, name, toExpression(root))));
      const factor = toExpression(subtract(variable(name), root));
      return writtenMonomial(dividedBy(monomialOf(weight), monomialOf(factor)));
    }),
  );
}
