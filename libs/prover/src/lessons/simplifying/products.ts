import { binary, enclose, type Expr, isWhole, itemAt, literal, toExpression } from '@quaestio/math';
import type { Step } from '../../steps/step.js';
import { type Board, lookOf, looksLike } from '../board.js';
import { monomialOf, times, writtenMonomial } from '../monomials.js';
import {
  factorsOf,
  isNumber,
  isSum,
  numberOf,
  oppositeOf,
  powerOf,
  productOfFactors,
  quotientOf,
  signOfTerm,
  squared,
  sumOfTerms,
  termsOf,
  withSign,
} from '../shapes.js';
import { type Move, move, type Rewrite } from './rewrite.js';
import { ALGEBRA } from './words.js';

const MAX_SHOWN_PRODUCTS = 9;

/** 2x × 3 is 6x, and 1x is x. */
export const multiplyCoefficients: Rewrite = (node, board) => {
  const factors = factorsOf(node);
  if (factors.some((factor) => quotientOf(factor) && !numberOf(factor))) return undefined;
  const rest = factors.slice(1);
  const hasNumbers =
    rest.some(numberOf) ||
    factors.some((factor) => [0, 1].some((n) => isNumber(signOfTerm(factor).size, n)));
  const hasSigns = rest.some(({ kind }) => kind === 'negate');
  if (!hasNumbers && !hasSigns) return undefined;
  const after = writtenMonomial(monomialOf(node), board.usesDecimals);
  return looksLike(after, node) ? undefined : move(ALGEBRA.multiplyCoefficients, after);
};

/** Each of these terms times each of those, with a substep for every product. */
function products(these: Expr[], those: Expr[], board: Board) {
  const pairs = these.flatMap((one) => those.map((other) => [one, other] as const));
  const terms = pairs.map(([one, other]) =>
    writtenMonomial(times(monomialOf(one), monomialOf(other)), board.usesDecimals),
  );
  const substeps = (pairs.length > MAX_SHOWN_PRODUCTS ? [] : pairs).flatMap(
    ([one, other], index) => {
      const [before, after] = [binary(one, '*', other), itemAt(terms, index)];
      const isByOne = [one, other].some((term) => isNumber(term, 1));
      return isByOne || looksLike(before, after)
        ? []
        : board.step(before, ALGEBRA.multiplyTerms, after);
    },
  );
  return { terms, substeps };
}

/** Works on the terms of a sum, so that a minus before a product goes into the bracket with it. */
export const distribute: Rewrite = (node, board) => {
  const substeps: Step[] = [];
  const terms = termsOf(node);
  const opened = terms.flatMap((term) => {
    const { isNegative, size } = signOfTerm(term);
    const factors = factorsOf(size);
    const [bracket, ...others] = factors.filter((factor) => isSum(powerOf(factor).base));
    if (!bracket || !isSum(bracket) || others.length > 0 || factors.length === 1) return term;
    const outside = withSign(
      isNegative,
      productOfFactors(factors.filter((one) => one !== bracket)),
    );
    const made = products([outside], termsOf(bracket), board);
    substeps.push(...made.substeps);
    return made.terms;
  });
  return opened.length > terms.length
    ? move(ALGEBRA.distribute, sumOfTerms(opened), substeps)
    : undefined;
};

/** The a and b of (a + b)(a − b), in whatever order the terms stand. */
function conjugateTerms(these: Expr[], those: Expr[]): [Expr, Expr] | undefined {
  const looks = those.map(lookOf);
  const shared = these.find((term) => looks.includes(lookOf(term)));
  const turned = these.find((term) => looks.includes(lookOf(oppositeOf(term))));
  return shared && turned && these.length === 2 && those.length === 2
    ? [shared, signOfTerm(turned).size]
    : undefined;
}

const namesDistributing = ({ setting }: Board) =>
  setting.approach === 'foil' || setting.approach === 'distributing';

export const multiplyBrackets: Rewrite = (node, board) => {
  const factors = factorsOf(node);
  const [first, second] = factors.filter(isSum);
  if (!first || !second) return undefined;
  const [these, those] = [termsOf(first), termsOf(second)];
  const inPlace = (product: Expr) =>
    productOfFactors(
      factors
        .toSpliced(factors.indexOf(first), 1, product)
        .toSpliced(factors.lastIndexOf(second), 1),
    );
  if (board.setting.approach === 'verticalMethod') return inRows(these, those, inPlace, board);
  const [a, b] = (!namesDistributing(board) && conjugateTerms(these, those)) || [];
  if (a && b) return move(ALGEBRA.conjugateProduct, inPlace(binary(squared(a), '-', squared(b))));
  const { terms, substeps } = products(these, those, board);
  const isFoil = terms.length === 4 && board.setting.approach === 'foil';
  return move(
    isFoil ? ALGEBRA.foil : ALGEBRA.multiplyEachByEach,
    inPlace(sumOfTerms(terms)),
    substeps,
  );
};

/** One row for each term of the shorter factor, from its last, as in long multiplication. */
function inRows(
  these: Expr[],
  those: Expr[],
  inPlace: (product: Expr) => Expr,
  board: Board,
): Move[] {
  const [upper, lower] = these.length > those.length ? [these, those] : [those, these];
  const rows = lower.toReversed().map((term) => {
    const row = sumOfTerms(products([term], upper, board).terms);
    return {
      row,
      step: board.step(binary(term, '*', sumOfTerms(upper)), ALGEBRA.multiplyTerms, row),
    };
  });
  const sum = sumOfTerms(rows.map(({ row }) => enclose(row)));
  return move(
    ALGEBRA.multiplyByEachTerm,
    inPlace(sum),
    rows.map(({ step }) => step),
  );
}

export const powerOfSum: Rewrite = (node, board) => {
  const { base, exponent } = powerOf(node);
  const degree = numberOf(exponent);
  if (!isSum(base) || !degree || !isWhole(degree) || degree.lt(2)) return undefined;
  if (degree.equals(2) && (namesDistributing(board) || termsOf(base).length > 2))
    return move(ALGEBRA.powerAsProduct, binary(base, '*', { ...base }));
  return (
    byBinomialFormula(termsOf(base), degree.valueOf()) ??
    move(ALGEBRA.expandPower, toExpression(board.valueOf(node)))
  );
};

function byBinomialFormula([a, second, ...more]: Expr[], degree: number): Move[] | undefined {
  if (!a || !second || more.length > 0 || degree > 3) return undefined;
  const { isNegative, size: b } = signOfTerm(second);
  const product = (...factors: Expr[]) => factors.reduce((left, right) => binary(left, '*', right));
  if (degree === 2) {
    const middle = withSign(isNegative, product(literal(2), a, b));
    return move(ALGEBRA.squareOfBinomial, sumOfTerms([squared(a), middle, squared(b)]));
  }
  const cubed = (base: Expr) => binary(base, '^', literal(3));
  const terms = [
    cubed(a),
    withSign(isNegative, product(literal(3), squared(a), b)),
    product(literal(3), a, squared(b)),
    withSign(isNegative, cubed(b)),
  ];
  return move(ALGEBRA.cubeOfBinomial, sumOfTerms(terms));
}
