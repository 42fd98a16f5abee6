// Other ways to write the same power or root.

import {
  absolute,
  asInteger,
  asRational,
  asTerm,
  binary,
  childrenOf,
  divide,
  evaluate,
  type Exact,
  exact,
  type Expr,
  factorize,
  fail,
  integerPower,
  isBinary,
  isConstant,
  isEqual,
  isNegative,
  isZero,
  itemAt,
  literal,
  mapChildren,
  naturalLog,
  negate,
  negative,
  print,
  type Rational,
  rationalExponentPower,
  symbol,
  toExpression,
  toSingleFraction,
  unless,
} from '@quaestio/math';
import { isNumeral, isPlainFraction, isRoot, operandsOf, raised } from '../../values/terms.js';
import { fractionalExponentOf } from '../../answers/roots.js';
import { indexOf, rootOf } from '../algebra/radical-form.js';

const notCovered = () => fail('unsupported', 'it cannot be written in that form');

/** x^(2/3) as ∛(x²). */
export function withRoots(expr: Expr): Expr {
  const inner = mapChildren(expr, withRoots);
  const exponent = fractionalExponentOf(expr);
  if (!exponent) return inner;
  const root = rootOf(raised(itemAt(childrenOf(inner), 0), Number(exponent.n)), exponent.d);
  return isNegative(exponent) ? binary(literal(1), '/', root) : root;
}

/** ∛(x²) and (∛x)² as x^(2/3). */
export function withFractionalPowers(expr: Expr): Expr {
  const inner = mapChildren(expr, withFractionalPowers);
  const [base, degree = literal(2)] = childrenOf(inner);
  const isPowerOfRoot = isBinary(expr, '^') && isRoot(itemAt(childrenOf(expr), 0));
  if (!base || !(isRoot(expr) || isPowerOfRoot)) return inner;
  const [bare, own] = isBinary(base, '^') ? childrenOf(base) : [base, literal(1)];
  const exponent = evaluate(binary(own ?? notCovered(), isPowerOfRoot ? '*' : '/', degree));
  return binary(bare ?? notCovered(), '^', toExpression(exponent));
}

/** 2x·√(3x) as √(12x³). A minus sign stays outside. */
export function underOneRoot(value: Exact): Expr {
  const term = asTerm(value) ?? notCovered();
  const index = indexOf(term);
  if (index === 1n) notCovered();
  const isBelowZero = isNegative(term.coefficient);
  const size = isBelowZero ? negative(value) : value;
  const root = rootOf(toSingleFraction(integerPower(size, index)), index);
  return isBelowZero ? negate(root) : root;
}

/** The bases of a product of powers, as written. */
function basesIn(expr: Expr): Expr[] {
  if (isBinary(expr, '*', '/')) return childrenOf(expr).flatMap(basesIn);
  if (!isBinary(expr, '^') && !isRoot(expr)) return [expr];
  const base = itemAt(childrenOf(expr), 0);
  return isPlainFraction(base) ? [base] : basesIn(base);
}

/** The exponent that takes `base` to `value`, if a fraction does. */
function exponentFor(base: Exact, value: Exact): Rational | undefined {
  const [of, to] = [base, value].map((part) => naturalLog(absolute(part)));
  const exponent = of && to && !isZero(of) ? asRational(divide(to, of)) : undefined;
  const reaches = (power: Rational) => isEqual(rationalExponentPower(base, power), value);
  return exponent && unless(['undefined'], () => reaches(exponent)) ? exponent : undefined;
}

/** One power: of the base that the factors share, or else with the exponent that they share. */
export function asOnePower(value: Exact, stated: Expr): Expr {
  if (!isConstant(value)) {
    const term = asTerm(value);
    const [only, ...others] = term?.factors ?? [];
    const isOne =
      only?.atom.kind === 'symbol' && others.length === 0 && term?.coefficient.equals(1);
    return isOne ? binary(symbol(only.atom.name), '^', literal(only.exponent)) : notCovered();
  }
  const written = basesIn(stated).filter((base) => isNumeral(base) || isPlainFraction(base));
  const bases = written.map((base) => evaluate(base));
  const primes = bases.flatMap((base) => {
    const whole = asInteger(base);
    return whole && whole > 1n ? factorize(whole).map(([prime]) => exact(prime)) : [];
  });
  const isShared = (base: Exact) =>
    bases.every((other) => isEqual(other, exact(1)) || exponentFor(base, other)?.d === 1n);
  const base = [...bases, ...primes].find(isShared);
  const exponent = base && exponentFor(base, value);
  return base && exponent
    ? binary(toExpression(base), '^', literal(exponent))
    : withSharedExponent(stated);
}

/** 2³ · 5³ as 10³. */
function withSharedExponent(stated: Expr): Expr {
  const powers = operandsOf(stated, '*', '/').map(childrenOf);
  const exponents = new Set(powers.map(([, exponent]) => exponent && print(exponent)));
  const [, exponent] = itemAt(powers, 0);
  const arePowers = operandsOf(stated, '*', '/').every((factor) => isBinary(factor, '^'));
  if (!exponent || exponents.size > 1 || !arePowers) return notCovered();
  const withoutExponents = (expr: Expr): Expr =>
    isBinary(expr, '^') ? itemAt(childrenOf(expr), 0) : mapChildren(expr, withoutExponents);
  return binary(toExpression(evaluate(withoutExponents(stated))), '^', exponent);
}
