// Laplace transforms of sums of tⁿ·e^(at)·sin bt and the like, and back.

import {
  add,
  type Atom,
  binary,
  call,
  childrenOf,
  cosine,
  divide,
  estimate,
  evaluate,
  exact,
  type Exact,
  exponential,
  type Expr,
  fail,
  fromAtom,
  integerPower,
  isComplex,
  isConstant,
  isUnity,
  isWhole,
  isZero,
  list,
  literal,
  multiply,
  negate,
  negative,
  print,
  productOf,
  signOf,
  sine,
  squareRoot,
  subtract,
  sumOf,
  symbolsOf,
  type Term,
  toExpression,
  toSingleFraction,
  unless,
  variable,
} from '@quaestio/math';
import { requireNoGivens, signedSum } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { pureNumber, type Worked } from '../../core/takers.js';
import { factorPolynomial } from '../../solving/factoring.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import type { Check } from '../../steps/step.js';
import { scalar, scalarOf } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { factorizationShown } from '../algebra/factors.js';
import { BY_QUADRATURE, quadrature } from '../calculus/quadrature.js';
import { slopeOf } from '../calculus/slopes.js';
import { namedValue } from '../features/named-value.js';
import { decompose, type Piece } from '../partial-fractions/decomposition.js';

const S = variable('s');
const T = variable('t');

const notCovered = () => fail('unsupported', 'this transform is not covered');

function formulaIn(letter: string): Taker<Worked> {
  return (term, context) => {
    requireNoGivens(context);
    const { head, value: body } = namedValue(term);
    const isOwn = !head || (head.kind === 'apply' && print(list(head.args)) === letter);
    const given = pureNumber(body, context);
    return isOwn &&
      symbolsOf(given.plain).every((name) => name === letter) &&
      !isComplex(given.value)
      ? given
      : notCovered();
  };
}

/** The k of an exponent or angle k·t. */
function rateOf(argument: Exact | undefined): Exact {
  const rate = divide(argument ?? notCovered(), T);
  return isConstant(rate) ? rate : notCovered();
}

function ofTerm({ coefficient, factors }: Term, context: Context): Exact {
  let [scale, shift, power] = [exact(coefficient), exact(0), 0];
  const waves: Atom[] = [];
  for (const { atom, exponent } of factors) {
    const isCount = isWhole(exponent) && exponent.gt(0) && exponent.lt(10);
    if (atom.variables.length === 0) scale = multiply(scale, fromAtom(atom, exponent));
    else if (atom.kind === 'exp')
      shift = add(shift, multiply(rateOf(atom.argument), exact(exponent)));
    else if (atom.kind === 'symbol' && isCount) power = Number(exponent);
    else if (/^(?:sin|cos)$/.test(atom.name) && exponent.equals(1)) waves.push(atom);
    else notCovered();
  }
  const [wave, ...others] = waves;
  if (others.length > 0) notCovered();
  const [moved, frequency] = [subtract(S, shift), wave ? rateOf(wave.argument) : exact(0)];
  const squares = add(multiply(moved, moved), multiply(frequency, frequency));
  let image = divide(wave?.name === 'sin' ? frequency : moved, squares);
  // Each factor t differentiates the transform, and changes its sign.
  for (; power > 0; power--) image = negative(slopeOf(image, 's', context));
  return multiply(scale, image);
}

/** The second route: the defining integral, at two values of s beyond the original's growth. */
function isTransformOf(image: Expr, original: Expr): Check {
  const sizes = [3, 4, 5].map((t) => Math.log(1 + Math.abs(estimate(original, { t }))) / t);
  const agreesAt = (s: number) => {
    const integral = quadrature((t) => estimate(original, { t }) * Math.exp(-s * t), 0, 8);
    return Math.abs(integral - estimate(image, { s })) < 1e-6 * Math.abs(integral) + 1e-13;
  };
  return [5.3, 8.9].every((gap) => agreesAt(Math.max(...sizes) + gap)) && BY_QUADRATURE;
}

export const laplaceTransform = defineOperation({
  name: 'laplaceTransform',
  takes: [formulaIn('t')],
  solve([{ value }], context) {
    if (!isUnity(value.denominator)) notCovered();
    const parts = value.numerator.map((term) => withDenominatorFactored(ofTerm(term, context)));
    return { ...scalar(signedSum(parts)), written: signedSum(parts) };
  },
  check: ([{ plain }], result) => isTransformOf(result.plain, plain),
  answer: { mayBeFormula: true },
  wording: inNotation('ℒ({0})'),
});

function withDenominatorFactored(value: Exact): Expr {
  const [top, bottom] = childrenOf(toSingleFraction(value));
  const factored =
    bottom && unless(['unsupported'], () => factorizationShown(factorPolynomial(evaluate(bottom))));
  if (!top || !factored) return toExpression(value);
  return top.kind === 'negate'
    ? negate(binary(top.operand, '/', factored))
    : binary(top, '/', factored);
}

function originalOf({ top, base, power }: Piece): Exact {
  const [c = base, b = base, a, ...higher] = coefficientsIn(base, 's');
  if (!a) {
    const factorial = evaluate(call('factorial', literal(power - 1)));
    const growth = exponential(multiply(negative(divide(c, b)), T));
    return divide(
      productOf([top, integerPower(T, BigInt(power - 1)), growth]),
      multiply(factorial, integerPower(b, BigInt(power))),
    );
  }
  const shift = negative(divide(b, add(a, a)));
  const square = subtract(divide(c, a), multiply(shift, shift));
  if (power > 1 || higher.length > 0 || signOf(square) <= 0) notCovered();
  const [rest = top, linear = exact(0)] = coefficientsIn(top, 's');
  const frequency = squareRoot(square);
  const angle = multiply(frequency, T);
  const ofSine = divide(add(rest, multiply(linear, shift)), frequency);
  return divide(
    multiply(
      exponential(multiply(shift, T)),
      add(multiply(linear, cosine(angle)), multiply(ofSine, sine(angle))),
    ),
    a,
  );
}

export const inverseTransform = defineOperation({
  name: 'inverseTransform',
  takes: [formulaIn('s')],
  solve([{ value }]) {
    const { whole, pieces } = decompose(value);
    return isZero(whole) ? scalarOf(sumOf(pieces.map(originalOf))) : notCovered();
  },
  check: ([{ plain }], result) => isTransformOf(plain, result.plain),
  answer: { mayBeFormula: true },
  wording: inNotation('ℒ⁻¹({0})'),
});
