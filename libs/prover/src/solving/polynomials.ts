import {
  add,
  binary,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  fromPolynomial,
  hasAtom,
  integerPower,
  isUnity,
  isWhole,
  isZero,
  itemAt,
  literal,
  multiply,
  powersOf,
  signedContent,
  spend,
  subtract,
  symbolAtom,
  type Term,
  toExpression,
  variable,
  variablesOf,
} from '@quaestio/math';
import { CHECKED } from '../steps/checks.js';
import type { Check } from '../steps/step.js';
import { agree, type Assumptions } from '../values/evaluation.js';

/** The coefficients of a polynomial in one of its variables, the constant first. */
export function coefficientsIn(value: Exact, name: string): Exact[] {
  const denominator = fromPolynomial(value.denominator);
  const isInsideAtom = hasAtom(
    value,
    (atom) => atom.kind !== 'symbol' && atom.variables.includes(name),
  );
  const powers = powersOf(value.numerator, symbolAtom(name));
  if (
    isInsideAtom ||
    variablesOf(denominator).includes(name) ||
    powers.some(({ exponent }) => !isWhole(exponent) || exponent.lt(0))
  ) {
    fail('unsupported', `it is not a polynomial in ${name}`);
  }
  const degree = Number(powers.at(-1)?.exponent.n ?? -1);
  spend(degree * 10);
  const coefficients = Array.from({ length: degree + 1 }, () => exact(0));
  for (const { exponent, coefficient } of powers) {
    coefficients[Number(exponent.n)] = divide(fromPolynomial(coefficient), denominator);
  }
  return coefficients;
}

export function soleVariable(...values: Exact[]): string {
  const [name, ...others] = new Set(values.flatMap(variablesOf));
  if (name === undefined) return fail('notation', 'a polynomial needs a variable');
  return others.length === 0
    ? name
    : fail('unsupported', 'it is unclear which letter is the variable');
}

/** A sum of whole powers of letters, with numbers for coefficients. */
export function isPolynomial({ numerator, denominator }: Exact): boolean {
  const isPlain = ({ atom, exponent }: Term['factors'][number]) =>
    atom.variables.length === 0 || (atom.kind === 'symbol' && isWhole(exponent) && exponent.gt(0));
  return isUnity(denominator) && numerator.every(({ factors }) => factors.every(isPlain));
}

export function discriminantOf(a: Exact, b: Exact, c: Exact): Expr {
  const product = binary(binary(literal(4), '*', toExpression(a)), '*', toExpression(c));
  return binary(binary(toExpression(b), '^', literal(2)), '-', product);
}

export interface Division {
  quotient: Exact;
  remainder: Exact;
}

export function dividePolynomials(dividend: Exact, divisor: Exact): Division {
  const name = soleVariable(dividend, divisor);
  const bottom = coefficientsIn(divisor, name);
  if (bottom.length < 2) fail('unsupported', `the remainder depends on ${name}`);
  let [quotient, remainder] = [exact(0), dividend];
  for (;;) {
    const top = coefficientsIn(remainder, name);
    if (top.length < bottom.length) return { quotient, remainder };
    const shift = integerPower(variable(name), BigInt(top.length - bottom.length));
    const term = multiply(divide(itemAt(top, -1), itemAt(bottom, -1)), shift);
    [quotient, remainder] = [add(quotient, term), subtract(remainder, multiply(term, divisor))];
  }
}

/** 2n divides 3n among polynomials, but not among whole numbers, and a question may mean either. */
export function requireWholeDivision(dividend: Exact, divisor: Exact): void {
  if (isZero(divisor)) fail('undefined', 'it divides by zero');
  const isOfWholeNumbers = /^[kmn]$/.test(soleVariable(dividend, divisor));
  const hasFactor = signedContent(divisor.numerator).n > 1n;
  const { quotient } = dividePolynomials(dividend, divisor);
  const hasFractions = quotient.numerator.some(({ coefficient }) => !isWhole(coefficient));
  if (isOfWholeNumbers || (hasFactor && hasFractions)) {
    fail('unsupported', 'the division may be of polynomials or of whole numbers');
  }
}

/** The second route for a division: it multiplies back, and leaves less than the divisor. */
export function confirmsDivision(
  dividend: Exact,
  divisor: Exact,
  { quotient, remainder }: Division,
  assumptions: Assumptions,
): Check {
  const name = soleVariable(dividend, divisor);
  const product = binary(toExpression(divisor), '*', toExpression(quotient));
  return (
    coefficientsIn(remainder, name).length < coefficientsIn(divisor, name).length &&
    agree(binary(product, '+', toExpression(remainder)), toExpression(dividend), assumptions) &&
    CHECKED.product
  );
}
