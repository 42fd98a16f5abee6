import {
  asRational,
  binary,
  type Expr,
  isBinary,
  isNegative,
  isWhole,
  literal,
  rational,
  toExpression,
  unless,
} from '@quaestio/math';
import type { Step } from '../../steps/step.js';
import { isConstantNamed } from '../../values/terms.js';
import { type Board, lookOf, looksLike } from '../board.js';
import { grouped, monomialOf, writtenMonomial } from '../monomials.js';
import {
  factorsOf,
  isNumber,
  isSum,
  numberOf,
  oppositeOf,
  over,
  overOne,
  powerOf,
  productOfFactors,
  quotientOf,
  signOfTerm,
  sumOfTerms,
  toThe,
  underRoot,
  writtenNumber,
} from '../shapes.js';
import { isPlainNumber } from './numbers.js';
import { POWERS } from './power-words.js';
import { move, type Rewrite } from './rewrite.js';

const isPower = (expr: Expr) => isBinary(expr, '^');
const exponentsOf = (factors: Expr[]) => factors.map((factor) => powerOf(factor).exponent);

export const trivialPower: Rewrite = (node) => {
  const { base, exponent } = powerOf(node);
  if (isNumber(exponent, 0)) return move(POWERS.zeroExponent, literal(1));
  return isNumber(exponent, 1) ? move(POWERS.evaluatePower, base) : undefined;
};

export const powerOfPower: Rewrite = (node) => {
  const outer = powerOf(node);
  if (!isPower(outer.base)) return undefined;
  const { base, exponent } = powerOf(outer.base);
  return move(POWERS.powerOfPower, binary(base, '^', binary(exponent, '*', outer.exponent)));
};

export const powerOfProduct: Rewrite = (node, { setting }) => {
  const { base, exponent } = powerOf(node);
  const sign = signOfTerm(base);
  const factors = factorsOf(sign.size);
  const isArithmetic = factors.every(numberOf) && setting.approach !== 'exponentLaws';
  if (isArithmetic || (factors.length === 1 && (!sign.isNegative || numberOf(base))))
    return undefined;
  const [first = base, ...rest] = factors;
  const withMinus = numberOf(first) ? [oppositeOf(first), ...rest] : [literal(-1), ...factors];
  const raised = (sign.isNegative ? withMinus : factors).map((one) => binary(one, '^', exponent));
  return move(POWERS.powerOfProduct, productOfFactors(raised));
};

export const powerOfQuotient: Rewrite = (node) => {
  const { base, exponent } = powerOf(node);
  const parts = quotientOf(base);
  if (!parts) return undefined;
  const { top, bottom } = parts;
  return signOfTerm(exponent).isNegative
    ? move(POWERS.negativeExponent, toThe(over(bottom, top), oppositeOf(exponent)))
    : move(POWERS.powerOfQuotient, over(binary(top, '^', exponent), binary(bottom, '^', exponent)));
};

export const evaluatePower: Rewrite = (node, board) => {
  const { base, exponent } = powerOf(node);
  const times = numberOf(exponent);
  if (times && isConstantNamed(base, 'i'))
    return move(POWERS.powerOfI, toExpression(board.valueOf(node)));
  if (!times || !isPlainNumber(base)) return undefined;
  if (isNegative(times))
    return move(POWERS.negativeExponent, over(literal(1), toThe(base, oppositeOf(exponent))));
  const value = unless(['undefined'], () => asRational(board.valueOf(node)));
  if (!value) return undefined;
  return isWhole(times)
    ? move(POWERS.evaluatePower, writtenNumber(value, board.usesDecimals))
    : move(POWERS.exponentAsRoot, toThe(underRoot(base, times.d), literal(times.n)));
};

/** The factors of a term that share a base with another. Numbers count only where one is a power. */
function sameBases(factors: Expr[]): Expr[][] {
  const groups = grouped(factors, (factor) => lookOf(powerOf(factor).base));
  const isAboutPowers = (group: Expr[]) =>
    group.length > 1 &&
    group.every((factor) => !isSum(factor)) &&
    (group.some(isPower) || !group.every(numberOf));
  return groups.filter(isAboutPowers);
}

const unsignedFactors = (expr: Expr) =>
  factorsOf(signOfTerm(expr).size).flatMap((factor) => factorsOf(signOfTerm(factor).size));

function exponentStep(before: Expr, exponents: Expr[], board: Board): Step {
  const { base } = powerOf(factorsOf(overOne(before).top)[0] ?? before);
  const rule = isBinary(before, '/') ? POWERS.subtractExponents : POWERS.addExponents;
  const [first = literal(1), second = literal(1)] = exponents;
  const exponent = isBinary(before, '/') ? binary(first, '-', second) : sumOfTerms(exponents);
  return board.step(before, rule, binary(base, '^', exponent));
}

/** One power stands for the whole term, or else each base is a substep. */
function byExponents(node: Expr, rule: Step['rule'], substeps: Step[], board: Board) {
  const [only] = substeps;
  if (!only) return undefined;
  const isWholeTerm = only.before.kind !== 'value' && looksLike(only.before, node);
  if (isWholeTerm && only.after.kind !== 'value') return move(rule, only.after);
  const after = writtenMonomial(monomialOf(node), board.usesDecimals);
  return looksLike(after, node) ? undefined : move(rule, after, substeps);
}

export const multiplyPowers: Rewrite = (node, board) => {
  const factors = unsignedFactors(node);
  if (factors.some((factor) => quotientOf(factor) && !numberOf(factor))) return undefined;
  const substeps = sameBases(factors).map((group) =>
    exponentStep(productOfFactors(group), exponentsOf(group), board),
  );
  return byExponents(node, POWERS.multiplyPowers, substeps, board);
};

export const dividePowers: Rewrite = (node, board) => {
  const { top, bottom } = overOne(node);
  const [above, below] = [unsignedFactors(top), unsignedFactors(bottom)];
  if ([...above, ...below].some((factor) => quotientOf(factor) ?? isSum(factor))) return undefined;
  const pairs = above.flatMap((one) => below.flatMap((other) => sameBases([one, other])));
  const substeps = pairs.map(([one = top, other = bottom]) =>
    exponentStep(binary(one, '/', other), exponentsOf([one, other]), board),
  );
  return byExponents(node, POWERS.dividePowers, substeps, board);
};

export const negativeExponent: Rewrite = (node, board) => {
  const { top, bottom } = overOne(node);
  const hasOne = [top, bottom]
    .flatMap(unsignedFactors)
    .some((factor) => isNegative(numberOf(powerOf(factor).exponent) ?? rational(0)));
  return hasOne
    ? move(POWERS.negativeExponent, writtenMonomial(monomialOf(node), board.usesDecimals))
    : undefined;
};
