// What pupils do wrong, as rules that can be applied. They name a mistake, and make distractors.

import {
  binary,
  call,
  childrenOf,
  comparisonsOf,
  differentiate,
  enclose,
  type Expr,
  type ExprOf,
  isBinary,
  isCall,
  itemAt,
  literal,
  mapChildren,
  negate,
  type Operator,
  print,
  relation,
} from '@quaestio/math';
import {
  factorsOf,
  over,
  powerOf,
  quotientOf,
  signOfTerm,
  sumOfTerms,
  termsOf,
  toThe,
  withSign,
} from '../lessons/shapes.js';
import { at, folded, hasSymbol, isNumeral, mentions, nameOf } from '../values/terms.js';
import type { Worded } from '../words/word.js';
import { MISTAKES } from './words.js';

export interface FaultyRule {
  /** The same in every language. */
  name: string;
  told: Worded;
  /** What the rule makes of this node, in each way that it applies. */
  apply(node: Expr): Expr[];
}

type Sum = ExprOf<'binary'> & { operator: '+' | '-' };

const asSum = (node: Expr | undefined) =>
  node && isBinary(node, '+', '-') ? (node as Sum) : undefined;
const asBinary = (node: Expr, operator: Operator) =>
  node.kind === 'binary' && node.operator === operator ? node : undefined;
const isAlike = (a: Expr, b: Expr) => print(a) === print(b);

/** Each way to change a comparison by working on one side, whichever side that is. */
function onEitherSide(change: (side: Expr, other: Expr) => [Expr, Expr][]): FaultyRule['apply'] {
  return (node) => {
    const [only, ...others] = node.kind === 'relation' ? comparisonsOf(node) : [];
    if (!only || others.length > 0) return [];
    const { left, comparator, right } = only;
    return [
      ...change(left, right).map(([a, b]) => relation(a, comparator, b)),
      ...change(right, left).map(([a, b]) => relation(b, comparator, a)),
    ];
  };
}

function coefficientAndRest(side: Expr): [Expr, Expr] | undefined {
  const { isNegative, size } = signOfTerm(side);
  const [first, ...rest] = factorsOf(size);
  if (!first || !hasSymbol(size) || asSum(size)) return undefined;
  if (!hasSymbol(first)) return [withSign(isNegative, first), folded('*', rest)];
  return isNegative ? [literal(-1), size] : undefined;
}

const isInequality = (node: Expr) =>
  node.kind === 'relation' && /[<>≤≥]/.test(node.comparators.join());

/** a(b + c) and (b + c)a. */
function factorAndSum(node: Expr): [Expr, Sum] | undefined {
  const product = asBinary(node, '*');
  const [left, right] = [asSum(product?.left), asSum(product?.right)];
  if (!product || Boolean(left) === Boolean(right)) return undefined;
  return right ? [product.left, right] : left && [product.right, left];
}

function twoPowers(node: Expr, operator: '*' | '/') {
  const [left, right] = childrenOf(asBinary(node, operator) ?? literal(0)).map(powerOf);
  return left && right && isAlike(left.base, right.base)
    ? [{ base: left.base, first: left.exponent, second: right.exponent }]
    : [];
}

function twoFractions(node: Expr, ...operators: Operator[]) {
  if (node.kind !== 'binary' || !operators.includes(node.operator)) return [];
  const [left, right] = [node.left, node.right].map(quotientOf);
  return left && right ? [{ left, right, operator: node.operator }] : [];
}

const APPLICATIONS = {
  signKept: onEitherSide((side, other) => {
    const terms = termsOf(side);
    const moved = (term: Expr): [Expr, Expr] => [
      sumOfTerms(terms.filter((one) => one !== term)),
      sumOfTerms([...termsOf(other), term]),
    ];
    return terms.length > 1 ? terms.map(moved) : [];
  }),
  inequalityNotTurned: (node) =>
    isInequality(node)
      ? onEitherSide((side, other) => {
          const [coefficient, rest] = coefficientAndRest(side) ?? [];
          return coefficient?.kind === 'negate' && rest ? [[rest, over(other, coefficient)]] : [];
        })(node)
      : [],
  coefficientSubtracted: onEitherSide((side, other) => {
    const [coefficient, rest] = coefficientAndRest(side) ?? [];
    return coefficient && rest ? [[rest, binary(other, '-', coefficient)]] : [];
  }),
  wrongInverse: onEitherSide((side, other) => {
    const [coefficient, rest] = coefficientAndRest(side) ?? [];
    const quotient = quotientOf(side);
    if (quotient && !hasSymbol(quotient.bottom) && hasSymbol(quotient.top))
      return [[quotient.top, over(other, quotient.bottom)]];
    return coefficient && rest
      ? [
          [rest, binary(other, '*', coefficient)],
          [rest, over(coefficient, other)],
        ]
      : [];
  }),
  powerOfSum(node) {
    const power = asBinary(node, '^');
    const sum = asSum(power?.left);
    if (!power || !sum) return [];
    const [first, second] = [toThe(sum.left, power.right), toThe(sum.right, power.right)];
    return [binary(first, sum.operator, second), binary(first, '+', second)];
  },
  rootOfSum(node) {
    const sum = isCall(node, 'sqrt') ? asSum(childrenOf(node)[0]) : undefined;
    const rooted = (term: Expr) =>
      print(powerOf(term).exponent) === '2' ? powerOf(term).base : call('sqrt', term);
    return sum ? [binary(rooted(sum.left), sum.operator, rooted(sum.right))] : [];
  },
  denominatorsAdded: (node) =>
    twoFractions(node, '+', '-').map(({ left, right, operator }) =>
      over(binary(left.top, operator, right.top), binary(left.bottom, operator, right.bottom)),
    ),
  numeratorsNotScaled: (node) =>
    twoFractions(node, '+', '-').map(({ left, right, operator }) =>
      over(binary(left.top, operator, right.top), binary(left.bottom, '*', right.bottom)),
    ),
  notInverted: (node) =>
    twoFractions(node, '/').map(({ left, right }) =>
      over(binary(left.top, '*', right.top), binary(left.bottom, '*', right.bottom)),
    ),
  termsCancelled(node) {
    const { left: top, right: bottom } = asBinary(node, '/') ?? {};
    if (!top || !bottom || !(asSum(top) ?? asSum(bottom))) return [];
    const [above, below] = [termsOf(top), termsOf(bottom)];
    const without = (terms: Expr[], gone: Expr) =>
      terms.length > 1 ? sumOfTerms(terms.filter((term) => term !== gone)) : literal(1);
    const struckOut = above.flatMap((one) =>
      below
        .filter((other) => isAlike(one, other))
        .map((other) => over(without(above, one), without(below, other))),
    );
    const oneDivided = above.map((one) =>
      sumOfTerms(above.map((term) => (term === one ? over(term, bottom) : term))),
    );
    return [...struckOut, ...(above.length > 1 && below.length === 1 ? oneDivided : [])];
  },
  distributedOnce(node) {
    const [factor, sum] = factorAndSum(node) ?? [];
    const [first, ...rest] = sum ? termsOf(sum) : [];
    return factor && first ? [sumOfTerms([binary(factor, '*', first), ...rest])] : [];
  },
  minusBeforeBracket(node) {
    const [before, taken] =
      node.kind === 'negate'
        ? [literal(0), node.operand]
        : childrenOf(asBinary(node, '-') ?? literal(0));
    const negativeFactor = factorAndSum(node);
    const opened = (factor: Expr, sum: Sum) =>
      sumOfTerms(
        termsOf(sum).map((term, index) => binary(index === 0 ? negate(factor) : factor, '*', term)),
      );
    if (negativeFactor?.[0].kind === 'negate')
      return [opened(negativeFactor[0].operand, negativeFactor[1])];
    const [factor, sum] = (taken && factorAndSum(taken)) ?? [literal(1), asSum(taken)];
    return before && sum ? [binary(before, '+', opened(factor, sum))] : [];
  },
  crossTermsLeftOut(node) {
    const [left, right] = childrenOf(asBinary(node, '*') ?? literal(0)).map((factor) =>
      termsOf(factor),
    );
    return left?.length === 2 && right?.length === 2
      ? [
          folded(
            '+',
            left.map((term, index) => binary(term, '*', itemAt(right, index))),
          ),
        ]
      : [];
  },
  exponentsMultiplied: (node) =>
    twoPowers(node, '*').map(({ base, first, second }) => toThe(base, binary(first, '*', second))),
  exponentsDivided: (node) =>
    twoPowers(node, '/').map(({ base, first, second }) => toThe(base, over(first, second))),
  exponentsAdded(node) {
    const outer = asBinary(node, '^');
    const inner = outer && asBinary(outer.left, '^');
    return inner ? [toThe(inner.left, binary(inner.right, '+', outer.right))] : [];
  },
  powerAsProduct(node) {
    const power = asBinary(node, '^');
    return power && !hasSymbol(power) ? [binary(power.left, '*', power.right)] : [];
  },
  coefficientNotRaised(node) {
    const power = asBinary(node, '^');
    const [coefficient, rest] = (power && coefficientAndRest(power.left)) ?? [];
    return power && coefficient && rest ? [binary(coefficient, '*', toThe(rest, power.right))] : [];
  },
  negativeExponentAsSign(node) {
    const power = asBinary(node, '^');
    return power?.right.kind === 'negate' ? [negate(toThe(power.left, power.right.operand))] : [];
  },
  leftToRight(node) {
    const sum = asSum(node);
    const later = sum?.right;
    return sum &&
      later?.kind === 'binary' &&
      /[*/]/.test(later.operator) &&
      !later.enclosed &&
      !hasSymbol(later.left) &&
      (!hasSymbol(later.right) || asSum(later.right))
      ? [binary(binary(sum.left, sum.operator, later.left), later.operator, later.right)]
      : [];
  },
  unlikeTermsJoined(node) {
    const sum = asSum(node);
    const [coefficient, rest] = (sum && coefficientAndRest(sum.left)) ?? [];
    return sum && coefficient && rest && isNumeral(sum.right)
      ? [binary(binary(coefficient, sum.operator, sum.right), '*', rest)]
      : [];
  },
  chainRuleLeftOut(node) {
    const [formula, letter] = isCall(node, 'derivative') ? childrenOf(node) : [];
    const [inner] = formula
      ? childrenOf(formula).filter((part) => letter && mentions(part, letter))
      : [];
    const isComposed =
      formula &&
      inner &&
      inner.kind !== 'symbol' &&
      (formula.kind === 'call' || isBinary(formula, '^'));
    if (!letter || !isComposed) return [];
    const outer = mapChildren(formula, (part) => (part === inner ? letter : part));
    return [at(differentiate(outer, nameOf(letter)), nameOf(letter), inner)];
  },
  productOfDerivatives(node) {
    const [formula, letter] = isCall(node, 'derivative') ? childrenOf(node) : [];
    const isProduct =
      formula &&
      letter &&
      isBinary(formula, '*', '/') &&
      childrenOf(formula).every((part) => mentions(part, letter));
    return isProduct ? [mapChildren(formula, (part) => differentiate(part, nameOf(letter)))] : [];
  },
  signLost(node) {
    if (node.kind === 'negate') return [node.operand];
    return node.kind === 'binary' && node.operator === '-' ? [{ ...node, operator: '+' }] : [];
  },
} satisfies Record<keyof typeof MISTAKES, FaultyRule['apply']>;

/** The likelier and more particular come first. */
export const FAULTY_RULES: readonly FaultyRule[] = Object.entries(APPLICATIONS).map(
  ([name, apply]) => ({
    name,
    told: MISTAKES[name as keyof typeof MISTAKES],
    apply,
  }),
);

/** Every line that comes of applying a rule at one place in a line. */
export function faultyLines(line: Expr, rule: Pick<FaultyRule, 'apply'>): Expr[] {
  const inside = childrenOf(line).flatMap((child) =>
    faultyLines(child, rule).map((changed) =>
      mapChildren(line, (part) => (part === child ? enclose(changed) : part)),
    ),
  );
  return [...rule.apply(line), ...inside];
}
