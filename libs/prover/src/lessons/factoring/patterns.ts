import {
  binary,
  enclose,
  type Expr,
  integerRoot,
  isNegative,
  isWhole,
  itemAt,
  literal,
  type Rational,
  rational,
} from '@quaestio/math';
import { type Board, looksLike } from '../board.js';
import {
  commonDivisor,
  dividedBy,
  isOne,
  kindOf,
  type Monomial,
  perfectPart,
  scaled,
  times,
  writtenMonomial,
} from '../monomials.js';
import { naming } from '../rules.js';
import { productOfFactors, signOfTerm, squared, sumOfTerms, withSign } from '../shapes.js';
import { type Move, move } from '../simplifying/rewrite.js';
import { FACTORING } from './words.js';

/** Factors a sum of monomials one step further, if it has the pattern. */
export type Pattern = (terms: Monomial[], board: Board) => Move[] | undefined;

const sum = (...terms: Monomial[]) => sumOfTerms(terms.map((term) => writtenMonomial(term)));
const minus = (term: Monomial) => scaled(term, rational(-1));
const size = (term: Monomial) => (isNegative(term.coefficient) ? minus(term) : term);

/** The greatest common factor, with the sign of the first term, and what is left of the sum. */
export function withFactorOut(terms: Monomial[]): { factor: Monomial; rest: Expr } {
  const divisor = size(terms.reduce(commonDivisor));
  const factor = isNegative(itemAt(terms, 0).coefficient) ? minus(divisor) : divisor;
  return { factor, rest: sum(...terms.map((term) => dividedBy(term, factor))) };
}

function product(factor: Monomial, rest: Expr): Expr {
  const sign = signOfTerm(writtenMonomial(factor));
  return withSign(sign.isNegative, productOfFactors([sign.size, enclose(rest)]));
}

export const commonFactor: Pattern = (terms) => {
  const { factor, rest } = withFactorOut(terms);
  return isOne(factor)
    ? undefined
    : move(naming(FACTORING.commonFactor, writtenMonomial(factor)), product(factor, rest));
};

function exactRoot(term: Monomial, index: bigint): Monomial | undefined {
  const { root, power } = perfectPart(term, index);
  return isOne(dividedBy(term, power)) ? root : undefined;
}

export const differenceOfSquares: Pattern = ([first, second, ...more]) => {
  const [a, b] = [first && exactRoot(first, 2n), second && exactRoot(minus(second), 2n)];
  if (!a || !b || more.length > 0) return undefined;
  return [
    { rule: FACTORING.asSquares, after: binary(squared(sum(a)), '-', squared(sum(b))) },
    { rule: FACTORING.differenceOfSquares, after: binary(sum(a, minus(b)), '*', sum(a, b)) },
  ];
};

export const cubes: Pattern = ([first, second, ...more]) => {
  const [a, b] = [first && exactRoot(first, 3n), second && exactRoot(size(second), 3n)];
  if (!a || !b || !second || more.length > 0) return undefined;
  const isDifference = isNegative(second.coefficient);
  const signed = isDifference ? minus(b) : b;
  const cubed = (base: Monomial) => binary(sum(base), '^', literal(3));
  return [
    { rule: FACTORING.asCubes, after: binary(cubed(a), isDifference ? '-' : '+', cubed(b)) },
    {
      rule: isDifference ? FACTORING.differenceOfCubes : FACTORING.sumOfCubes,
      after: binary(sum(a, signed), '*', sum(times(a, a), minus(times(a, signed)), times(b, b))),
    },
  ];
};

export const perfectSquare: Pattern = ([first, middle, last, ...more]) => {
  const [a, b] = [first && exactRoot(first, 2n), last && exactRoot(last, 2n)];
  if (!a || !b || !middle || more.length > 0) return undefined;
  if (!isOne(dividedBy(size(middle), scaled(times(a, b), rational(2))))) return undefined;
  const isDifference = isNegative(middle.coefficient);
  const twice = binary(binary(literal(2), '*', sum(a)), '*', sum(b));
  const pattern = sumOfTerms([squared(sum(a)), withSign(isDifference, twice), squared(sum(b))]);
  return [
    { rule: FACTORING.showPattern, after: pattern },
    { rule: FACTORING.perfectSquare, after: squared(sum(a, isDifference ? minus(b) : b)) },
  ];
};

/** Two whole numbers with this product and this sum. */
function twoNumbers(productOfThem: Rational, total: Rational): [Rational, Rational] | undefined {
  const square = total.mul(total).sub(productOfThem.mul(4));
  if (isNegative(square) || !isWhole(square)) return undefined;
  const gap = integerRoot(square.n, 2n);
  return gap !== undefined && gap * gap === square.n
    ? [total.sub(rational(gap)).div(2), total.add(rational(gap)).div(2)]
    : undefined;
}

export const trinomial: Pattern = ([first, middle, last, ...more], board) => {
  if (!first || !middle || !last || more.length > 0) return undefined;
  const target = first.coefficient.mul(last.coefficient);
  const isQuadratic = kindOf(times(first, last)) === kindOf(times(middle, middle));
  const numbers = isQuadratic ? twoNumbers(target, middle.coefficient) : undefined;
  if (!numbers) return undefined;
  const halves = numbers.map((coefficient) => ({ ...middle, coefficient }));
  const named = [...numbers, target, middle.coefficient].map((number) => literal(number));
  const byGrouping = grouping([first, ...halves, last], board);
  const factored = byGrouping?.at(-1)?.after;
  if (!byGrouping || !factored) return undefined;
  const { approach } = board.setting;
  if (first.coefficient.equals(1) && approach !== 'grouping')
    return move(naming(FACTORING.findTwoNumbers, ...named), factored);
  if (approach === 'trialAndError') {
    const check = board.step(sum(...halves), FACTORING.middleTerm, sum(middle));
    return move(FACTORING.tryFactors, factored, [check]);
  }
  const split = sum(first, ...halves, last);
  return [...move(naming(FACTORING.splitMiddleTerm, ...named), split), ...byGrouping];
};

export const grouping: Pattern = ([first, ...others]) => {
  if (!first || others.length !== 3) return undefined;
  for (const partner of others) {
    const pairs = [[first, partner], others.filter((term) => term !== partner)];
    const [left, right] = pairs.map(withFactorOut);
    if (!left || !right || !looksLike(left.rest, right.rest)) continue;
    const withOne = ({ factor, rest }: typeof left) =>
      isOne(size(factor))
        ? withSign(isNegative(factor.coefficient), binary(literal(1), '*', rest))
        : product(factor, rest);
    return [
      { rule: FACTORING.groupTerms, after: sumOfTerms(pairs.map((pair) => enclose(sum(...pair)))) },
      { rule: FACTORING.factorEachGroup, after: sumOfTerms([withOne(left), withOne(right)]) },
      {
        rule: naming(FACTORING.commonFactor, left.rest),
        after: binary(left.rest, '*', sum(left.factor, right.factor)),
      },
    ];
  }
  return undefined;
};
