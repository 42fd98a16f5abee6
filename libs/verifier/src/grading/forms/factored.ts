import {
  childrenOf,
  commonFactors,
  degreeOf,
  type Expr,
  isBinary,
  isPrime,
  isUnity,
  isWhole,
  rationalRoots,
  signedContent,
  squareFreePart,
  symbolsOf,
  withoutSign,
} from '@quaestio/math';
import { valueOf } from '../matching/formulas.js';
import { asUnivariate } from '../matching/polynomial-signs.js';

const MOST_REPEATS = 100n;

/** Each factor, as many times as its exponent says. */
export function factorsOf(written: Expr): Expr[] {
  const expr = withoutSign(written);
  if (isBinary(expr, '*', '/')) return childrenOf(expr).flatMap(factorsOf);
  const [base, exponent] = isBinary(expr, '^') ? childrenOf(expr) : [];
  const times = exponent?.kind === 'number' && isWhole(exponent.value) ? exponent.value.n : 0n;
  if (!base || times === 0n || times > MOST_REPEATS) return [expr];
  return Array.from({ length: Number(times) }, () => factorsOf(base)).flat();
}

/** Nothing is common to its terms, and in one letter it has no rational or repeated root. */
function staysWhole(factor: Expr): boolean {
  if (!isBinary(factor, '+', '-')) return true;
  const value = valueOf(factor);
  const [letter] = symbolsOf(factor);
  if (!value || !isUnity(value.denominator) || letter === undefined) return value !== undefined;
  if (signedContent(value.numerator).n > 1n || commonFactors(value.numerator).length > 0)
    return false;
  const polynomial = asUnivariate(value.numerator, letter);
  if (!polynomial || degreeOf(polynomial) < 2) return true;
  const distinct = squareFreePart(polynomial);
  return degreeOf(distinct) === degreeOf(polynomial) && rationalRoots(distinct).length === 0;
}

const sumsIn = (expr: Expr) => factorsOf(expr).filter((factor) => isBinary(factor, '+', '-'));

/** A number is in primes. A formula is split as far as its key, and where that is no product, as far as can be seen. */
export function isFactored(written: Expr, key: Expr): boolean {
  const factors = factorsOf(written);
  if (symbolsOf(written).length === 0) {
    return factors.every(
      (one) => one.kind === 'number' && isWhole(one.value) && isPrime(one.value.n),
    );
  }
  const isKeyPartial = factorsOf(key).length > 1 && !factorsOf(key).every(staysWhole);
  const isSplit = isKeyPartial
    ? factors.length >= factorsOf(key).length
    : factors.every(staysWhole);
  return (
    isSplit &&
    sumsIn(written).length >= sumsIn(key).length &&
    (factors.length > 1 || factorsOf(key).length === 1)
  );
}
