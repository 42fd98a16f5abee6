import {
  childrenOf,
  contains,
  type Expr,
  hasForm,
  isBinary,
  isCall,
  nodesOf,
  withoutSign,
} from '@quaestio/math';
import type { Rule, Step } from '../../steps/step.js';
import { hasSymbol } from '../../values/terms.js';
import { Board, hasDecimal, lookOf, looksLike, type Setting } from '../board.js';
import { kindOf, monomialOf } from '../monomials.js';
import {
  factorsOf,
  isSum,
  numberOf,
  overOne,
  quotientOf,
  rootOf,
  signOfTerm,
  sumOfTerms,
  termsOf,
} from '../shapes.js';
import type { Chore } from './order.js';
import { simplify } from './simplify.js';
import { ENDINGS } from './words.js';

/** The working from an expression to its result, as the answer writes it. */
export function simplifyingLesson(start: Expr, result: Expr, setting: Setting): Step[] {
  if (looksLike(start, result)) return [];
  const hasPercentage = contains(start, (node) => isCall(node, 'percent'));
  const usesDecimals =
    hasDecimal(result) || ((hasDecimal(start) || hasPercentage) && !contains(result, isFraction));
  const board = new Board(start, setting, usesDecimals);
  simplifyTo(board, result);
  return board.steps;
}

const isFraction = (node: Expr) => quotientOf(node) !== undefined || isCall(node, 'mixed');

/** Simplifies the last line, and ends at exactly `result`. */
export function simplifyTo(board: Board, result: Expr): void {
  const goal = unorderedLook(result);
  const size = sizeOf(result);
  const isReached = (line: Expr) => sizeOf(line) === size && unorderedLook(line) === goal;
  simplify(board, { leaving: choresUndoneBy(result), isReached });
  board.write(isReached(board.line) ? ENDINGS.putInOrder : endingFor(board.line, result), result);
}

/** How many digits and letters it shows, which no change of order alters. */
const sizeOf = (expr: Expr) => lookOf(expr).replace(/\W/g, '').length;

/** The same for two expressions that differ only in the order of their terms and factors. */
export function unorderedLook(expr: Expr): string {
  const sorted = (parts: Expr[]) => parts.map(unorderedLook).sort();
  const { isNegative, size } = signOfTerm(expr);
  if (isSum(expr)) {
    const terms = termsOf(expr);
    return looksLike(sumOfTerms(terms), expr) ? `(${sorted(terms).join('+')})` : lookOf(expr);
  }
  const isDoubleSigned = expr.kind === 'negate' && signOfTerm(expr.operand).size !== expr.operand;
  if (isDoubleSigned) return lookOf(expr);
  if (isNegative) return `-${unorderedLook(size)}`;
  if (isBinary(expr, '*')) {
    const factors = factorsOf(expr);
    return factors.slice(1).some(numberOf) ? lookOf(expr) : `[${sorted(factors).join('*')}]`;
  }
  const parts = quotientOf(expr);
  return parts ? `{${unorderedLook(parts.top)}/${unorderedLook(parts.bottom)}}` : lookOf(expr);
}

function choresUndoneBy(result: Expr): Chore[] {
  const terms = termsOf(result);
  const bottoms = terms.map((term) => overOne(term).bottom);
  const hasRootBelow = bottoms.some((bottom) =>
    contains(bottom, (node) => rootOf(node) !== undefined),
  );
  const isFactored = terms.some((term) => {
    const { size } = signOfTerm(overOne(term).top);
    return isBinary(size, '*', '^') && childrenOf(size).some(isSum);
  });
  const chores: [Chore, boolean][] = [
    ['joining', terms.length > 1 && bottoms.some(hasSymbol)],
    ['rationalising', hasRootBelow],
    ['expanding', isFactored],
  ];
  return chores.filter(([, isUndone]) => isUndone).map(([chore]) => chore);
}

function endingFor(line: Expr, result: Expr): Rule {
  const size = withoutSign(result);
  if (isCall(size, 'percent')) return ENDINGS.asPercentage;
  if (isCall(size, 'mixed')) return ENDINGS.asMixedNumber;
  if (isBinary(size, '*') && hasForm(size, 'scientific')) return ENDINGS.asScientific;
  if (numberOf(line) && hasDecimal(result)) return ENDINGS.asDecimal;
  const hasUnit = contains(line, ({ kind }) => kind === 'unit');
  if (hasUnit && kindOf(monomialOf(line)) !== kindOf(monomialOf(result)))
    return ENDINGS.convertUnits;
  const [before, after] = [quotientOf(line), quotientOf(result)];
  if (before && after && isSum(after.bottom) && isBinary(before.bottom, '*', '^'))
    return ENDINGS.multiplyOut;
  if (before && !after && isSum(result)) return ENDINGS.asSeparateTerms;
  if (after && isSum(line)) return ENDINGS.asOneFraction;
  const countOfLetters = (expr: Expr) =>
    nodesOf(expr).filter(({ kind }) => kind === 'symbol').length;
  const isRespelled =
    termsOf(line).length === termsOf(result).length &&
    countOfLetters(line) === countOfLetters(result);
  if (isRespelled && !numberOf(result)) return ENDINGS.usualForm;
  return hasSymbol(line) ? ENDINGS.simplify : ENDINGS.calculate;
}
