// Linear equations with constant coefficients, and Euler's, which become such in ln x.

import {
  add,
  binary,
  call,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  fromFactors,
  integerPower,
  isConstant,
  isZero,
  itemAt,
  literal,
  multiply,
  negative,
  order,
  signOf,
  subtract,
  sumOf,
  symbol,
  toExpression,
  unless,
  variable,
  variablesOf,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { polynomialRoots } from '../../solving/polynomial-roots.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { exactly } from '../../values/evaluation.js';
import { folded } from '../../values/terms.js';
import { slopeOf } from '../calculus/slopes.js';
import { reduced } from '../linear-algebra/matrices.js';

/** `coefficients[k]` multiplies the k-th derivative, and the sum equals `forcing`. */
export interface Linear {
  coefficients: Exact[];
  forcing: Exact;
}

export const derivativeName = (order: number): string => `y${"'".repeat(order)}`;

export function asLinear(gap: Exact, order: number): Linear | undefined {
  let rest = gap;
  const coefficients: Exact[] = [];
  for (let own = 0; own <= order; own++) {
    const parts = unless(['unsupported'], () => coefficientsIn(rest, derivativeName(own)));
    const [others = exact(0), part = exact(0), ...higher] = parts ?? [];
    if (!parts || higher.length > 0 || variablesOf(part).some((name) => name.startsWith('y')))
      return undefined;
    coefficients.push(part);
    rest = others;
  }
  return { coefficients, forcing: negative(rest) };
}

const polynomialIn = (coefficients: Exact[], letter: Exact) =>
  coefficients.reduceRight((sum, part) => add(multiply(sum, letter), part), exact(0));

/** How often the root divides the polynomial. */
function multiplicity(coefficients: Exact[], root: Exact): number {
  const derived = coefficients.slice(1).map((part, power) => multiply(part, exact(power + 1)));
  return isZero(polynomialIn(coefficients, root)) ? 1 + multiplicity(derived, root) : 0;
}

/** One solution for each root of the characteristic polynomial, as functions of `letter`. */
function basisFor(characteristic: Exact[], letter: Expr, context: Context): Expr[] {
  const roots = polynomialRoots(characteristic, { wantsComplex: () => true }).map((root) => {
    const [growth = root, frequency = root] = ['re', 'im'].map((name) =>
      exactly(call(name, toExpression(root)), context),
    );
    return { growth, frequency, times: multiplicity(characteristic, root) };
  });
  const upper = roots.filter(({ frequency }) => signOf(frequency) >= 0);
  upper.sort((a, b) => order(a.frequency, b.frequency) || order(a.growth, b.growth));
  return upper.flatMap(({ growth, frequency, times }) => {
    const size = call('exp', binary(toExpression(growth), '*', letter));
    const waves = isZero(frequency)
      ? [literal(1)]
      : ['cos', 'sin'].map((name) => call(name, binary(toExpression(frequency), '*', letter)));
    return Array.from({ length: times }, (_, power) =>
      waves.map((wave) => folded('*', [binary(letter, '^', literal(power)), size, wave])),
    ).flat();
  });
}

/** a·x²·y'' + b·x·y' + c·y has the characteristic polynomial a·r(r − 1) + b·r + c. */
function eulerPolynomial({ coefficients }: Linear, name: string): Exact[] | undefined {
  const scales = coefficients.map((part, power) =>
    divide(part, integerPower(variable(name), BigInt(power))),
  );
  const [c, b, a, ...higher] = scales;
  return a && b && c && higher.length === 0 && scales.every(isConstant)
    ? [c, subtract(b, a), a]
    : undefined;
}

/** The solutions without forcing. Euler's equation is solved for a positive variable. */
export function homogeneousBasis(
  linear: Linear,
  name: string,
  context: Context,
): Exact[] | undefined {
  const isSteady = linear.coefficients.every(isConstant);
  const characteristic = isSteady
    ? linear.coefficients
    : context.positive.has(name)
      ? eulerPolynomial(linear, name)
      : undefined;
  const letter = isSteady ? symbol(name) : call('ln', symbol(name));
  return (
    characteristic && basisFor(characteristic, letter, context).map((one) => exactly(one, context))
  );
}

/** What the left side makes of a function. */
export function applied(
  { coefficients }: Linear,
  value: Exact,
  name: string,
  context: Context,
): Exact {
  let slope = value;
  return sumOf(
    coefficients.map((part, own) => {
      if (own > 0) slope = slopeOf(slope, name, context);
      return multiply(part, slope);
    }),
  );
}

const MOST_TRIAL_TERMS = 12;

/** A sum as its terms without their numbers, by key. */
const shapesOf = (value: Exact) =>
  new Map(value.numerator.map((term) => [term.key, fromFactors(term.factors)] as const));

/** By undetermined coefficients: the forcing's terms and their derivatives, raised by powers of x until they serve. */
export function particularSolution(linear: Linear, name: string, context: Context): Exact {
  if (isZero(linear.forcing)) return exact(0);
  const shapes = shapesOf(linear.forcing);
  for (const shape of shapes.values()) {
    if (shapes.size > MOST_TRIAL_TERMS || !linear.coefficients.every(isConstant))
      fail('unsupported', 'this forcing term is not covered');
    shapesOf(slopeOf(shape, name, context)).forEach((other, key) => shapes.set(key, other));
  }
  const raisedShapes = linear.coefficients.flatMap((_, power) =>
    [...shapes.values()].flatMap((shape) => [
      ...shapesOf(multiply(shape, integerPower(variable(name), BigInt(power)))),
    ]),
  );
  const trials = [...new Map(raisedShapes).values()];
  const images = [...trials.map((trial) => applied(linear, trial, name, context)), linear.forcing];
  const keys = new Set(images.flatMap((image) => image.numerator.map(({ key }) => key)));
  const rows = [...keys].map((key) =>
    images.map((image) =>
      exact(image.numerator.find((term) => term.key === key)?.coefficient ?? 0),
    ),
  );
  return sumOf(weightsFrom(rows).map((weight, index) => multiply(weight, itemAt(trials, index))));
}

/** One solution of the system with this augmented matrix, with 0 for every free unknown. */
export function weightsFrom(augmented: Exact[][]): Exact[] {
  const { rows, pivots } = reduced(augmented);
  const count = itemAt(augmented, 0).length - 1;
  if (pivots.includes(count)) fail('unsupported', 'no solution of the expected shape exists');
  return Array.from({ length: count }, (_, column) =>
    pivots.includes(column) ? itemAt(itemAt(rows, pivots.indexOf(column)), -1) : exact(0),
  );
}
