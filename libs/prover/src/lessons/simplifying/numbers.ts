import {
  asRational,
  binary,
  childrenOf,
  type Expr,
  isCall,
  isWhole,
  itemAt,
  literal,
  terminatingPlaces,
  toExpression,
} from '@quaestio/math';
import type { Step } from '../../steps/step.js';
import { hasSymbol } from '../../values/terms.js';
import { type Board, looksLike } from '../board.js';
import {
  numberOf,
  numeralOf,
  quotientOf,
  signOfTerm,
  sumOfTerms,
  termsOf,
  toThe,
  withSign,
  writtenNumber,
} from '../shapes.js';
import { move, type Rewrite } from './rewrite.js';
import { NUMBERS } from './words.js';

const MAX_TERMS_IN_TURN = 6;

/** A whole number or a decimal. */
export const isPlainNumber = (expr: Expr): boolean =>
  numeralOf(expr) !== undefined && !quotientOf(expr);

/** The value of arithmetic on plain numbers, unless it is a decimal that never ends. */
function resultOf(node: Expr, board: Board): Expr | undefined {
  const value = asRational(board.valueOf(node));
  const ends = value && (isWhole(value) || (board.usesDecimals && terminatingPlaces(value)));
  return ends ? writtenNumber(value, true) : undefined;
}

export const multiplyOrDivide: Rewrite = (node, board) => {
  if (node.kind !== 'binary' || !childrenOf(node).every(isPlainNumber)) return undefined;
  const result = resultOf(node, board);
  const rule = node.operator === '*' ? NUMBERS.multiplyNumbers : NUMBERS.divideNumbers;
  return result && move(rule, result);
};

export const addNumbers: Rewrite = (node, board) => {
  const terms = termsOf(node);
  const result = terms.every(isPlainNumber) ? resultOf(node, board) : undefined;
  if (!result) return undefined;
  if (terms.length === 2) return move(ruleFor(itemAt(terms, 1)), result);
  const rule = terms.some(({ kind }) => kind === 'negate') ? NUMBERS.addInTurn : NUMBERS.addNumbers;
  return move(rule, result, terms.length > MAX_TERMS_IN_TURN ? [] : inTurn(terms, board));
};

const ruleFor = (term: Expr) =>
  term.kind === 'negate' ? NUMBERS.subtractNumbers : NUMBERS.addNumbers;

function inTurn(terms: Expr[], board: Board): Step[] {
  let total = itemAt(terms, 0);
  return terms.slice(1).map((term) => {
    const sum = sumOfTerms([total, term]);
    total = resultOf(sum, board) ?? sum;
    return board.step(sum, ruleFor(term), total);
  });
}

/** a + (−b) is a − b, and a − (−b) is a + b. */
export const ruleOfSigns: Rewrite = (node) => {
  const terms = termsOf(node).map(signOfTerm);
  const after = sumOfTerms(terms.map(({ isNegative, size }) => withSign(isNegative, size)));
  return looksLike(after, node) ? undefined : move(NUMBERS.ruleOfSigns, after);
};

export const percentAsNumber: Rewrite = (node, board) => {
  const [amount] = childrenOf(node);
  const value = amount && isCall(node, 'percent') ? numberOf(amount) : undefined;
  if (!amount || !value) return undefined;
  const after = board.usesDecimals
    ? writtenNumber(value.div(100), true)
    : binary(amount, '/', literal(100));
  return move(NUMBERS.percentAsNumber, after);
};

export const placeValues: Rewrite = (node) => {
  const radix = node.kind === 'number' ? node.spelling?.radix : undefined;
  if (node.kind !== 'number' || !radix || !isWhole(node.value)) return undefined;
  const digits = [...node.value.n.toString(radix)].map((digit) => literal(parseInt(digit, radix)));
  const terms = digits.map((digit, index) => {
    const place = digits.length - index - 1;
    return place === 0 ? digit : binary(digit, '*', toThe(literal(radix), literal(place)));
  });
  return move(NUMBERS.placeValues, sumOfTerms(terms));
};

const NOT_FUNCTIONS = ['sqrt', 'root', 'degrees', 'percent', 'mixed', 'and', 'or'];

/** |−3|, 5!, log₂ 8 or sin 30°. */
export const functionValue: Rewrite = (node, board) => {
  if (node.kind !== 'call' || isCall(node, ...NOT_FUNCTIONS) || hasSymbol(node)) return undefined;
  const value = board.valueOf(node);
  const number = asRational(value);
  const after = number ? writtenNumber(number, board.usesDecimals) : toExpression(value);
  const isSurd = value.numerator.every(({ factors }) =>
    factors.every(({ atom }) => atom.kind === 'radical'),
  );
  const rule = isCall(node, 'abs') ? NUMBERS.absoluteValue : NUMBERS.functionValue;
  return isSurd && value.denominator.length === 1 ? move(rule, after) : undefined;
};
