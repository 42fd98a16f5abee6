import { spend } from '../work-budget.js';
import { charged, contentOf } from './polynomial.js';
import { isNegative, type Rational, ZERO } from './rational.js';

/** A polynomial in one variable: rational coefficients, the constant first, the last not zero. */
export type Univariate = readonly Rational[];

export const degreeOf = (polynomial: Univariate): number => polynomial.length - 1;
export const leadingOf = (polynomial: Univariate): Rational => polynomial.at(-1) ?? ZERO;

function trimmed(coefficients: Rational[]): Univariate {
  return coefficients.slice(0, coefficients.findLastIndex(({ n }) => n !== 0n) + 1);
}

export function valueAt(polynomial: Univariate, x: Rational): Rational {
  spend(polynomial.length);
  return polynomial.reduceRight((sum, coefficient) => charged(sum.mul(x).add(coefficient)), ZERO);
}

export function derivativeOf(polynomial: Univariate): Univariate {
  return polynomial.slice(1).map((coefficient, index) => coefficient.mul(index + 1));
}

/** Scaled by a positive number to whole coefficients with no common factor. */
export function primitivePart(polynomial: Univariate): Univariate {
  const content = contentOf(polynomial);
  return polynomial.map((coefficient) => coefficient.div(content));
}

export function longDivision(
  dividend: Univariate,
  divisor: Univariate,
): { quotient: Univariate; remainder: Univariate } {
  const rest = [...dividend];
  const quotient: Rational[] = [];
  for (let shift = dividend.length - divisor.length; shift >= 0; shift--) {
    spend(divisor.length);
    const scale = (rest[shift + degreeOf(divisor)] ?? ZERO).div(leadingOf(divisor));
    quotient.unshift(scale);
    divisor.forEach((coefficient, index) => {
      rest[shift + index] = charged((rest[shift + index] ?? ZERO).sub(coefficient.mul(scale)));
    });
  }
  return { quotient, remainder: trimmed(rest) };
}

/** Primitive, with a positive leading coefficient. */
export function commonDivisor(a: Univariate, b: Univariate): Univariate {
  while (b.length > 0) [a, b] = [b, primitivePart(longDivision(a, b).remainder)];
  return primitivePart(isNegative(leadingOf(a)) ? a.map((coefficient) => coefficient.neg()) : a);
}

/** The same roots, each once. */
export function squareFreePart(polynomial: Univariate): Univariate {
  const repeated = commonDivisor(polynomial, derivativeOf(polynomial));
  return primitivePart(longDivision(polynomial, repeated).quotient);
}

/** How many distinct real roots there are, by Sturm's theorem. */
export function countRealRoots(polynomial: Univariate): number {
  const chain: Univariate[] = [polynomial];
  for (let [a, b] = [polynomial, derivativeOf(polynomial)]; b.length > 0;) {
    chain.push(b);
    [a, b] = [b, primitivePart(longDivision(a, b).remainder).map((part) => part.neg())];
  }
  const signChangesTowards = (direction: number) => {
    const signs = chain.map((part) => Number(leadingOf(part).s) * direction ** degreeOf(part));
    return signs.filter((sign, index) => index > 0 && sign !== signs[index - 1]).length;
  };
  return signChangesTowards(-1) - signChangesTowards(1);
}
