// Equations whose unknown stands inside a root, an absolute value, an exponent or a logarithm.

import {
  binary,
  call,
  childrenOf,
  constant,
  type Expr,
  isCall,
  isConstant,
  isWhole,
  itemAt,
  literal,
  mapChildren,
  negate,
  relation,
  signOf,
  symbol,
} from '@quaestio/math';
import { mentions } from '../../values/terms.js';
import { type Board, giveUp, lookOf, looksLike } from '../board.js';
import { monomialOf } from '../monomials.js';
import { naming } from '../rules.js';
import {
  isNumber,
  isSum,
  oppositeOf,
  over,
  productOfFactors,
  rootOf,
  termsOf,
  toThe,
} from '../shapes.js';
import { gather, isolate, leftOn, rightOn, sidesOn } from './balance.js';
import { undoPowers } from './exponentials.js';
import { NO_SOLUTION } from './quadratics.js';
import { SOLVING, WIDENING } from './words.js';

const isLogarithm = (expr: Expr) => isCall(expr, 'log', 'ln');
const basesOf = (term: Expr) => [...monomialOf(term).powers.values()].map(({ base }) => base);

/** Takes the step that frees the unknown from the first function that holds it. */
export function undoFunction(board: Board, name: string): void {
  const unknown = symbol(name);
  const fractional = sidesOn(board)
    .flatMap(termsOf)
    .flatMap((term) => [...monomialOf(term).powers.values()])
    .find(({ base, exponent }) => !isWhole(exponent) && mentions(base, unknown));
  if (fractional) {
    isolate(board, name);
    return raiseSides(board, fractional.exponent.d);
  }
  const holder = sidesOn(board)
    .flatMap(termsOf)
    .flatMap(basesOf)
    .find((base) => base.kind !== 'symbol' && mentions(base, unknown));
  if (!holder) return giveUp();
  if (isLogarithm(holder)) return undoLogarithms(board, name, holder);
  const isBare = (side: Expr) => looksLike(side, holder);
  const holds = (term: Expr) => basesOf(term).some(isBare);
  if (isCall(holder, 'sqrt', 'root')) {
    gather(board, holds);
    return raiseSides(board, rootOf(holder)?.index ?? giveUp());
  }
  if (!isBare(leftOn(board))) isolate(board, name, holds);
  const right = rightOn(board);
  const value = board.valueOf(right);
  const least = isCall(holder, 'abs') ? 0 : 1;
  if (isConstant(value) && signOf(value) < least)
    return board.write(SOLVING.outOfRange, NO_SOLUTION);
  if (!isCall(holder, 'abs')) return undoPowers(board, name);
  const inside = itemAt(childrenOf(holder), 0);
  const other = isCall(right, 'abs') ? itemAt(childrenOf(right), 0) : right;
  const opposite = isSum(other) ? negate(other) : oppositeOf(other);
  const sides = isNumber(other, 0) ? [other] : [opposite, other];
  board.write(
    WIDENING.splitAbsoluteValue,
    call('or', ...sides.map((side) => relation(inside, '=', side))),
  );
}

function raiseSides(board: Board, index: bigint): void {
  const rule = index === 2n ? WIDENING.squareSides : naming(WIDENING.raiseSides, literal(index));
  board.write(
    rule,
    mapChildren(board.line, (side) => binary(side, '^', literal(index))),
  );
}

function undoLogarithms(board: Board, name: string, model: Expr): void {
  const base = childrenOf(model)[1] ?? constant('e');
  const holdsLogarithm = (term: Expr) => basesOf(term).some(isLogarithm);
  const areAllLogarithms = sidesOn(board).flatMap(termsOf).every(holdsLogarithm);
  if (!areAllLogarithms) {
    const count = sidesOn(board).flatMap(termsOf).filter(holdsLogarithm).length;
    if (count === 1) isolate(board, name);
    else gather(board, holdsLogarithm);
  }
  const argumentOf = (side: Expr) => joinedArgument(side, base);
  const asOne = (side: Expr) =>
    termsOf(side).every(holdsLogarithm) && model.kind === 'call'
      ? { ...model, args: model.args.with(0, argumentOf(side)) }
      : side;
  board.write(WIDENING.joinLogarithms, mapChildren(board.line, asOne));
  const [left, right] = [argumentOf(leftOn(board)), rightOn(board)];
  if (areAllLogarithms)
    board.write(WIDENING.equateArguments, relation(left, '=', argumentOf(right)));
  else board.write(SOLVING.definitionOfLogarithm, relation(left, '=', binary(base, '^', right)));
}

/** What 2 log a − log b is the logarithm of. */
function joinedArgument(side: Expr, base: Expr): Expr {
  const parts = termsOf(side).map((term) => {
    const [logarithm, ...others] = basesOf(term);
    const [argument, own = constant('e')] = logarithm ? childrenOf(logarithm) : [];
    if (!argument || others.length > 0 || lookOf(own) !== lookOf(base)) return giveUp();
    const { coefficient } = monomialOf(term);
    return { isBelow: coefficient.lt(0), factor: toThe(argument, literal(coefficient.abs())) };
  });
  const product = (isBelow: boolean) =>
    productOfFactors(parts.filter((part) => part.isBelow === isBelow).map(({ factor }) => factor));
  return over(product(false), product(true));
}
