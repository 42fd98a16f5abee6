import {
  asRational,
  childrenOf,
  contains,
  evaluate,
  type Expr,
  hasForm,
  isBinary,
  isCall,
  itemAt,
  nodesOf,
  print,
  toExpression,
  toSingleFraction,
  withoutSign,
} from '@quaestio/math';
import {
  hasSymbol,
  isConstantNamed,
  isNumeral,
  isPlainFraction,
  operandsOf,
} from '../values/terms.js';
import { isRearrangement } from './candidates.js';

/** Nothing is left to work out or to cancel, and no root stands in a denominator. */
export function isSimplest(candidate: Expr): boolean {
  return (
    hasForm(candidate, 'worked') &&
    hasForm(candidate, 'simplest') &&
    !contains(candidate, isUntidy) &&
    hasShortestConstants(candidate)
  );
}

/** As `isSimplest`, but a root may stay in a denominator, as in 1/√2. */
export function isFinished(candidate: Expr): boolean {
  if (isSimplest(candidate)) return true;
  const size = withoutSign(candidate);
  if (size.kind !== 'binary' || size.operator !== '/' || !isNumeral(size.left)) return false;
  return isCall(size.right, 'sqrt') && isSimplest(size.right);
}

const hasImaginaryUnit = (expr: Expr) => contains(expr, (node) => isConstantNamed(node, 'i'));

export const isNegativePower = (node: Expr) =>
  isBinary(node, '^') && print(itemAt(childrenOf(node), 1)).startsWith('-');

function isUntidy(node: Expr): boolean {
  if (node.kind === 'negate')
    return node.operand.kind === 'negate' || isBinary(node.operand, '+', '-');
  if (isCall(node, 'sqrt', 'root')) return isPlainFraction(itemAt(childrenOf(node), 0));
  if (node.kind !== 'binary') return false;
  const { left, operator, right } = node;
  if (operator !== '^') {
    const isOne = (part: Expr) => part.kind === 'number' && part.value.equals(1);
    const isZero = (part: Expr) => part.kind === 'number' && part.value.equals(0);
    const isIdle =
      operator === '*'
        ? isOne(right) || (isOne(left) && hasSymbol(right))
        : operator !== '/' && operator !== '±' && isZero(right);
    return (
      isIdle ||
      right.kind === 'negate' ||
      (operator === '/' && (hasImaginaryUnit(right) || contains(right, isNegativePower)))
    );
  }
  const isRootBelow =
    left.kind === 'number' && right.kind !== 'number' && /^-\(?\d+\/\d/.test(print(right));
  const isUndistributed = isBinary(left, '*', '/', '^') && isNumeral(right);
  return isUndistributed || hasImaginaryUnit(left) || isRootBelow || /^[01]$/.test(print(right));
}

const PART_OF_A_NUMBER = ['sqrt', 'root', 'exp', 'mixed', 'percent', 'degrees'];

/** No part without a letter takes more numbers to write, or other functions, than its own value does. */
function hasShortestConstants(expr: Expr): boolean {
  if (contains(expr, ({ kind }) => kind === 'symbol' || kind === 'unit')) {
    return childrenOf(expr).every(hasShortestConstants);
  }
  const value = evaluate(expr, { complex: true });
  if (asRational(value)) return true;
  const functionsOf = (form: Expr) =>
    nodesOf(form).flatMap((node) =>
      node.kind === 'call' && !isCall(node, ...PART_OF_A_NUMBER)
        ? node.name.replace('log', 'ln')
        : [],
    );
  const needed = functionsOf(toExpression(value));
  if (!functionsOf(expr).every((name) => needed.includes(name))) return false;
  const sizeOf = (form: Expr) =>
    nodesOf(form).filter(({ kind }) => kind === 'number' || kind === 'constant').length;
  // 1/2 + √5/2 repeats its denominator.
  const size = sizeOf(expr) - (operandsOf(expr, '+', '-').length - 1);
  return [toExpression(value), toSingleFraction(value)].some((own) => size <= sizeOf(own));
}

/** The answer as it is shown, with its terms or factors in another order. */
export const isReordered = (candidate: Expr, shown: Expr): boolean =>
  isRearrangement(candidate, shown) && !contains(candidate, isUntidy);
