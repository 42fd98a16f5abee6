import {
  call,
  childrenOf,
  type Exact,
  type Expr,
  isCall,
  isWhole,
  isZero,
  literal,
  rational,
  relation,
  signedContent,
  subtract,
  symbol,
  toExpression,
  unless,
} from '@quaestio/math';
import { coefficientsIn } from '../../solving/polynomials.js';
import { hasSymbol, mentions, nameOf, oneOf } from '../../values/terms.js';
import { type Board, giveUp, lookOf } from '../board.js';
import { factor } from '../factoring/factor.js';
import { constantMonomial, monomialOf } from '../monomials.js';
import { naming } from '../rules.js';
import { factorsOf, isNumber, isSum, powerOf, signOfTerm, termsOf } from '../shapes.js';
import { simplify } from '../simplifying/simplify.js';
import { ENDINGS } from '../simplifying/words.js';
import {
  collectSides,
  compareWithZero,
  divideSides,
  isolate,
  leftOn,
  rightOn,
  sidesOn,
  tidy,
  withSides,
} from './balance.js';
import { simplifySides } from './denominators.js';
import { changeUnknown, exponentialsOn, hasProductsOfPowers, undoPowers } from './exponentials.js';
import {
  byFormula,
  completeSquare,
  hasRationalRoots,
  NO_SOLUTION,
  takeRoots,
} from './quadratics.js';
import { undoFunction } from './undoing.js';
import { SOLVING } from './words.js';

const MAX_ROUNDS = 8;

/** Makes a rule ask only that no solution is lost, where an earlier step may have added some. */
const WIDER = { keeps: 'solutions' } as const;

/** Solves the equation on the last line, leaving `x = …`, such equations joined by "or", or an identity. */
export function solveEquation(board: Board, name: string, depth = 0): void {
  const unknown = symbol(name);
  for (let round = depth; round < MAX_ROUNDS; round++) {
    if (isCall(board.line, 'or'))
      return solveEach(board, (corner) => solveEquation(corner, name, round));
    if (!mentions(board.line, unknown)) return judgeNumbers(board);
    if (nameOf(leftOn(board)) === name && !mentions(rightOn(board), unknown))
      return simplify(board, { leaving: ['joining'] });
    advance(board, name);
  }
  giveUp();
}

/** A comparison from which the unknown has gone is true or false outright. */
export function judgeNumbers(board: Board): void {
  tidy(board);
  const isTrue = unless(['unsupported'], () =>
    board.step(call('and'), SOLVING.alwaysTrue, board.line),
  );
  if (isTrue) board.note(board.line, SOLVING.alwaysTrue, board.line);
  else board.write(SOLVING.neverTrue, NO_SOLUTION);
}

/** Solves each part of an "or" or an "and" by itself, and puts the results back together. */
export function solveEach(board: Board, solve: (corner: Board) => void): void {
  const { line } = board;
  const results = childrenOf(line).map((part) => {
    const corner = board.aside(part);
    solve(corner);
    const mayWiden = corner.steps.some(({ rule }) => rule.keeps === 'solutions');
    const isArithmetic = corner.steps.every(({ rule }) => rule.keeps === 'value');
    const rule = {
      ...naming(isArithmetic ? SOLVING.workOutCase : SOLVING.solveCase, part),
      ...(mayWiden && WIDER),
    };
    if (corner.steps.length > 0) board.note(part, rule, corner.line, corner.steps);
    return corner.line;
  });
  const cases = results.flatMap((one) => (isCall(one, 'or') ? childrenOf(one) : one));
  const distinct = [...new Map(cases.map((one) => [lookOf(one), one])).values()];
  const together = isCall(line, 'or') ? oneOf(distinct) : call('and', ...results);
  board.write({ ...SOLVING.gatherSolutions, ...WIDER }, together);
}

/** Takes the steps up to the next simpler equation. */
function advance(board: Board, name: string): void {
  const { approach } = board.setting;
  const isSetForm = approach === 'quadraticFormula' || approach === 'completingSquare';
  if (!isSetForm && splitProduct(board, name)) return;
  if (approach !== 'quadraticFormula' && approach !== 'factoring' && isOnePower(board, name)) {
    isolate(board, name);
    return takeRoots(board);
  }
  if (exponentialsOn(board, name).length > 1) {
    if (hasProductsOfPowers(board, name)) return undoPowers(board, name);
    return changeUnknown(board, name, solveEquation);
  }
  simplifySides(board, name);
  const coefficients = unless(['unsupported'], () => coefficientsIn(gapOn(board), name));
  if (!coefficients) undoFunction(board, name);
  else if (coefficients.length <= 2) isolate(board, name);
  else solvePolynomial(board, name, coefficients);
}

export const gapOn = (board: Board): Exact =>
  subtract(board.valueOf(leftOn(board)), board.valueOf(rightOn(board)));

/** (x − 2)(x + 3) = 0, as the equations of its factors. */
function splitProduct(board: Board, name: string): boolean {
  const factors = factorsOf(signOfTerm(leftOn(board)).size).filter((one) =>
    mentions(one, symbol(name)),
  );
  const isProduct =
    factors.length > 1 || factors.some((one) => isSum(powerOf(one).base) && !isSum(one));
  if (!isProduct || !isNumber(rightOn(board), 0) || !factors.every(isWholePower)) return false;
  const bases = new Map(factors.map(powerOf).map(({ base }) => [lookOf(base), base]));
  const zeros = [...bases.values()].map((base) => relation(base, '=', literal(0)));
  board.write({ ...SOLVING.zeroProduct, ...WIDER }, oneOf(zeros));
  return true;
}

function isWholePower(expr: Expr): boolean {
  const { exponent } = powerOf(expr);
  return exponent.kind === 'number' && isWhole(exponent.value);
}

/** The unknown is in one term only, as a power: 2(x − 1)² + 3 = 11. */
function isOnePower(board: Board, name: string): boolean {
  const holds = (expr: Expr) => mentions(expr, symbol(name));
  const [term, ...others] = sidesOn(board).flatMap(termsOf).filter(holds);
  const [power, ...more] = term
    ? [...monomialOf(term).powers.values()].filter(({ base }) => holds(base))
    : [];
  if (!power || others.length + more.length > 0) return false;
  const { base, exponent } = power;
  const isCovered = exponent.equals(2) || (exponent.gt(2) && board.setting.domain !== 'complex');
  return isWhole(exponent) && isCovered && (base.kind === 'symbol' || isSum(base));
}

function solvePolynomial(board: Board, name: string, coefficients: Exact[]): void {
  const { approach, language } = board.setting;
  const [constant, linear] = coefficients;
  const isQuadratic = coefficients.length === 3;
  const lacksMiddle = linear !== undefined && isZero(linear);
  if (isQuadratic && approach === 'squareRootProperty' && factorSquare(board))
    return takeRoots(board);
  const takesRoots = approach
    ? approach === 'completingSquare' || approach === 'squareRootProperty'
    : lacksMiddle;
  if (isQuadratic && takesRoots) {
    completeSquare(board, name);
    return takeRoots(board);
  }
  toStandardForm(board);
  // Teachers in English factor where they can; in Portuguese and Spanish they reach for the formula.
  const prefersFactors = approach
    ? approach !== 'quadraticFormula'
    : language === 'en' || (constant !== undefined && isZero(constant));
  if (isQuadratic && !(prefersFactors && hasRationalRoots(coefficients, board)))
    return byFormula(board, name);
  const { line } = board;
  factor(board, leftOn(board), (side) => withSides(line, side, literal(0)));
  if (!splitProduct(board, name) && !isOnePower(board, name)) giveUp();
}

/** 9x² − 24x + 16 = 1, whose left side is a square as it stands. */
function factorSquare(board: Board): boolean {
  const corner = board.aside(board.line);
  const { line } = board;
  const left = factor(corner, leftOn(board), (side) => withSides(line, side, rightOn(board)));
  const isSquare = isNumber(powerOf(left).exponent, 2) && !hasSymbol(rightOn(board));
  if (isSquare) board.take(corner);
  return isSquare;
}

/** In order of degree, against 0, with no common divisor and no minus in front. */
export function toStandardForm(board: Board): void {
  compareWithZero(board);
  collectSides(board);
  const polynomial = board.valueOf(leftOn(board));
  if (!board.usesDecimals)
    board.write(ENDINGS.putInOrder, withSides(board.line, toExpression(polynomial), literal(0)));
  const content = signedContent(polynomial.numerator).abs();
  const [lead] = termsOf(leftOn(board));
  const sign = rational(lead && signOfTerm(lead).isNegative ? -1 : 1);
  divideSides(board, constantMonomial(content.mul(sign)));
}
