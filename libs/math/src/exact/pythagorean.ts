import { functionAtom } from './atoms.js';
import { inDegrees, sineOfDegrees } from './degrees.js';
import {
  exact,
  fromAtom,
  fromFactors,
  integerPower,
  mapFactors,
  multiply,
  subtract,
} from './exact.js';
import type { Exact, Factor } from './normal-form.js';
import { floorOf, isWhole, rational } from './rational.js';

/** Rewrites each cos² as 1 − sin², or the reverse. */
export function withPythagoreanIdentity(value: Exact, eliminated: 'sin' | 'cos' = 'cos'): Exact {
  return mapFactors(value, (factor) => replaceSquare(factor, eliminated));
}

function replaceSquare(factor: Factor, name: 'sin' | 'cos'): Exact {
  const { atom, exponent } = factor;
  if (atom.name !== name || !atom.argument || !isWhole(exponent)) return fromFactors([factor]);
  const square = subtract(exact(1), integerPower(cofunction(name, atom.argument), 2n));
  const whole = floorOf(exponent);
  return multiply(integerPower(square, whole / 2n), fromAtom(atom, rational(whole % 2n)));
}

/** An atom's angle is reduced already, but cos 18° has no plain surd where sin 18° has one. */
function cofunction(name: 'sin' | 'cos', angle: Exact): Exact {
  const degrees = inDegrees(angle);
  if (degrees) return sineOfDegrees(name === 'cos' ? degrees : degrees.add(90));
  return fromAtom(functionAtom(name === 'cos' ? 'sin' : 'cos', angle));
}
