// Sines and cosines of angles that are linear in one letter.

import {
  absolute,
  add,
  type Atom,
  call,
  childrenOf,
  contains,
  cosine,
  divide,
  estimate,
  type Exact,
  exact,
  type Expr,
  fail,
  fromFactors,
  fromPolynomial,
  inverseTrigonometric,
  isCall,
  isConstant,
  isWhole,
  multiply,
  negate,
  negative,
  nodesOf,
  PI,
  print,
  signOf,
  sine,
  subtract,
  sumOf,
  toExpression,
  withoutSign,
} from '@quaestio/math';
import { asAsked } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import { hasSymbol, isConstantNamed, operandsOf } from '../../values/terms.js';

export const FULL_TURN = multiply(exact(2), PI);
export const QUARTER_TURN = divide(PI, exact(2));

export const sizeOf = (value: Exact): number => estimate(toExpression(value));

/** The angle `slope·x + offset`. */
export interface LinearAngle {
  slope: Exact;
  offset: Exact;
}

export function linearAngle(angle: Exact, name: string): LinearAngle {
  const [offset, slope, ...higher] = coefficientsIn(angle, name);
  return offset && slope && higher.length === 0 && isConstant(offset) && isConstant(slope)
    ? { slope, offset }
    : fail('unsupported', `an angle is not linear in ${name}`);
}

export const anglesIn = (expr: Expr): Expr[] =>
  nodesOf(expr).filter(isTrigonometric).flatMap(childrenOf);

export const hasVaryingAngle = (expr: Expr): boolean => anglesIn(expr).some(hasSymbol);

export const hasDegrees = (expr: Expr): boolean =>
  contains(expr, (node) => isCall(node, 'degrees'));
export const hasPi = (expr: Expr): boolean => contains(expr, (node) => isConstantNamed(node, 'pi'));

/** `sin 30` and `sin(x + 30)` may be in either measure. */
export function requireClearAngles(expr: Expr): void {
  const isBare = (term: Expr) => !hasSymbol(term) && !hasDegrees(term) && !hasPi(term);
  const terms = anglesIn(expr).flatMap((angle) => operandsOf(angle, '+', '-'));
  if (terms.some((term) => isBare(term) && print(term) !== '0'))
    fail('unsupported', 'an angle with no unit may be in degrees or radians');
}

export const inDegrees = (radians: Exact): Exact => divide(multiply(radians, exact(180)), PI);

/** An angle in the measure that the question uses. */
export function angleShown(radians: Exact, isInDegrees: boolean, context: Context): Expr {
  if (!isInDegrees) return asAsked(radians, context);
  const degrees = asAsked(inDegrees(radians), context, true);
  if (contains(degrees, (node) => node.kind === 'call' || isConstantNamed(node, 'pi')))
    fail('unsupported', 'the angle is no exact number of degrees, and no rounding was asked for');
  const size = call('degrees', withoutSign(degrees));
  return degrees.kind === 'negate' ? negate(size) : size;
}

/** The angle from the positive x-axis to (x, y), from 0 up to a full turn. */
export function directionOf(x: Exact, y: Exact): Exact {
  const [across, up] = [signOf(x), signOf(y)];
  if (across === 0 && up === 0) fail('undefined', 'the origin has no direction');
  if (across === 0) return multiply(QUARTER_TURN, exact(up > 0 ? 1 : 3));
  const acute = inverseTrigonometric('atan', absolute(divide(y, x)));
  if (across < 0) return up < 0 ? add(PI, acute) : subtract(PI, acute);
  return up < 0 ? subtract(FULL_TURN, acute) : acute;
}

export const isWave = ({ name, variables }: Atom): boolean =>
  /^(?:sin|cos)$/.test(name) && variables.length > 0;

/** Turns every product and power of sines and cosines into a sum of them. */
export function withProductsAsSums(value: Exact): Exact {
  const asCosine = ({ name, argument = exact(0) }: Atom) => ({
    angle: argument,
    quarters: name === 'sin' ? -1 : 0,
  });
  const terms = value.numerator.map((term) => {
    const waves = term.factors.filter(({ atom }) => isWave(atom));
    const repeated = waves.flatMap(({ atom, exponent }) =>
      isWhole(exponent) && exponent.gt(0) && exponent.lt(9)
        ? Array.from({ length: exponent.valueOf() }, () => asCosine(atom))
        : fail('unsupported', 'this power of a sine or cosine is not covered'),
    );
    // cos A · cos B is the mean of cos(A + B) and cos(A − B).
    const cosines = repeated.reduce(
      (all, next) =>
        all.flatMap(({ angle, quarters }) => [
          { angle: add(angle, next.angle), quarters: quarters + next.quarters },
          { angle: subtract(angle, next.angle), quarters: quarters - next.quarters },
        ]),
      [{ angle: exact(0), quarters: 0 }],
    );
    const sum = sumOf(cosines.map(({ angle, quarters }) => shiftedCosine(angle, quarters)));
    const scale = divide(fromPolynomial([term]), fromFactors(waves));
    return divide(multiply(scale, sum), exact(cosines.length));
  });
  return divide(sumOf(terms), fromPolynomial(value.denominator));
}

function shiftedCosine(angle: Exact, quarters: number): Exact {
  const turn = ((quarters % 4) + 4) % 4;
  const wave = turn % 2 === 0 ? cosine(angle) : sine(angle);
  return turn === 1 || turn === 2 ? negative(wave) : wave;
}
