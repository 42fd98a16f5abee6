import {
  asRational,
  binary,
  call,
  childrenOf,
  constant,
  divide,
  type Expr,
  factorize,
  gcd,
  isBinary,
  isCall,
  isWhole,
  itemAt,
  literal,
  mapChildren,
  naturalLog,
  nodesOf,
  type Rational,
  relation,
  symbol,
  toExpression,
} from '@quaestio/math';
import { coefficientsIn } from '../../solving/polynomials.js';
import { isConstantNamed, mentions, oneOf } from '../../values/terms.js';
import { type Board, giveUp } from '../board.js';
import { naming } from '../rules.js';
import { factorsOf, type Power, powerOf, productOfFactors, sumOfTerms, toThe } from '../shapes.js';
import { leftOn, rightOn, sidesOn } from './balance.js';
import { SOLVING, WIDENING, WORKING_OUT } from './words.js';

const asPower = (expr: Expr): Power =>
  isCall(expr, 'exp')
    ? { base: constant('e'), exponent: itemAt(childrenOf(expr), 0) }
    : powerOf(expr);

/** The powers on the last line that have the unknown in their exponent. */
export const exponentialsOn = (board: Board, name: string): Expr[] =>
  nodesOf(board.line).filter(
    (node) =>
      (isBinary(node, '^') || isCall(node, 'exp')) &&
      mentions(asPower(node).exponent, symbol(name)),
  );

/** 8 and 1/4 are both powers of 2. */
function smallestBase(base: Expr, board: Board): Expr {
  const value = asRational(board.valueOf(base));
  if (!value || (!isWhole(value) && value.n !== 1n)) return base;
  const primes = factorize(value.n * value.d);
  const times = primes.reduce((common, [, count]) => gcd(common, BigInt(count)), 0n);
  return literal(
    primes.reduce((all, [prime, count]) => all * prime ** (BigInt(count) / times), 1n),
  );
}

function logarithm(of: Expr, base: Expr, board: Board): Rational | undefined {
  return asRational(divide(naturalLog(board.valueOf(of)), naturalLog(board.valueOf(base))));
}

export function hasProductsOfPowers(board: Board, name: string): boolean {
  const powers = exponentialsOn(board, name);
  const factors = sidesOn(board).flatMap(factorsOf);
  return factors.every((factor) => powers.includes(factor) || !mentions(factor, symbol(name)));
}

/** From a product of powers on each side, to an equation of their exponents. */
export function undoPowers(board: Board, name: string): void {
  if (!hasProductsOfPowers(board, name)) giveUp();
  const common = smallestBase(asPower(itemAt(exponentialsOn(board, name), 0)).base, board);
  const sides = [leftOn(board), rightOn(board)].map((side) => factorsOf(side).map(asPower));
  const [left, right] = sides.map((powers) => {
    const exponents = powers.flatMap(({ base, exponent }) => {
      const times = logarithm(base, common, board);
      return times ? productOfFactors([literal(times), exponent]) : [];
    });
    return exponents.length === powers.length ? sumOfTerms(exponents) : undefined;
  });
  if (left && right && board.setting.approach !== 'takingLogarithms') {
    board.write(
      naming(WORKING_OUT.sameBase, common),
      relation(binary(common, '^', left), '=', binary(common, '^', right)),
    );
    return board.write(SOLVING.equateExponents, relation(left, '=', right));
  }
  const logged = ({ base, exponent }: Power) =>
    isConstantNamed(base, 'e') ? exponent : productOfFactors([exponent, call('ln', base)]);
  board.write(
    SOLVING.takeLogarithms,
    mapChildren(board.line, (side) => sumOfTerms(factorsOf(side).map(asPower).map(logged))),
  );
}

/** 4^x + 2^(x + 1) = 24 is an equation in t = 2^x. */
export function changeUnknown(
  board: Board,
  name: string,
  solve: (corner: Board, letter: string) => void,
): void {
  const { line } = board;
  const powers = exponentialsOn(board, name);
  const common = smallestBase(asPower(itemAt(powers, 0)).base, board);
  const letter = mentions(line, symbol('t')) ? 'u' : 't';
  const inLetter = (node: Expr): Expr => {
    if (!powers.includes(node)) return mapChildren(node, inLetter);
    const { base, exponent } = asPower(node);
    const [shift, slope, ...higher] = coefficientsIn(board.valueOf(exponent), name);
    const times = slope && asRational(slope)?.mul(logarithm(base, common, board) ?? giveUp());
    if (!shift || !times || higher.length > 0) return giveUp();
    const scale = toExpression(board.valueOf(binary(base, '^', toExpression(shift))));
    return productOfFactors([scale, toThe(symbol(letter), literal(times))]);
  };
  const standsFor = toThe(common, symbol(name));
  const change = relation(symbol(letter), '=', standsFor);
  board.derive(call('and', change, line), naming(WIDENING.changeOfUnknown, change), inLetter(line));
  solve(board, letter);
  const cases = isCall(board.line, 'or') ? childrenOf(board.line) : [board.line];
  const undone = cases.map((one) => relation(standsFor, '=', itemAt(childrenOf(one), 1)));
  board.derive(line, naming(WIDENING.changeBack, change), oneOf(undone));
}
