// Angles that are a rational number of degrees.
import { functionAtom, PI_ATOM } from './atoms.js';
import { add, asRational, divide, exact, fromAtom, multiply, negative, subtract } from './exact.js';
import type { Exact } from './normal-form.js';
import { floorOf, HALF, rational, type Rational, rationalText } from './rational.js';
import { positivePower } from './surds.js';

export const PI = fromAtom(PI_ATOM);

const root = (value: number) => positivePower(rational(value), HALF);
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

export const inDegrees = (angle: Exact): Rational | undefined =>
  asRational(divide(multiply(angle, exact(180)), PI));

export function sineOfDegrees(degrees: Rational): Exact {
  const halfTurns = floorOf(degrees.div(180));
  const within = degrees.sub(rational(halfTurns * 180n));
  const acute = within.gt(90) ? rational(180).sub(within) : within;
  // Angles past 45° are cosines, so that sin²20° + sin²70° meets the Pythagorean identity.
  const [name, angle] = acute.gt(45) ? ['cos', rational(90).sub(acute)] : ['sin', acute];
  const size =
    SINES[rationalText(acute)]?.() ?? fromAtom(functionAtom(name, fromDegrees(exact(angle)), true));
  return halfTurns % 2n === 0n ? size : negative(size);
}
