// Ratios of polynomials, and polynomials over the square root of a quadratic.

import {
  absolute,
  add,
  atomsIn,
  divide,
  exact,
  type Exact,
  fail,
  hasAtom,
  integerPower,
  inverseTrigonometric,
  isUnity,
  multiply,
  naturalLog,
  order,
  productOf,
  signOf,
  squareRoot,
  subtract,
  sumOf,
  variable,
  variablesOf,
} from '@quaestio/math';
import { coefficientsIn } from '../../solving/polynomials.js';
import { decompose, type Piece } from '../partial-fractions/decomposition.js';
import type { Integration } from './integration.js';

const TWO = exact(2);

/** ∫ dx / q^power, for a quadratic q with these coefficients. */
function overQuadratic(q: Exact, power: number, name: string): Exact {
  const [c = q, b = q, a = q] = coefficientsIn(q, name);
  const slope = add(productOf([TWO, a, variable(name)]), b);
  const gap = subtract(productOf([exact(4), a, c]), multiply(b, b));
  if (power > 1) {
    const lower = multiply(exact(4 * power - 6), multiply(a, overQuadratic(q, power - 1, name)));
    const whole = add(divide(slope, integerPower(q, BigInt(power - 1))), lower);
    return divide(whole, multiply(exact(power - 1), gap));
  }
  const root = squareRoot(absolute(gap));
  if (signOf(gap) > 0)
    return divide(multiply(TWO, inverseTrigonometric('atan', divide(slope, root))), root);
  return divide(subtract(logOfSize(subtract(slope, root)), logOfSize(add(slope, root))), root);
}

const logOfSize = (value: Exact) => naturalLog(absolute(value));

function ofPartialFraction({ top, base, power }: Piece, name: string): Exact {
  const [c = base, b = base, a, ...higher] = coefficientsIn(base, name);
  if (higher.length > 0) fail('unsupported', 'the denominator does not split far enough');
  const isPositive = a && order(multiply(b, b), productOf([exact(4), a, c])) < 0;
  const logarithm = isPositive ? naturalLog(base) : logOfSize(base);
  const ofSlope =
    power === 1 ? logarithm : divide(integerPower(base, BigInt(1 - power)), exact(1 - power));
  if (!a) return multiply(divide(top, b), ofSlope);
  // The numerator is a multiple of the denominator's slope, and a number.
  const [rest = top, linear = exact(0)] = coefficientsIn(top, name);
  const multiple = divide(linear, multiply(TWO, a));
  const left = subtract(rest, multiply(multiple, b));
  return add(multiply(multiple, ofSlope), multiply(left, overQuadratic(base, power, name)));
}

export function byPartialFractions(
  value: Exact,
  { name, integrate }: Integration,
): Exact | undefined {
  const isRatio =
    !hasAtom(value, ({ kind }) => kind !== 'symbol') && variablesOf(value).join() === name;
  if (!isRatio || isUnity(value.denominator)) return undefined;
  const { whole, pieces } = decompose(value);
  return sumOf([integrate(whole), ...pieces.map((piece) => ofPartialFraction(piece, name))]);
}

/** ∫ dx / √q. */
function overRoot(q: Exact, root: Exact, name: string): Exact {
  const [c = q, b = q, a = q] = coefficientsIn(q, name);
  const shift = divide(b, multiply(TWO, a));
  const size = squareRoot(absolute(a));
  const centred = multiply(size, add(variable(name), shift));
  if (signOf(a) > 0) return divide(logOfSize(add(centred, root)), size);
  const radius = squareRoot(subtract(c, productOf([a, shift, shift])));
  return divide(inverseTrigonometric('asin', divide(centred, radius)), size);
}

/** ∫ p/√q is a polynomial times √q, found from the highest power down, and a multiple of ∫ dx/√q. */
export function byRootOfQuadratic(value: Exact, { name, slope }: Integration): Exact | undefined {
  const q = atomsIn(value).find(
    ({ kind, variables }) => kind === 'radical' && variables.includes(name),
  )?.argument;
  if (!q || coefficientsIn(q, name).length !== 3) return undefined;
  const root = squareRoot(q);
  let [rest, found] = [multiply(value, root), exact(0)];
  for (let degree = coefficientsIn(rest, name).length - 1; degree > 0; degree--) {
    const trial = multiply(integerPower(variable(name), BigInt(degree - 1)), root);
    const image = multiply(slope(trial), root);
    const leading = (part: Exact) => coefficientsIn(part, name)[degree] ?? exact(0);
    const scale = divide(leading(rest), leading(image));
    [rest, found] = [subtract(rest, multiply(scale, image)), add(found, multiply(scale, trial))];
  }
  return add(found, multiply(rest, overRoot(q, root, name)));
}
