import {
  asTerm,
  binary,
  childrenOf,
  contains,
  divide,
  divideExactly,
  evaluate,
  type Exact,
  exact,
  type Expr,
  fail,
  fromPolynomial,
  gcd,
  isBinary,
  isEqual,
  isWhole,
  isZero,
  itemAt,
  lcm,
  negative,
  print,
  rational,
  signedContent,
  symbolsOf,
  toExpression,
  withoutSign,
} from '@quaestio/math';
import { isFinished } from '../../answers/finished.js';
import { productSolution, writtenFactors } from '../../answers/products.js';
import { shapedSolution } from '../../answers/shaped.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { pureNumber, scalarOfKind } from '../../core/takers.js';
import { type Factorization, factorPolynomial } from '../../solving/factoring.js';
import { isPolynomial } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { agree, exactly } from '../../values/evaluation.js';
import { operandsOf } from '../../values/terms.js';
import { type Scalar, scalar } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { factorizationShown } from '../algebra/factors.js';
import {
  greatestCommonDivisor,
  leastCommonDenominator,
  leastCommonMultiple,
} from '../integers/operations.js';

/** With n or k alone, the question may be about whole numbers, where gcd(n, n + 2) is not always 1. */
function polynomialsIn(parts: Expr[], context: Context): Exact[] {
  const values = parts.map((part) => pureNumber(part, context).value);
  const isWhole = (value: Exact) =>
    isPolynomial(value) && !isZero(value) && signedContent(value.numerator).d === 1n;
  if (
    parts.length > 1 &&
    symbolsOf(...parts).every((name) => /^[kn]$/.test(name)) &&
    !values.every(asTerm)
  ) {
    fail('unsupported', 'the letter may stand for a whole number');
  }
  return values.every(isWhole)
    ? values
    : fail('unsupported', 'polynomials with whole coefficients are needed');
}

const polynomials: Taker<Exact[]> = (term, context) => polynomialsIn(childrenOf(term), context);

const denominators: Taker<Exact[]> = (term, context) =>
  polynomialsIn(
    childrenOf(term)
      .map(withoutSign)
      .map((fraction) =>
        isBinary(fraction, '/')
          ? itemAt(childrenOf(fraction), 1)
          : fail('unsupported', 'a fraction is needed'),
      ),
    context,
  );

const keyOf = (factor: Exact) => print(toExpression(factor));

/** Each irreducible factor as often as `pick` says, of the times that it divides each polynomial. */
function combined(values: Exact[], ofNumbers: typeof gcd, pick: typeof Math.min): Factorization {
  const all = values.map(factorPolynomial);
  const distinct = new Map(
    all.flatMap(({ factors }) => factors).map((factor) => [keyOf(factor), factor]),
  );
  const factors = [...distinct].flatMap(([key, factor]) => {
    const times = all.map((one) => one.factors.filter((other) => keyOf(other) === key).length);
    return Array<Exact>(pick(...times)).fill(factor);
  });
  return { content: rational(all.map(({ content }) => content.n).reduce(ofNumbers)), factors };
}

function dividedExactly(whole: Exact, part: Exact): Exact | undefined {
  const quotient = divideExactly(whole.numerator, part.numerator);
  const share = quotient && fromPolynomial(quotient);
  return share && isPolynomial(share) && signedContent(share.numerator).d === 1n
    ? share
    : undefined;
}

/** The second route: the cofactors exist, and no number or irreducible factor of the first divides them all. */
function areCoprime(cofactors: (Exact | undefined)[]): Check {
  if (!cofactors.every((one) => one !== undefined)) return false;
  const dividesAll = (factor: Exact) => cofactors.every((one) => dividedExactly(one, factor));
  const number = cofactors.map((one) => signedContent(one.numerator).n).reduce(gcd);
  return (
    number === 1n &&
    !factorPolynomial(itemAt(cofactors, 0)).factors.some(dividesAll) &&
    CHECKED.byDefinition
  );
}

/** Its sums are finished, and so is the one term that its other factors make: 2·2xy is not. */
function isTidyProduct(candidate: Expr): boolean {
  const factors = operandsOf(candidate, '*');
  const single = factors.filter((factor) => !contains(factor, (node) => isBinary(node, '+', '-')));
  const bases = single.map((factor) => symbolsOf(factor).join());
  return writtenFactors(candidate).every(isFinished) && new Set(bases).size === bases.length;
}

const anyWriting = ({ plain }: Scalar, context: Context) =>
  shapedSolution(plain, isTidyProduct, context);

export const polynomialGcd = defineOperation({
  name: 'polynomialGcd',
  takes: [polynomials],
  solve: ([values]) => scalar(factorizationShown(combined(values, gcd, Math.min))),
  check: ([values], { plain }, context) =>
    areCoprime(values.map((value) => dividedExactly(value, exactly(plain, context)))),
  present: anyWriting,
  hasRealLetters: true,
  wording: greatestCommonDivisor.operation.wording,
});

const multipleOf = (name: string, takes: Taker<Exact[]>, wording: Worded) =>
  defineOperation({
    name,
    takes: [takes],
    solve: ([values]) => scalar(factorizationShown(combined(values, lcm, Math.max))),
    check: ([values], { plain }, context) =>
      areCoprime(values.map((value) => dividedExactly(exactly(plain, context), value))),
    present: anyWriting,
    hasRealLetters: true,
    wording,
  });

export const polynomialLcm = multipleOf(
  'polynomialLcm',
  polynomials,
  leastCommonMultiple.operation.wording,
);
export const polynomialDenominator = multipleOf(
  'polynomialDenominator',
  denominators,
  leastCommonDenominator.operation.wording,
);

const termsIn = ({ numerator }: Exact) => numerator.map((term) => fromPolynomial([term]));

/** Only the common factor comes out. What is left is not factored further. */
export const withCommonFactorOut = defineOperation({
  isItsOwnMethod: true,
  name: 'commonFactor',
  takes: [scalarOfKind('formula')],
  solve([{ plain, value }], context) {
    const isExpanded =
      operandsOf(plain, '+', '-').length === value.numerator.length && value.numerator.length > 1;
    if (!isExpanded) fail('unsupported', 'the common factor may be a bracket');
    const shared = evaluate(
      factorizationShown(
        combined(termsIn(itemAt(polynomialsIn([plain], context), 0)), gcd, Math.min),
      ),
    );
    if (isEqual(shared, exact(1))) fail('unsupported', 'the terms have no common factor');
    // A book takes out a leading minus too.
    const leadsWithMinus = print(toExpression(value)).startsWith('-');
    const factor = leadsWithMinus ? negative(shared) : shared;
    return scalar(binary(toExpression(factor), '*', toExpression(divide(value, factor))));
  },
  check: ([given], { plain }, context) =>
    agree(plain, given.plain, context) &&
    areCoprime(termsIn(exactly(itemAt(childrenOf(plain), 1), context))),
  present({ plain }, context) {
    const isSum = (factor: Exact) => factor.numerator.length > 1;
    const isComplete = (factors: Exact[]) =>
      factors.every(isPolynomial) &&
      factors.every(({ numerator }) => numerator.every((term) => isWhole(term.coefficient))) &&
      factors.filter(isSum).length === 1 &&
      factors.filter(isSum).every((sum) => areCoprime(termsIn(sum)));
    return productSolution(plain, isComplete, context);
  },
  hasRealLetters: true,
  wording: {
    en: '{0}, with its common factor taken out',
    pt: '{0}, com o fator comum em evidência',
    es: '{0}, con el factor común extraído',
  },
});
