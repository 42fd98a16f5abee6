import { evaluate } from './exact/evaluate.js';
import { asInteger, asRational } from './exact/exact.js';
import { factorize, gcd } from './exact/integers.js';
import type { Exact } from './exact/normal-form.js';
import { isUnity } from './exact/polynomial.js';
import { isWhole } from './exact/rational.js';
import { toExpression, toSingleFraction } from './exact/to-expression.js';
import { type Expr, isBinary, isCall } from './notation/expression.js';
import { childrenOf, contains, nodesOf } from './notation/tree.js';

/** A way of writing a value that a question may ask for. `worked` only rules out undone arithmetic. */
export type Form =
  'worked' | 'simplest' | 'expanded' | 'decimal' | 'fraction' | 'mixed' | 'percent' | 'scientific';

/** Is `written` in the form asked for? Its value is another question. */
export function hasForm(written: Expr, form: Form): boolean {
  const size = withoutSign(written);
  switch (form) {
    case 'worked':
      return isScientific(size) || !contains(written, isUndone);
    case 'simplest':
      return isSimplest(written);
    case 'expanded':
      return isSimplest(written) && !contains(written, multipliesASum);
    case 'decimal':
      return size.kind === 'number' && (isWhole(size.value) || size.spelling !== undefined);
    case 'fraction':
      return isSingleFraction(size);
    case 'mixed':
      return isInteger(size) || isCall(size, 'mixed');
    case 'percent':
      return isCall(size, 'percent');
    case 'scientific':
      return isScientific(size);
  }
}

export function withoutSign(expr: Expr): Expr {
  return expr.kind === 'negate' ? expr.operand : expr;
}

function isInteger(expr: Expr): boolean {
  return expr.kind === 'number' && isWhole(expr.value) && expr.spelling?.style !== 'decimal';
}

function isScientific(expr: Expr): boolean {
  if (expr.kind === 'number') return expr.spelling?.style === 'scientific';
  if (expr.kind !== 'binary' || expr.operator !== '*') return false;
  const [mantissa, scale] = [withoutSign(expr.left), expr.right];
  const isPowerOfTen =
    scale.kind === 'binary' &&
    scale.operator === '^' &&
    scale.left.kind === 'number' &&
    scale.left.value.equals(10);
  return (
    isPowerOfTen && mantissa.kind === 'number' && mantissa.value.gte(1) && mantissa.value.lt(10)
  );
}

function multipliesASum(expr: Expr): boolean {
  return (
    isBinary(expr, '*', '^') &&
    childrenOf(expr).some((child) => isBinary(withoutSign(child), '+', '-'))
  );
}

/** Nothing is left to work out, and it is no longer than the normal form of its own value. */
function isSimplest(written: Expr): boolean {
  if (isScientific(withoutSign(written))) return true;
  if (contains(written, isUnfinished)) return false;
  const value = evaluate(written, { complex: true });
  const normals = [toExpression(value), toSingleFraction(value)];
  const occurrences = (expr: Expr, kind: Expr['kind']) =>
    nodesOf(expr).filter((node) => node.kind === kind).length;
  const isNoLonger = (kind: Expr['kind']) =>
    normals.some((normal) => occurrences(written, kind) <= occurrences(normal, kind));
  return isNoLonger('symbol') && isNoLonger('constant') && !hasLikeTerms(written, value);
}

function hasLikeTerms(written: Expr, value: Exact): boolean {
  const countTerms = (expr: Expr): number => {
    const inner = withoutSign(expr);
    if (!isBinary(inner, '+', '-')) return 1;
    return childrenOf(inner).reduce((total, child) => total + countTerms(child), 0);
  };
  return isUnity(value.denominator) && countTerms(written) > Math.max(1, value.numerator.length);
}

/** Arithmetic on plain numbers, a fraction that reduces, or a root that hides a factor. */
function isUnfinished(expr: Expr): boolean {
  const parts = childrenOf(expr).map(withoutSign);
  const [first, second, third] = parts.map((part) =>
    part.kind === 'number' ? part.value : undefined,
  );
  if (isCall(expr, 'mixed')) return !second || !third || gcd(second.n, third.n) !== 1n;
  if (isCall(expr, 'percent', 'degrees')) return false;
  if (isCall(expr, 'sqrt', 'root') && first) {
    const degree = Number(second?.n ?? 2n);
    return (
      !isWhole(first) || first.n < 2n || factorize(first.n).some(([, times]) => times >= degree)
    );
  }
  if (expr.kind === 'binary' && expr.operator === '/') return isReducible(parts);
  if (expr.kind === 'binary' && expr.operator === '*' && first && parts[1]?.kind !== 'number') {
    return isBinary(expr.right, '*') && coefficientOf(expr.right) !== 1n;
  }
  return isUndone(expr);
}

function isReducible([top, bottom]: Expr[]): boolean {
  if (!top || !bottom) return false;
  if (contains(bottom, (node) => isCall(node, 'sqrt', 'root') && !contains(node, isSymbol)))
    return true;
  const isPlain = (part: Expr) => part.kind !== 'number' || isInteger(part);
  if (!isPlain(top) || !isPlain(bottom) || isBinary(top, '/') || isBinary(bottom, '/')) return true;
  return (
    gcd(coefficientOf(top), coefficientOf(bottom)) !== 1n ||
    (isInteger(bottom) && coefficientOf(bottom) === 1n)
  );
}

const isSymbol = (expr: Expr) => expr.kind === 'symbol';

/** The whole number that can be seen to divide the expression. */
function coefficientOf(expr: Expr): bigint {
  const inner = withoutSign(expr);
  if (inner.kind === 'number') return isWhole(inner.value) ? inner.value.n : 1n;
  const parts = childrenOf(inner).map(coefficientOf);
  if (isBinary(inner, '*')) return parts.reduce((a, b) => a * b);
  return isBinary(inner, '+', '-') ? parts.reduce(gcd) : 1n;
}

/** Arithmetic on numbers that has a plain result, such as 2 + 2 or √9. A fraction is a result. */
function isUndone(expr: Expr): boolean {
  const isFraction = isBinary(expr, '/') && childrenOf(expr).map(withoutSign).every(isInteger);
  if (isFraction) return asInteger(evaluate(expr)) !== undefined;
  if (isCall(expr, 'mixed', 'percent', 'degrees')) return false;
  if (expr.kind !== 'binary' && expr.kind !== 'call' && expr.kind !== 'apply') return false;
  const isConstant = !contains(expr, (node) => node.kind === 'symbol' || node.kind === 'unit');
  return isConstant && asRational(evaluate(expr, { complex: true })) !== undefined;
}

function isSingleFraction(size: Expr): boolean {
  const isFractional = (node: Expr) =>
    isBinary(node, '/') ||
    isCall(node, 'mixed', 'percent') ||
    (node.kind === 'number' && !isInteger(node));
  const parts = isBinary(size, '/') ? childrenOf(size) : [size];
  return !parts.some((part) => contains(part, isFractional));
}
