import { type Expr, isWhole, literal, toExpression, unless } from '@quaestio/math';
import { factorPolynomial } from '../../solving/factoring.js';
import { isPolynomial } from '../../solving/polynomials.js';
import type { Step } from '../../steps/step.js';
import { Board, looksLike, type Setting } from '../board.js';
import {
  constantMonomial,
  type Monomial,
  monomialOf,
  times,
  writtenMonomial,
} from '../monomials.js';
import {
  factorsOf,
  isSum,
  numberOf,
  powerOf,
  productOfFactors,
  signOfTerm,
  termsOf,
  toThe,
  withSign,
} from '../shapes.js';
import { type Move, move } from '../simplifying/rewrite.js';
import { ENDINGS } from '../simplifying/words.js';
import {
  commonFactor,
  cubes,
  differenceOfSquares,
  grouping,
  type Pattern,
  perfectSquare,
  trinomial,
  withFactorOut,
} from './patterns.js';
import { byRuffini } from './ruffini.js';
import { FACTORING } from './words.js';

const MAX_ROUNDS = 12;

const PATTERNS: Pattern[] = [differenceOfSquares, cubes, perfectSquare, trinomial, grouping];
const BY_TRINOMIAL: Pattern[] = [trinomial, ...PATTERNS];

/** The working from a polynomial to its factors, as the answer writes them. */
export function factoringLesson(start: Expr, result: Expr, setting: Setting): Step[] {
  const board = new Board(start, setting, false);
  factor(board);
  const isDone = looksLike(
    writtenMonomial(inFactors(board.line, board)),
    writtenMonomial(monomialOf(board.line)),
  );
  const count = (product: Expr) => factorsOf(signOfTerm(product).size).length;
  const ending =
    count(board.line) === count(result) ? ENDINGS.putInOrder : FACTORING.collectFactors;
  board.write(isDone ? ending : FACTORING.factor, result);
  return board.steps;
}

/** An expression as the product of its irreducible factors, or with its common factor out if it is no polynomial. */
export function inFactors(expr: Expr, board: Board): Monomial {
  const { isNegative, size } = signOfTerm(expr);
  const parts = factorsOf(size).flatMap((part) => {
    const { base, exponent } = powerOf(part);
    const count = numberOf(exponent);
    if (!isSum(base) || !count || !isWhole(count) || count.lt(1)) return monomialOf(part);
    return Array<Monomial>(count.valueOf()).fill(sumInFactors(base, board));
  });
  return parts.reduce(times, monomialOf(literal(isNegative ? -1 : 1)));
}

function sumInFactors(sum: Expr, board: Board): Monomial {
  const found = unless(['unsupported'], () => factorPolynomial(board.valueOf(sum)));
  if (found) {
    const factors = found.factors.map((one) => monomialOf(toExpression(one)));
    return factors.reduce(times, constantMonomial(found.content));
  }
  const { factor: common, rest } = withFactorOut(termsOf(sum).map(monomialOf));
  const isPlain = [...common.powers.values()].every(({ exponent }) => exponent.gt(0));
  return isPlain && isWhole(common.coefficient) ? times(common, monomialOf(rest)) : monomialOf(sum);
}

/** The steps that factor one part of a line, as substeps. */
export function factoringSteps(part: Expr, board: Board): Step[] {
  return factorsOf(signOfTerm(part).size).flatMap((one) => {
    const corner = board.aside(powerOf(one).base);
    factor(corner);
    return corner.steps;
  });
}

/** Factors the last line, one pattern at a time. `frame` puts each form back into its equation. */
export function factor(board: Board, start = board.line, frame = (side: Expr) => side): Expr {
  let product = start;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const moves = nextMoves(product, board);
    if (!moves) break;
    for (const { rule, after, substeps } of moves) {
      board.write(rule, frame(after), substeps);
      product = after;
    }
  }
  return product;
}

function nextMoves(product: Expr, board: Board): Move[] | undefined {
  const { isNegative, size } = signOfTerm(product);
  const factors = factorsOf(size);
  for (const [place, one] of factors.entries()) {
    const { base, exponent } = powerOf(one);
    const moves = isSum(base) ? movesFor(base, board) : undefined;
    const inPlace = (after: Expr) => {
      const whole = productOfFactors(
        factors.toSpliced(place, 1, toThe(after, exponent)).flatMap(factorsOf),
      );
      return withSign(isNegative, whole);
    };
    if (moves) return moves.map((next) => ({ ...next, after: inPlace(next.after) }));
  }
  return undefined;
}

function movesFor(sum: Expr, board: Board): Move[] | undefined {
  const value = board.valueOf(sum);
  const terms = termsOf(sum).map(monomialOf);
  if (!isPolynomial(value)) return commonFactor(terms, board);
  const ordered = toExpression(value);
  const hasBrackets = terms.some(({ powers }) =>
    [...powers.values()].some(({ base }) => isSum(base)),
  );
  if (hasBrackets) return commonFactor(terms, board) ?? move(FACTORING.orderTerms, ordered);
  const byGrouping =
    terms.length === 4 &&
    board.setting.approach !== 'ruffini' &&
    !commonFactor(terms, board) &&
    grouping(terms, board);
  if (byGrouping) return byGrouping;
  if (!looksLike(ordered, sum)) return move(FACTORING.orderTerms, ordered);
  return commonFactor(terms, board) ?? byPattern(sum, terms, board);
}

function byPattern(sum: Expr, terms: Monomial[], board: Board): Move[] | undefined {
  const { approach } = board.setting;
  const named = approach === 'ruffini' ? byRuffini(sum, board) : undefined;
  if (named) return named;
  for (const pattern of approach === 'grouping' || approach === 'trialAndError'
    ? BY_TRINOMIAL
    : PATTERNS) {
    const moves = pattern(terms, board);
    if (moves) return moves;
  }
  return byRuffini(sum, board);
}
