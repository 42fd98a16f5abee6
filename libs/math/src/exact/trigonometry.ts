import { fail } from '../math-error.js';
import { call } from '../notation/expression.js';
import { approximateReal } from '../numeric/cross-check.js';
import { functionAtom } from './atoms.js';
import { fromDegrees, inDegrees, sineOfDegrees } from './degrees.js';
import {
  add,
  asTerm,
  divide,
  exact,
  fromAtom,
  fromFactors,
  fromPolynomial,
  integerPower,
  isConstant,
  isZero,
  leadsWithMinus,
  mapFactors,
  multiply,
  negative,
  productOf,
  requirePlainReal,
  subtract,
} from './exact.js';
import type { Exact, Factor, Term } from './normal-form.js';
import { isUnity } from './polynomial.js';
import { absolute, squareRoot } from './powers.js';
import { withPythagoreanIdentity } from './pythagorean.js';
import { floorOf, isOne, isWhole, signedNumerator } from './rational.js';
import { signOf } from './sign.js';
import { toExpression } from './to-expression.js';

export function sine(angle: Exact): Exact {
  requirePlainReal(angle, 'angle');
  const degrees = inDegrees(angle);
  if (degrees) return sineOfDegrees(degrees);
  if (leadsWithMinus(angle)) return negative(sine(negative(angle)));
  return (
    (sidesOfInverse(angle) ?? sidesOfCompound(angle))?.sine ?? fromAtom(functionAtom('sin', angle))
  );
}

export function cosine(angle: Exact): Exact {
  requirePlainReal(angle, 'angle');
  const degrees = inDegrees(angle);
  if (degrees) return sineOfDegrees(degrees.add(90));
  if (leadsWithMinus(angle)) return cosine(negative(angle));
  return (
    (sidesOfInverse(angle) ?? sidesOfCompound(angle))?.cosine ??
    fromAtom(functionAtom('cos', angle))
  );
}

export const tangent = (angle: Exact): Exact => divide(sine(angle), cosine(angle));

export interface Sides {
  sine: Exact;
  cosine: Exact;
}

export const sidesOfAngle = (angle: Exact): Sides => ({ sine: sine(angle), cosine: cosine(angle) });

/** The addition formulas. */
export const sidesOfSum = (a: Sides, b: Sides): Sides => ({
  sine: add(multiply(a.sine, b.cosine), multiply(a.cosine, b.sine)),
  cosine: subtract(multiply(a.cosine, b.cosine), multiply(a.sine, b.sine)),
});

export function sidesOfMultiple(sides: Sides, times: bigint): Sides {
  if (times < 0n) return sidesOfMultiple({ ...sides, sine: negative(sides.sine) }, -times);
  if (times === 1n) return sides;
  const half = sidesOfMultiple(sides, times / 2n);
  const doubled = sidesOfSum(half, half);
  return times % 2n === 0n ? doubled : sidesOfSum(doubled, sides);
}

const LARGEST_MULTIPLE = 6n;

/** Sums, small multiples and halves of inverse functions, such as π − 2·arcsin(3/5). */
function sidesOfCompound(angle: Exact): Sides | undefined {
  const isInverse = ({ factors: [only, ...others] }: Term) =>
    only !== undefined && only.atom.name in INVERSES && isOne(only.exponent) && others.length === 0;
  const term = isUnity(angle.denominator) ? angle.numerator.find(isInverse) : undefined;
  if (!term || term.coefficient.n > LARGEST_MULTIPLE) return undefined;
  if (term.coefficient.d === 2n && isConstant(angle)) return sidesOfHalf(angle);
  if (!isWhole(term.coefficient)) return undefined;
  const unit = sidesOfInverse(fromFactors(term.factors));
  const rest = subtract(angle, fromPolynomial([term]));
  return (
    unit && sidesOfSum(sidesOfMultiple(unit, signedNumerator(term.coefficient)), sidesOfAngle(rest))
  );
}

function sidesOfHalf(half: Exact): Sides {
  const whole = cosine(add(half, half));
  const side = (name: string, square: Exact) => {
    const size = squareRoot(divide(square, exact(2)));
    return approximateReal(call(name, toExpression(half))).isNegative() ? negative(size) : size;
  };
  return {
    sine: side('sin', subtract(exact(1), whole)),
    cosine: side('cos', add(exact(1), whole)),
  };
}

/** The sine and cosine of an angle that is itself an arcsine, arccosine or arctangent. */
function sidesOfInverse(angle: Exact): Sides | undefined {
  const term = asTerm(angle);
  const [only, ...others] = term && isOne(term.coefficient) ? term.factors : [];
  const ratio = only?.atom.argument;
  if (!ratio || others.length > 0 || !isOne(only.exponent)) return undefined;
  const otherSide = () => squareRoot(subtract(exact(1), integerPower(ratio, 2n)));
  if (only.atom.name === 'asin') return { sine: ratio, cosine: otherSide() };
  if (only.atom.name === 'acos') return { sine: otherSide(), cosine: ratio };
  if (only.atom.name !== 'atan') return undefined;
  const hypotenuse = squareRoot(add(exact(1), integerPower(ratio, 2n)));
  return { sine: divide(ratio, hypotenuse), cosine: divide(exact(1), hypotenuse) };
}

const INVERSES = {
  asin: { forward: sine, angles: [-90, 90] },
  acos: { forward: cosine, angles: [0, 180] },
  atan: { forward: tangent, angles: [-75, 75] },
} as const;

export function inverseTrigonometric(name: keyof typeof INVERSES, ratio: Exact): Exact {
  requirePlainReal(ratio, 'ratio');
  if (isConstant(ratio)) {
    if (name !== 'atan' && signOf(subtract(absolute(ratio), exact(1))) > 0) {
      fail('undefined', 'a sine or cosine lies between -1 and 1');
    }
    const { forward, angles } = INVERSES[name];
    for (let degrees = angles[0]; degrees <= angles[1]; degrees += 15) {
      const angle = fromDegrees(exact(degrees));
      if (isZero(subtract(forward(angle), ratio))) return angle;
    }
  }
  return fromAtom(functionAtom(name, ratio));
}

/** Rewrites each cos² as 1 − sin² or the reverse, and opens double angles, so that the basic identities cancel. */
export function withTrigonometricIdentities(
  value: Exact,
  eliminated: 'sin' | 'cos' = 'cos',
): Exact {
  return withPythagoreanIdentity(mapFactors(value, openDoubleAngle), eliminated);
}

function openDoubleAngle(factor: Factor): Exact {
  const { name, argument, variables } = factor.atom;
  const multiple = argument && variables.length > 0 ? asTerm(argument)?.coefficient : undefined;
  if (!argument || !multiple?.equals(2) || !isWhole(factor.exponent) || !/^(sin|cos)$/.test(name)) {
    return fromFactors([factor]);
  }
  const half = divide(argument, exact(2));
  const [s, c] = [sine(half), cosine(half)];
  const opened =
    name === 'sin' ? productOf([exact(2), s, c]) : subtract(multiply(c, c), multiply(s, s));
  return integerPower(opened, floorOf(factor.exponent));
}
