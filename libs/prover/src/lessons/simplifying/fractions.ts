import {
  binary,
  childrenOf,
  type Expr,
  gcd,
  isCall,
  isWhole,
  lcm,
  literal,
  signedNumerator,
  terminatingPlaces,
} from '@quaestio/math';
import { hasSymbol, isSpelled } from '../../values/terms.js';
import { hasDecimal } from '../board.js';
import { naming } from '../rules.js';
import {
  factorsOf,
  numberOf,
  numeralOf,
  over,
  overOne,
  productOfFactors,
  quotientOf,
  signOfTerm,
  sumOfTerms,
  termsOf,
  withSign,
} from '../shapes.js';
import { type Move, move, type Rewrite } from './rewrite.js';
import { FRACTIONS, NUMBERS } from './words.js';

/** A fraction of whole numbers as it is written, with its sign at the top. */
interface Fraction {
  top: bigint;
  bottom: bigint;
}

function fractionOf(expr: Expr): Fraction | undefined {
  const { top, bottom } = overOne(expr);
  const [above, below] = [numeralOf(top), numeralOf(bottom)];
  return above && below && isWhole(above) && isWhole(below)
    ? { top: signedNumerator(above) * below.s, bottom: below.n }
    : undefined;
}

const sizeOf = (top: bigint) => literal(top < 0n ? -top : top);
const written = ({ top, bottom }: Fraction) =>
  withSign(top < 0n, over(sizeOf(top), literal(bottom)));

export const improperFraction: Rewrite = (node, board) => {
  const [whole, top, bottom] = childrenOf(node);
  if (!isCall(node, 'mixed') || !whole || !top || !bottom) return undefined;
  const numerator = binary(binary(whole, '*', bottom), '+', top);
  const rule = FRACTIONS.improperFraction;
  const value = board.valueOf(numerator).numerator[0]?.coefficient ?? 0;
  return move(rule, over(literal(value), bottom), [
    board.step(node, FRACTIONS.scaleWhole, over(numerator, bottom)),
  ]);
};

function asFraction(expr: Expr): Expr {
  if (expr.kind === 'negate') return withSign(true, asFraction(expr.operand));
  const places =
    expr.kind === 'number' && isSpelled(expr, 'decimal') && terminatingPlaces(expr.value);
  if (!places) return expr;
  const scale = 10n ** BigInt(places);
  return written({ top: (expr.value.n * scale) / expr.value.d, bottom: scale });
}

/** Decimals become fractions where the answer is one, or where they meet a fraction with no decimal form. */
export const decimalAsFraction: Rewrite = (node, board) => {
  if (!hasDecimal(node)) return undefined;
  if (node.kind === 'number')
    return board.usesDecimals || isWhole(node.value)
      ? undefined
      : move(FRACTIONS.decimalAsFraction, asFraction(node));
  if (node.kind !== 'binary' || !childrenOf(node).every(numberOf)) return undefined;
  const after = binary(asFraction(node.left), node.operator, asFraction(node.right));
  const value = board.valueOf(node).numerator[0]?.coefficient;
  if (value && terminatingPlaces(value) !== undefined) return undefined;
  return [
    { rule: FRACTIONS.decimalAsFraction, after },
    { rule: NUMBERS.functionValue, after: literal(value ?? 0) },
  ];
};

export const addFractions: Rewrite = (node, board) => {
  const terms = termsOf(node);
  const fractions = terms.flatMap((term) => fractionOf(term) ?? []);
  const bottom = fractions.reduce((common, one) => lcm(common, one.bottom), 1n);
  if (fractions.length < terms.length || bottom === 1n) return undefined;
  const tops = fractions.map((one) => (one.top * bottom) / one.bottom);
  const unlike = fractions.filter((one) => one.bottom !== bottom);
  const scalings = unlike.map((one) => {
    const factor = bottom / one.bottom;
    const size = { ...one, top: one.top < 0n ? -one.top : one.top };
    const scaled = written({ top: size.top * factor, bottom });
    return board.step(written(size), naming(FRACTIONS.scaleFraction, literal(factor)), scaled);
  });
  const alike: Move = {
    rule: naming(FRACTIONS.commonDenominator, literal(bottom)),
    after: sumOfTerms(tops.map((top) => written({ top, bottom }))),
    substeps: scalings,
  };
  const joined = over(sumOfTerms(tops.map((top) => literal(top))), literal(bottom));
  return [...(unlike.length > 0 ? [alike] : []), ...move(FRACTIONS.joinNumerators, joined)];
};

/** A number that is a fraction stays the coefficient of the letters beside it. */
export const multiplyFractions: Rewrite = (node) => {
  const factors = factorsOf(node);
  const fractions = factors.filter(quotientOf);
  const isCoefficient = fractions.every(numberOf) && !factors.every(numberOf);
  if (fractions.length === 0 || isCoefficient || (hasDecimal(node) && !hasSymbol(node)))
    return undefined;
  const parts = factors.map(overOne);
  const product = (sides: Expr[]) => productOfFactors(sides.flatMap(factorsOf));
  const after = over(
    product(parts.map(({ top }) => top)),
    product(parts.map(({ bottom }) => bottom)),
  );
  return move(FRACTIONS.multiplyFractions, after);
};

export const invertAndMultiply: Rewrite = (node) => {
  if (node.kind !== 'binary' || !childrenOf(node).some(quotientOf)) return undefined;
  const { isNegative, size } = signOfTerm(node.right);
  const { top, bottom } = overOne(size);
  const reciprocal = withSign(isNegative, over(bottom, top));
  return move(FRACTIONS.invertAndMultiply, binary(node.left, '*', reciprocal));
};

export const reduceFraction: Rewrite = (node) => {
  const fraction = fractionOf(node);
  if (!fraction || node.kind !== 'binary') return undefined;
  const divisor = gcd(fraction.top, fraction.bottom);
  if (divisor === 1n) {
    const hasLowSign = node.right.kind === 'negate';
    return hasLowSign ? move(NUMBERS.ruleOfSigns, written(fraction)) : undefined;
  }
  const after = written({ top: fraction.top / divisor, bottom: fraction.bottom / divisor });
  return move(naming(FRACTIONS.reduceFraction, literal(divisor)), after);
};
