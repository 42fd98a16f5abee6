import {
  childrenOf,
  contains,
  type Expr,
  isBinary,
  isCall,
  isWhole,
  itemAt,
  nodesOf,
  print,
  symbolsOf,
  toSingleFraction,
  withoutSign,
} from '@quaestio/math';
import { bodyOf } from '../core/functions.js';
import { defineMention, defineOperation } from '../core/operation.js';
import { pureNumber } from '../core/takers.js';
import { CHECKED } from '../steps/checks.js';
import { agree } from '../values/evaluation.js';
import {
  hasSymbol,
  isConstantNamed,
  isNumeral,
  isPlainFraction,
  isSpelled,
  operandsOf,
} from '../values/terms.js';
import { inNotation } from '../words/word.js';
import { LABEL_WORDS } from './label-words.js';
import { either, keeping, type Parser, shared, table } from './parser.js';
import { itself, maybe, rule } from './rule.js';

/** A name for a thing that the question shows. It is read only if the thing, as written, is one. */
export interface Label {
  fits(thing: Expr): boolean;
  /** The form that the name also asserts of the answer. */
  wrap?: (thing: Expr) => Expr;
}

const inFractionForm = defineOperation({
  name: 'fraction',
  takes: [pureNumber],
  solve: ([{ kind, plain }]) => ({ kind, plain }),
  check: ([{ value }], { plain }, context) =>
    agree(plain, toSingleFraction(value), context) && CHECKED.numerically,
  answer: { forms: ['fraction', 'simplest'], mayRestate: true },
  wording: inNotation('{0}'),
});

const shape = (fits: (size: Expr) => boolean): Label => ({
  fits: (thing) => fits(withoutSign(thing)),
});

/** A formula that is called a sum or a product is to be carried out. The topic of algebra does so. */
export const toBeCarriedOut = defineMention(
  'carriedOut',
  'the givens do not determine the answer',
  '{0}',
);

const anOperation = (fits: (size: Expr) => boolean): Label => ({
  ...shape(fits),
  wrap: (thing) =>
    isAlgebraic(thing) && !isPolynomialShape(thing) ? toBeCarriedOut(thing) : thing,
});

/** Letters joined by the four operations, powers and roots. */
const isAlgebraic = (thing: Expr) =>
  symbolsOf(thing).some((name) => !/^[ei]$/.test(name)) &&
  nodesOf(thing).every(
    (node) => /^(?:number|symbol|negate|binary)$/.test(node.kind) || isCall(node, 'sqrt', 'root'),
  );

/** No letter stands below a bar, in an exponent, in a function, or under a power that is not whole. */
export function isPolynomialShape(thing: Expr): boolean {
  const breaks = (node: Expr) => {
    if (node.kind !== 'binary') return node.kind === 'call' && hasSymbol(node);
    if (node.operator === '^') return hasSymbol(node) && !/^\d+$/.test(print(node.right));
    return node.operator === '/' && hasSymbol(node.right);
  };
  return hasSymbol(thing) && !contains(thing, breaks);
}

const withTerms = (length: number) =>
  shape((size) => {
    const base = isBinary(size, '^') && length > 1 ? itemAt(childrenOf(size), 0) : size;
    return (
      operandsOf(base, '+', '-').length === length &&
      (isPolynomialShape(base) || (base !== size && hasSymbol(base)))
    );
  });

/** 149 + 249 is two numbers, but 3 + 4i and 1 + √2 are one each. */
function isOneNumber(size: Expr): boolean {
  const rationals = operandsOf(size, '+', '-', '*').filter(
    (part) => isNumeral(part) || isPlainFraction(part),
  );
  const isCalculation =
    rationals.length > 1 && !contains(size, (node) => /symbol|call|constant/.test(node.kind));
  return !isCalculation && symbolsOf(size).every((name) => /^[ei]$/.test(name));
}

const LABELS = {
  anyExpression: { fits: () => true },
  aNumberShown: shape(isOneNumber),
  anInteger: shape((size) => size.kind === 'number' && isWhole(size.value)),
  aFraction: { ...shape((size) => isBinary(size, '/')), wrap: inFractionForm },
  aRationalExpression: shape((size) => isBinary(size, '/') && hasSymbol(size)),
  aDecimal: shape(
    (size) => isSpelled(withoutSign(size), 'decimal') || isSpelled(withoutSign(size), 'repeating'),
  ),
  aRepeatingDecimal: shape((size) => isSpelled(size, 'repeating')),
  aMixedNumber: shape((size) => isCall(size, 'mixed')),
  aPercentage: shape((size) => isCall(size, 'percent')),
  aPolynomial: shape((size) => isPolynomialShape(bodyOf(size))),
  aMonomial: withTerms(1),
  aBinomial: withTerms(2),
  aTrinomial: withTerms(3),
  aFunction: shape(hasSymbol),
  anOperation: anOperation((size) => size.kind === 'binary' || size.kind === 'call'),
  aMatrix: shape((size) => size.kind === 'matrix' || size.kind === 'symbol'),
  anAngle: shape(
    (size) => isCall(size, 'degrees') || contains(size, (node) => isConstantNamed(node, 'pi')),
  ),
  aPower: anOperation((size) =>
    operandsOf(size, '*', '/').every((factor) => isBinary(factor, '^')),
  ),
  aRadical: shape((size) => operandsOf(size, '*').some((part) => isCall(part, 'sqrt', 'root'))),
  aLogarithm: shape((size) => contains(size, (node) => isCall(node, 'log', 'ln'))),
  aProduct: anOperation((size) => isBinary(size, '*', '^')),
  aSum: anOperation((size) => isBinary(size, '+', '-') || isCall(size, 'sigma')),
  aDifference: anOperation((size) => isBinary(size, '-')),
  aQuotient: anOperation((size) => isBinary(size, '/')),
  aBinomialCoefficient: shape((size) => isCall(size, 'binomial') || size.kind === 'apply'),
} satisfies Record<keyof typeof LABEL_WORDS, Label>;

export const label: Parser<Label> = shared(() => table(LABEL_WORDS, LABELS));

const eachBefore = (next: RegExp, name: Label): Parser<Label> =>
  keeping(
    rule(['each'], () => name),
    ({ tokens }, _, end) => next.test(tokens[end]?.text ?? ''),
  );

/** The "each" of "Write each as a decimal". To "round each" of 14 + 14 may be to round both. */
export const bareEach: Parser<Label> = shared(() =>
  either(
    eachBefore(/^(?:[.:]|as|in)$/, LABELS.anyExpression),
    eachBefore(/^to$/, LABELS.aNumberShown),
  ),
);

/** "each fraction", "the following expressions": words that stand for the exercise that comes later. */
export const pointer: Parser<Label> = shared(() =>
  either<Label>(
    rule([maybe(['this', 'each']), 'following?', label, 'following?', 'features?'], itself),
    bareEach,
  ),
);

/** A verb such as "simplify" says what is done, so its object may name any part of the exercise. */
export function namesPartOf(name: Label | undefined, item: Expr): boolean {
  return !name || contains(item, (part) => name.fits(part));
}

export function labelled(name: Label, thing: Expr): Expr | undefined {
  return name.fits(thing) ? (name.wrap?.(thing) ?? thing) : undefined;
}
