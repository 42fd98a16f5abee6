// What is left to do in a root, whatever its value.

import {
  asRational,
  childrenOf,
  contains,
  evaluate,
  type Exact,
  type Expr,
  factorize,
  gcd,
  isBinary,
  isUnity,
  isWhole,
  isZero,
  itemAt,
  type Rational,
  signedContent,
  symbolsOf,
  type Term,
} from '@quaestio/math';
import { type Root, rootOf } from '../lessons/shapes.js';
import { hasSymbol, isRoot } from '../values/terms.js';

export function fractionalExponentOf(node: Expr): Rational | undefined {
  const exponent = isBinary(node, '^') ? itemAt(childrenOf(node), 1) : undefined;
  const amount = exponent && !hasSymbol(exponent) ? asRational(evaluate(exponent)) : undefined;
  return amount && !isWhole(amount) ? amount : undefined;
}

export const isFractionalPower = (node: Expr): boolean => fractionalExponentOf(node) !== undefined;

const takesARoot = (node: Expr) => isRoot(node) || isFractionalPower(node);

/** 1/√x and x^(−1/2) both divide by a root. */
export const dividesByRoot = (expr: Expr): boolean =>
  contains(expr, (node) =>
    isBinary(node, '/')
      ? contains(itemAt(childrenOf(node), 1), takesARoot)
      : Boolean(fractionalExponentOf(node)?.lt(0)),
  );

/** A root, be it written with a sign or as a power. */
function asRoot(node: Expr): Root | undefined {
  const exponent = fractionalExponentOf(node);
  return exponent ? { radicand: itemAt(childrenOf(node), 0), index: exponent.d } : rootOf(node);
}

/** How often each prime and each letter divides all the terms of a radicand. */
function powersIn({ numerator }: Exact): bigint[] {
  const timesIn = ({ factors }: Term, key: string) =>
    factors
      .find(({ atom }) => atom.key === key)
      ?.exponent.floor()
      .valueOf() ?? 0;
  const ofLetters = itemAt(numerator, 0).factors.map(({ atom }) =>
    Math.min(...numerator.map((term) => timesIn(term, atom.key))),
  );
  const ofPrimes = factorize(signedContent(numerator).n).map(([, times]) => times);
  return [...ofPrimes, ...ofLetters].map(BigInt);
}

/** A factor can still come out of √(8x) and of √(x³), and ∜(4x²) is a square root. */
export const hidesAFactor = (expr: Expr): boolean =>
  contains(expr, (node) => {
    const root = asRoot(node);
    const value = root && evaluate(root.radicand, { positive: new Set(symbolsOf(node)) });
    if (!root || !value || isZero(value) || !isUnity(value.denominator)) return false;
    const powers = powersIn(value);
    const hasLowerIndex =
      value.numerator.length === 1 && powers.length > 0 && powers.reduce(gcd, root.index) > 1n;
    return hasLowerIndex || powers.some((times) => times >= root.index);
  });
