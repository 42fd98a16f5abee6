import { fail } from '../math-error.js';
import { functionAtom } from './atoms.js';
import { fromDegrees, inDegrees, sineOfDegrees } from './degrees.js';
import {
  add,
  asTerm,
  divide,
  exact,
  fromAtom,
  fromFactors,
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
import type { Exact, Factor } from './normal-form.js';
import { absolute, squareRoot } from './powers.js';
import { withPythagoreanIdentity } from './pythagorean.js';
import { floorOf, isOne, isWhole } from './rational.js';
import { signOf } from './sign.js';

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
