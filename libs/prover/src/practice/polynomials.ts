// A polynomial that factors is made again from other factors, so that it still does.

import {
  asTerm,
  childrenOf,
  evaluate,
  type Exact,
  exact,
  type Expr,
  factorize,
  fromPolynomial,
  isConstant,
  itemAt,
  print,
  productOf,
  rational,
  sumOf,
  type Term,
  unless,
} from '@quaestio/math';
import { factorsOf, isSum, oppositeOf, signOfTerm, termsOf } from '../lessons/shapes.js';
import { type Factorization, factorPolynomial } from '../solving/factoring.js';
import { type Change, nearby } from './changes.js';
import type { Template } from './template.js';

/** A term as it is written: its value, and the slot of its coefficient unless that is an unwritten 1. */
interface WrittenTerm {
  term: Term;
  slot: number | undefined;
}

interface Factored extends Factorization {
  terms: WrittenTerm[];
}

const TRIES = 30;

function writtenTerm(expr: Expr, { slots }: Template): WrittenTerm | undefined {
  const term = asTerm(evaluate(expr));
  const [first] = factorsOf(signOfTerm(expr).size);
  const slot = slots.findIndex(
    ({ token }) => first?.kind === 'number' && token.numeral?.value === first.value,
  );
  const size = slot < 0 ? 1 : itemAt(slots, slot).digits;
  return term?.coefficient.abs().equals(size)
    ? { term, slot: slot < 0 ? undefined : slot }
    : undefined;
}

function asFactored(node: Expr, template: Template): Factored | undefined {
  const [left, right] =
    node.kind === 'relation' && node.operands.length === 2 ? node.operands : [node];
  if (!left || !(right ?? isSum(left))) return undefined;
  const moved = right && print(right) !== '0' ? termsOf(right).map(oppositeOf) : [];
  const terms = [...termsOf(left), ...moved].map((term) => writtenTerm(term, template));
  if (!terms.every((term) => term !== undefined)) return undefined;
  const value = sumOf(terms.map(({ term }) => fromPolynomial([term])));
  return value.numerator.length === terms.length && !isConstant(value)
    ? { ...factorPolynomial(value), terms }
    : undefined;
}

function polynomialsIn(node: Expr, template: Template): Factored[] {
  const found = unless(['unsupported', 'notation', 'undefined'], () => asFactored(node, template));
  return found ? [found] : childrenOf(node).flatMap((child) => polynomialsIn(child, template));
}

/** Equal numbers change alike, so x² − 9 stays a difference of squares, and a shared factor stays shared. */
function remade({ content, factors }: Factored, numberFor: (old: bigint) => bigint): Exact {
  const changed = (factor: Exact) =>
    fromPolynomial(
      factor.numerator.map((term) => {
        const { n, s } = term.coefficient;
        const isUnwritten = n === 1n && term.factors.length > 0;
        return { ...term, coefficient: rational(s * (isUnwritten ? n : numberFor(n))) };
      }),
    );
  const scale = content.n === 1n ? content : rational(content.s * numberFor(content.n));
  return productOf([exact(scale), ...factors.map(changed)]);
}

/** Undefined unless each term keeps its sign, and its coefficient is written just where it was. */
function valuesFor(
  polynomial: Exact,
  { terms }: Factored,
): [slot: number, value: number][] | undefined {
  const values = terms.map(({ term, slot }): [number, number][] | undefined => {
    const { coefficient } = polynomial.numerator.find(({ key }) => key === term.key) ?? {};
    if (coefficient?.s !== term.coefficient.s) return undefined;
    if (slot === undefined) return coefficient.n === 1n ? [] : undefined;
    return coefficient.n > 1n || term.key === '' ? [[slot, Number(coefficient.n)]] : undefined;
  });
  return polynomial.numerator.length === terms.length &&
    values.every((value) => value !== undefined)
    ? values.flat()
    : undefined;
}

/** The sum and the difference of cubes have a square in their second factor, which must follow the first. */
const withSquares =
  (numberFor: (old: bigint) => bigint) =>
  (old: bigint): bigint =>
    old === 1n
      ? numberFor(old)
      : factorize(old).reduce(
          (product, [prime, times]) => product * numberFor(prime) ** BigInt(times),
          1n,
        );

export function refactoring(template: Template): Change | undefined {
  const polynomials = template.formulas.flatMap((formula) => polynomialsIn(formula, template));
  if (!polynomials.some(({ factors }) => factors.length > 1)) return undefined;
  const attempt: Change = (values, random) => {
    const numbers = new Map<bigint, bigint>();
    const numberFor = (old: bigint) => {
      if (!numbers.has(old))
        numbers.set(old, random.chance(0.25) ? old : BigInt(nearby(Number(old), random)));
      return numbers.get(old) ?? old;
    };
    const change = random.chance(0.7) ? numberFor : withSquares(numberFor);
    const all = polynomials.map((one) => valuesFor(remade(one, change), one));
    if (!all.every((one) => one !== undefined)) return undefined;
    const changed = new Map(all.flat());
    return values.map((value, slot) => changed.get(slot) ?? value);
  };
  return (values, random) => {
    for (let tried = 0; tried < TRIES; tried++) {
      const found = attempt(values, random);
      if (found) return found;
    }
    return undefined;
  };
}
