// Expressions as a pupil sees them: terms, factors, fractions and powers, just as they are written.

import {
  binary,
  call,
  type Expr,
  isBinary,
  isCall,
  isNegative,
  isWhole,
  literal,
  negate,
  type Rational,
  terminatingPlaces,
} from '@quaestio/math';

export const isSum = (expr: Expr): boolean => isBinary(expr, '+', '-');

/** The terms with their signs. A sum in brackets of its own is one term. */
export function termsOf(expr: Expr): Expr[] {
  if (expr.kind !== 'binary' || !isSum(expr)) return [expr];
  const opened = (part: Expr) => (part.enclosed ? [part] : termsOf(part));
  const last = expr.operator === '-' ? [negate(expr.right)] : opened(expr.right);
  return [...opened(expr.left), ...last];
}

export interface Signed {
  isNegative: boolean;
  size: Expr;
}

/** Takes off the minus signs at the front. */
export function signOfTerm(term: Expr): Signed {
  if (term.kind === 'negate') {
    const inner = signOfTerm(term.operand);
    return { isNegative: !inner.isNegative, size: inner.size };
  }
  if (term.kind !== 'binary' || !isBinary(term, '*', '/')) return { isNegative: false, size: term };
  const front = signOfTerm(term.left);
  return front.size === term.left
    ? { isNegative: false, size: term }
    : { isNegative: front.isNegative, size: binary(front.size, term.operator, term.right) };
}

export const withSign = (isMinus: boolean, size: Expr): Expr => (isMinus ? negate(size) : size);

export function oppositeOf(term: Expr): Expr {
  const sign = signOfTerm(term);
  return withSign(!sign.isNegative, sign.size);
}

export function sumOfTerms([first = literal(0), ...rest]: readonly Expr[]): Expr {
  return rest.reduce(
    (sum, term) =>
      term.kind === 'negate' ? binary(sum, '-', term.operand) : binary(sum, '+', term),
    first,
  );
}

export function factorsOf(expr: Expr): Expr[] {
  return expr.kind === 'binary' && expr.operator === '*'
    ? [...factorsOf(expr.left), ...factorsOf(expr.right)]
    : [expr];
}

/** A factor of 1 is left out. */
export function productOfFactors(factors: readonly Expr[]): Expr {
  const [first = literal(1), ...rest] = factors.filter((factor) => !isNumber(factor, 1));
  return rest.reduce((product, factor) => binary(product, '*', factor), first);
}

export const isNumber = (expr: Expr, value: number): boolean =>
  expr.kind === 'number' && expr.value.equals(value);

/** The value of a numeral with or without a sign. */
export function numeralOf(expr: Expr): Rational | undefined {
  if (expr.kind === 'negate') return numeralOf(expr.operand)?.neg();
  return expr.kind === 'number' ? expr.value : undefined;
}

/** The value of a numeral, or of a fraction of whole numbers. */
export function numberOf(expr: Expr): Rational | undefined {
  if (expr.kind === 'negate') return numberOf(expr.operand)?.neg();
  if (expr.kind !== 'binary' || expr.operator !== '/') return numeralOf(expr);
  const [top, bottom] = [numeralOf(expr.left), numeralOf(expr.right)];
  return top && bottom && isWhole(top) && isWhole(bottom) && bottom.n !== 0n
    ? top.div(bottom)
    : undefined;
}

export function writtenNumber(value: Rational, usesDecimals: boolean): Expr {
  if (!usesDecimals || isWhole(value) || terminatingPlaces(value) === undefined)
    return literal(value);
  const size: Expr = { kind: 'number', value: value.abs(), spelling: { style: 'decimal' } };
  return withSign(isNegative(value), size);
}

export interface Quotient {
  top: Expr;
  bottom: Expr;
}

/** Anything with a fraction bar. A minus before it goes to the top. */
export function quotientOf(expr: Expr): Quotient | undefined {
  if (expr.kind === 'binary' && expr.operator === '/')
    return { top: expr.left, bottom: expr.right };
  if (expr.kind === 'number' && !isWhole(expr.value) && !expr.spelling)
    return { top: literal(expr.value.n), bottom: literal(expr.value.d) };
  const inner = expr.kind === 'negate' ? quotientOf(expr.operand) : undefined;
  return inner && { top: oppositeOf(inner.top), bottom: inner.bottom };
}

export const overOne = (expr: Expr): Quotient =>
  quotientOf(expr) ?? { top: expr, bottom: literal(1) };

export const over = (top: Expr, bottom: Expr): Expr =>
  isNumber(bottom, 1) ? top : binary(top, '/', bottom);

export interface Power {
  base: Expr;
  exponent: Expr;
}

export const powerOf = (expr: Expr): Power =>
  expr.kind === 'binary' && expr.operator === '^'
    ? { base: expr.left, exponent: expr.right }
    : { base: expr, exponent: literal(1) };

export const toThe = (base: Expr, exponent: Expr): Expr =>
  isNumber(exponent, 1) ? base : binary(base, '^', exponent);

export const squared = (base: Expr): Expr => binary(base, '^', literal(2));

export interface Root {
  radicand: Expr;
  index: bigint;
}

export function rootOf(expr: Expr): Root | undefined {
  if (expr.kind !== 'call' || !isCall(expr, 'sqrt', 'root')) return undefined;
  const [radicand, index = literal(2)] = expr.args;
  return radicand && index.kind === 'number' && isWhole(index.value)
    ? { radicand, index: index.value.n }
    : undefined;
}

export const underRoot = (radicand: Expr, index = 2n): Expr =>
  index === 2n ? call('sqrt', radicand) : call('root', radicand, literal(index));
