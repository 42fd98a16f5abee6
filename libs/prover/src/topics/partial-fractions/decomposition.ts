import {
  asFraction,
  binary,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  integerPower,
  isConstant,
  isEqual,
  isNegative,
  isZero,
  literal,
  multiply,
  negate,
  signedContent,
  subtract,
  toExpression,
} from '@quaestio/math';
import { defineWritten, signedSum } from '../../answers/as-written.js';
import { pureNumber } from '../../core/takers.js';
import { factorPolynomial } from '../../solving/factoring.js';
import { coefficientsIn, dividePolynomials, soleVariable } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { raised } from '../../values/terms.js';

/** `top / base^power`. */
export interface Piece {
  top: Exact;
  base: Exact;
  power: number;
}

const remainderOf = (value: Exact, divisor: Exact) => dividePolynomials(value, divisor).remainder;

/** The polynomial whose product with `value` leaves 1 on division by `modulus`, by Euclid's algorithm. */
function inverseAmongPolynomials(value: Exact, modulus: Exact): Exact {
  let [previous, current] = [modulus, remainderOf(value, modulus)];
  let [before, multiplier] = [exact(0), exact(1)];
  while (!isConstant(current)) {
    const { quotient, remainder } = dividePolynomials(previous, current);
    [previous, current] = [current, remainder];
    [before, multiplier] = [multiplier, subtract(before, multiply(quotient, multiplier))];
  }
  return divide(multiplier, current);
}

/** Peels off the highest power of one factor at a time. What is left at the end is the whole part. */
export function decompose(value: Exact): { whole: Exact; pieces: Piece[] } {
  let { top, bottom } = asFraction(value);
  soleVariable(top, bottom);
  const { factors } = factorPolynomial(bottom);
  const pieces: Piece[] = [];
  factors.forEach((base, index) => {
    const power = factors.slice(index).filter((other) => isEqual(other, base)).length;
    const others = divide(bottom, integerPower(base, BigInt(power)));
    const own = remainderOf(multiply(top, inverseAmongPolynomials(others, base)), base);
    top = dividePolynomials(subtract(top, multiply(own, others)), base).quotient;
    bottom = dividePolynomials(bottom, base).quotient;
    if (!isZero(own)) pieces.unshift({ top: own, base, power });
  });
  return { whole: divide(top, bottom), pieces };
}

function pieceShown({ top, base, power }: Piece): Expr {
  const content = signedContent(top.numerator);
  const above = toExpression(multiply(divide(top, exact(content)), exact(content.n)));
  const factor = raised(toExpression(base), power);
  const fraction = binary(
    above,
    '/',
    content.d === 1n ? factor : binary(literal(content.d), '*', factor),
  );
  return isNegative(content) ? negate(fraction) : fraction;
}

function sumShown({ whole, pieces }: ReturnType<typeof decompose>): Expr {
  return signedSum([...(isZero(whole) ? [] : [toExpression(whole)]), ...pieces.map(pieceShown)]);
}

export const partialFractions = defineWritten({
  name: 'partialFractions',
  takes: [pureNumber],
  solve([{ value }]) {
    const result = decompose(value);
    const termCount = result.pieces.length + Number(!isZero(result.whole));
    return termCount > 1
      ? result
      : fail('unsupported', 'there is nothing to decompose over the rationals');
  },
  check([{ plain, value }], result, context) {
    const degreeOf = (part: Exact) => coefficientsIn(part, soleVariable(value)).length;
    const areProper = result.pieces.every(({ top, base }) => degreeOf(top) < degreeOf(base));
    return areProper && agree(sumShown(result), plain, context) && CHECKED.backwards;
  },
  write: sumShown,
  hasRealLetters: true,
  wording: {
    en: 'the partial fractions of {0}',
    pt: 'as frações parciais de {0}',
    es: 'las fracciones parciales de {0}',
  },
});
