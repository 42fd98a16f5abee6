// What is left to do in a root, whatever its value.

import {
  asRational,
  childrenOf,
  contains,
  evaluate,
  type Expr,
  factorize,
  isBinary,
  isUnity,
  isWhole,
  itemAt,
  type Rational,
  signedContent,
  symbolsOf,
} from '@quaestio/math';
import { rootOf } from '../lessons/shapes.js';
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

/** A factor can still come out of √(8x) and of √(x³). */
export const hidesAFactor = (expr: Expr): boolean =>
  contains(expr, (node) => {
    const root = rootOf(node);
    if (!root || !hasSymbol(root.radicand)) return false;
    const { radicand, index } = root;
    const { numerator, denominator } = evaluate(radicand, { positive: new Set(symbolsOf(node)) });
    const dividesAll = (name: string) =>
      numerator.every(({ factors }) =>
        factors.some(({ atom, exponent }) => atom.key === name && exponent.gte(Number(index))),
      );
    const [first] = numerator;
    return (
      first !== undefined &&
      isUnity(denominator) &&
      (factorize(signedContent(numerator).n).some(([, times]) => times >= index) ||
        first.factors.some(({ atom }) => dividesAll(atom.key)))
    );
  });
