// Where a polynomial in sines and cosines vanishes.

import {
  absolute,
  add,
  asFraction,
  asRational,
  type Atom,
  atomsIn,
  atomsOf,
  commonFactors,
  divide,
  type Exact,
  exact,
  exponentOf,
  fail,
  fromAtom,
  fromFactors,
  fromPolynomial,
  integerPower,
  inverseTrigonometric,
  isConstant,
  isEqual,
  isWhole,
  isZero,
  itemAt,
  multiply,
  negative,
  order,
  PI,
  type Polynomial,
  powersOf,
  productOf,
  signOf,
  spend,
  squareRoot,
  subtract,
  sumOf,
  unless,
  variable,
  withAnglesOpened,
} from '@quaestio/math';
import { polynomialRoots } from '../../solving/polynomial-roots.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import {
  directionOf,
  FULL_TURN,
  inDegrees,
  isWave,
  linearAngle,
  QUARTER_TURN,
  withProductsAsSums,
} from './waves.js';

/** The values `start + k·period`, for every whole k. */
export interface Family {
  start: Exact;
  period: Exact;
}

type Strategy = (sum: Polynomial, waves: Atom[], name: string) => Family[] | undefined;

const REAL_ROOTS = { wantsComplex: () => false };

/** Includes every zero. Squaring may add others, so each must be tried. */
export function candidateFamilies(value: Exact, name: string): Family[] {
  const { top } = asFraction(value);
  if (atomsIn(top).some((atom) => atom.variables.length > 0 && !isWave(atom)))
    fail('unsupported', 'the unknown stands both inside and outside a trigonometric function');
  const forms = [
    () => top,
    () => withProductsAsSums(top),
    () => withAnglesOpened(top, 'cos'),
    () => withAnglesOpened(top, 'sin'),
  ];
  for (const strategies of [[inOneWave, asEqualWaves, inTangent, asOneShiftedWave], [bySquaring]]) {
    for (const form of forms) {
      const families = unless(['unsupported'], () => familiesBy(strategies, form(), name));
      if (families) return families;
    }
  }
  return fail('unsupported', 'this trigonometric equation is not covered');
}

function familiesBy(strategies: Strategy[], value: Exact, name: string): Family[] | undefined {
  if (isZero(value)) fail('undefined', 'the equation is an identity');
  const shared = commonFactors(value.numerator).filter(({ atom }) => isWave(atom));
  const core = divide(value, fromFactors(shared)).numerator;
  const waves = atomsOf(core).filter(isWave);
  const ofShared = shared.flatMap(({ atom }) => whereWaveIs(atom, exact(0), name));
  if (waves.length === 0) return ofShared;
  for (const strategy of strategies) {
    const families = strategy(core, waves, name);
    if (families) return [...ofShared, ...families];
  }
  return undefined;
}

const angleOf = ({ argument }: Atom) => argument ?? exact(0);

/** Where `angle` is one of the targets, give or take whole periods. */
function whereAngleIs(angle: Exact, targets: Exact[], period: Exact, name: string): Family[] {
  const { slope, offset } = linearAngle(angle, name);
  return targets.map((target) => ({
    start: divide(subtract(target, offset), slope),
    period: absolute(divide(period, slope)),
  }));
}

function whereRatioIs(ratio: string, angle: Exact, value: Exact, name: string): Family[] {
  if (ratio !== 'tan' && order(absolute(value), exact(1)) > 0) return [];
  const inverse = ratio === 'sin' ? 'asin' : ratio === 'cos' ? 'acos' : 'atan';
  const acute = inverseTrigonometric(inverse, absolute(value));
  const isBelowZero = signOf(value) < 0;
  if (ratio === 'tan')
    return whereAngleIs(angle, [isBelowZero ? negative(acute) : acute], PI, name);
  const other = ratio === 'sin' ? subtract(PI, acute) : negative(acute);
  const targets = [acute, other].map((target) => (isBelowZero ? add(target, PI) : target));
  return whereAngleIs(angle, targets, FULL_TURN, name);
}

const whereWaveIs = (wave: Atom, value: Exact, name: string) =>
  whereRatioIs(wave.name, angleOf(wave), value, name);

/** The coefficient of each power of a wave, from the lowest. */
function coefficientsOf(sum: Polynomial, wave: Atom): Exact[] {
  const coefficients: Exact[] = [];
  for (const { exponent, coefficient } of powersOf(sum, wave)) {
    if (!isWhole(exponent)) fail('unsupported', 'a root of a sine or cosine is not covered');
    spend(exponent.valueOf() ** 2);
    coefficients[exponent.valueOf()] = fromPolynomial(coefficient);
  }
  return Array.from(coefficients, (part: Exact | undefined) => part ?? exact(0));
}

const inOneWave: Strategy = (sum, [wave, other], name) =>
  wave && !other
    ? polynomialRoots(coefficientsOf(sum, wave), REAL_ROOTS).flatMap((root) =>
        whereWaveIs(wave, root, name),
      )
    : undefined;

/** The a, b and c of a·u + b·v + c, if the sum has that shape. */
function linearIn(sum: Polynomial, u: Atom, v: Atom): [Exact, Exact, Exact] | undefined {
  const [rest, a, ...higher] = coefficientsOf(sum, u);
  const [c, b, ...more] = rest ? coefficientsOf(rest.numerator, v) : [];
  return a && b && c && isConstant(a) && higher.length + more.length === 0 ? [a, b, c] : undefined;
}

/** cos A = cos B where A = ±B, and a sine or a minus sign only shifts an angle. */
const asEqualWaves: Strategy = (sum, [u, v, third], name) => {
  const [a, b, c] = (u && v && !third && linearIn(sum, u, v)) || [];
  if (!u || !v || !a || !b || !c || !isZero(c) || !isEqual(absolute(a), absolute(b)))
    return undefined;
  const asCosine = (wave: Atom) =>
    wave.name === 'sin' ? subtract(angleOf(wave), QUARTER_TURN) : angleOf(wave);
  const [first, second] = [asCosine(u), isEqual(a, b) ? add(asCosine(v), PI) : asCosine(v)];
  const angles = [add(first, second), subtract(first, second)];
  if (angles.some(isConstant)) return undefined;
  return angles.flatMap((angle) => whereAngleIs(angle, [exact(0)], FULL_TURN, name));
};

function sineAndCosine(waves: Atom[]): [sin: Atom, cos: Atom] | undefined {
  const [sin, cos] = ['sin', 'cos'].map((ratio) => waves.find(({ name }) => name === ratio));
  return sin && cos && waves.length === 2 && isEqual(angleOf(sin), angleOf(cos))
    ? [sin, cos]
    : undefined;
}

/** Terms whose degrees differ by even numbers are levelled by sin² + cos² = 1, and divided by a power of the cosine. */
const inTangent: Strategy = (sum, waves, name) => {
  const [sin, cos] = sineAndCosine(waves) ?? [];
  if (!sin || !cos) return undefined;
  const degrees = sum.map((term) => exponentOf(term, sin).add(exponentOf(term, cos)).valueOf());
  const highest = Math.max(...degrees);
  if (degrees.some((degree) => (highest - degree) % 2 !== 0)) return undefined;
  const tangent = variable('tan');
  const secantSquared = add(exact(1), multiply(tangent, tangent));
  const terms = sum.map((term, index) =>
    productOf([
      divide(fromPolynomial([term]), fromFactors(term.factors.filter(({ atom }) => isWave(atom)))),
      integerPower(tangent, exponentOf(term, sin).n),
      integerPower(secantSquared, BigInt((highest - itemAt(degrees, index)) / 2)),
    ]),
  );
  if (isZero(sumOf(terms))) return undefined;
  const roots = polynomialRoots(coefficientsIn(sumOf(terms), 'tan'), REAL_ROOTS);
  return [
    ...roots.flatMap((root) => whereRatioIs('tan', angleOf(sin), root, name)),
    ...whereWaveIs(cos, exact(0), name),
  ];
};

/** a·sin u + b·cos u is R·sin(u + φ). */
const asOneShiftedWave: Strategy = (sum, waves, name) => {
  const [sin, cos] = sineAndCosine(waves) ?? [];
  const [a, b, c] = (sin && cos && linearIn(sum, sin, cos)) ?? [];
  if (!sin || !a || !b || !c) return undefined;
  const phase = directionOf(a, b);
  if (!asRational(inDegrees(phase))) return undefined;
  const amplitude = squareRoot(add(multiply(a, a), multiply(b, b)));
  return whereRatioIs('sin', add(angleOf(sin), phase), negative(divide(c, amplitude)), name);
};

/** P + Q·cos u = 0 leads to P² = Q²·(1 − sin² u), and likewise with the two swapped. */
const bySquaring: Strategy = (sum, waves, name) => {
  const pair = sineAndCosine(waves);
  const linear = pair?.find((wave) => coefficientsOf(sum, wave).length === 2);
  const kept = pair?.find((wave) => wave !== linear);
  const [p, q] = linear ? coefficientsOf(sum, linear) : [];
  if (!kept || !p || !q) return undefined;
  const square = (value: Exact) => multiply(value, value);
  const squared = subtract(
    square(p),
    multiply(square(q), subtract(exact(1), square(fromAtom(kept)))),
  );
  return familiesBy([inOneWave], squared, name);
};
