import { fail } from '../math-error.js';
import { functionAtom, PI_ATOM } from './atoms.js';
import { signOf } from './compare.js';
import {
  add,
  asFraction,
  asRational,
  asTerm,
  divide,
  type Exact,
  exact,
  fromAtom,
  fromFactors,
  integerPower,
  isConstant,
  isZero,
  leadsWithMinus,
  multiply,
  negative,
  productOf,
  subtract,
  sumOf,
} from './exact.js';
import { requirePlainReal } from './logarithms.js';
import { type Factor, type Polynomial } from './polynomial.js';
import { absolute, squareRoot } from './powers.js';
import { floorOf, isOne, isWhole, rational, type Rational, rationalText } from './rational.js';

export const PI = fromAtom(PI_ATOM);

const root = (value: number) => squareRoot(exact(value));
const over = (value: Exact, divisor: number) => divide(value, exact(divisor));

/** The sine of each first-quadrant angle, in degrees, that has a plain surd for it. */
const SINES: Record<string, () => Exact> = {
  0: () => exact(0),
  15: () => over(subtract(root(6), root(2)), 4),
  18: () => over(subtract(root(5), exact(1)), 4),
  30: () => over(exact(1), 2),
  45: () => over(root(2), 2),
  54: () => over(add(root(5), exact(1)), 4),
  60: () => over(root(3), 2),
  75: () => over(add(root(6), root(2)), 4),
  90: () => exact(1),
};

export const fromDegrees = (degrees: Exact): Exact => over(multiply(degrees, PI), 180);

const inDegrees = (angle: Exact) => asRational(divide(multiply(angle, exact(180)), PI));

function sineOfDegrees(degrees: Rational): Exact {
  const halfTurns = floorOf(degrees.div(180));
  const within = degrees.sub(rational(halfTurns * 180n));
  const acute = within.gt(90) ? rational(180).sub(within) : within;
  // Angles past 45° are cosines, so that sin²20° + sin²70° meets the Pythagorean identity.
  const [name, angle] = acute.gt(45) ? ['cos', rational(90).sub(acute)] : ['sin', acute];
  const size =
    SINES[rationalText(acute)]?.() ?? fromAtom(functionAtom(name, fromDegrees(exact(angle)), true));
  return halfTurns % 2n === 0n ? size : negative(size);
}

export function sine(angle: Exact): Exact {
  requirePlainReal(angle, 'angle');
  const degrees = inDegrees(angle);
  if (degrees) return sineOfDegrees(degrees);
  if (leadsWithMinus(angle)) return negative(sine(negative(angle)));
  return sidesOfInverse(angle)?.sine ?? fromAtom(functionAtom('sin', angle));
}

export function cosine(angle: Exact): Exact {
  requirePlainReal(angle, 'angle');
  const degrees = inDegrees(angle);
  if (degrees) return sineOfDegrees(degrees.add(90));
  if (leadsWithMinus(angle)) return cosine(negative(angle));
  return sidesOfInverse(angle)?.cosine ?? fromAtom(functionAtom('cos', angle));
}

export const tangent = (angle: Exact): Exact => divide(sine(angle), cosine(angle));

/** The sine and cosine of an angle that is itself an arcsine, arccosine or arctangent. */
function sidesOfInverse(angle: Exact): { sine: Exact; cosine: Exact } | undefined {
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
  const rewrite = (polynomial: Polynomial, change: (factor: Factor) => Exact) =>
    sumOf(
      polynomial.map((term) => productOf([exact(term.coefficient), ...term.factors.map(change)])),
    );
  return [openDoubleAngle, (factor: Factor) => replaceSquare(factor, eliminated)].reduce(
    (current, change) => {
      const { top, bottom } = asFraction(current);
      return divide(rewrite(top.numerator, change), rewrite(bottom.numerator, change));
    },
    value,
  );
}

function openDoubleAngle(factor: Factor): Exact {
  const { name, argument, variables } = factor.atom;
  const multiple = argument && variables.length > 0 ? asTerm(argument)?.coefficient : undefined;
  if (!argument || !multiple?.equals(2) || !isWhole(factor.exponent) || !/^(sin|cos)$/.test(name)) {
    return fromFactors([factor]);
  }
  const [s, c] = [sine(over(argument, 2)), cosine(over(argument, 2))];
  const opened =
    name === 'sin' ? productOf([exact(2), s, c]) : subtract(multiply(c, c), multiply(s, s));
  return integerPower(opened, floorOf(factor.exponent));
}

function replaceSquare(factor: Factor, name: 'sin' | 'cos'): Exact {
  const { atom, exponent } = factor;
  if (atom.name !== name || !atom.argument || !isWhole(exponent)) return fromFactors([factor]);
  const square = subtract(
    exact(1),
    integerPower((name === 'cos' ? sine : cosine)(atom.argument), 2n),
  );
  const whole = floorOf(exponent);
  return multiply(integerPower(square, whole / 2n), fromAtom(atom, rational(whole % 2n)));
}
