import {
  atomsIn,
  commonFactors,
  degreeOf,
  divide,
  divideExactly,
  divisors,
  type Exact,
  exact,
  fail,
  fromAtom,
  fromFactors,
  fromPolynomial,
  fromUnivariate,
  integerPower,
  isConstant,
  isUnity,
  isWhole,
  itemAt,
  longDivision,
  magnitude,
  multiply,
  primitivePart,
  productOf,
  type Rational,
  rational,
  rationalRoots,
  signedContent,
  signedNumerator,
  slicesIn,
  spend,
  squareFreePart,
  sumOf,
  type Univariate,
  valueAt,
  variable,
  variablesOf,
} from '@quaestio/math';
import { coefficientsIn } from './polynomials.js';

export interface Factorization {
  content: Rational;
  /** Irreducible over the rationals, primitive, and repeated as often as they divide. */
  factors: Exact[];
}

const notCovered = () => fail('unsupported', 'factoring this polynomial completely is not covered');

export function factorPolynomial(value: Exact): Factorization {
  const hasPlainExponents = value.numerator.every((term) =>
    term.factors.every(({ exponent }) => isWhole(exponent) && exponent.gt(0)),
  );
  if (
    !isUnity(value.denominator) ||
    !hasPlainExponents ||
    atomsIn(value).some(({ kind }) => kind !== 'symbol')
  )
    notCovered();
  const content = signedContent(value.numerator);
  const shared = commonFactors(value.numerator);
  const letters = shared.flatMap(({ atom, exponent }) => {
    spend(exponent.valueOf());
    return Array<Exact>(exponent.valueOf()).fill(fromAtom(atom));
  });
  return {
    content,
    factors: [...letters, ...split(divide(value, multiply(exact(content), fromFactors(shared))))],
  };
}

function split(value: Exact): Exact[] {
  if (isConstant(value)) return [];
  for (const candidate of candidateFactors(value)) {
    const factor = divide(candidate, exact(signedContent(candidate.numerator)));
    const quotient = divideExactly(value.numerator, factor.numerator);
    if (quotient) return [factor, ...split(fromPolynomial(quotient))];
  }
  return [value];
}

/** Irreducible polynomials, among which is a factor of `value` unless it is irreducible itself. */
function candidateFactors(value: Exact): Exact[] {
  const atoms = atomsIn(value);
  const first = itemAt(atoms, 0);
  if (atoms.length === 1) {
    return irreducibleFactors(itemAt(slicesIn(value.numerator, first) ?? notCovered(), 0)).map(
      (part) => fromPolynomial(fromUnivariate(part, first)),
    );
  }
  // A factor of a·x + b that is free of x divides a.
  const linear = variablesOf(value)
    .map((name) => coefficientsIn(value, name))
    .find((parts) => parts.length === 2);
  if (linear) return factorPolynomial(itemAt(linear, 1)).factors;

  const degrees = value.numerator.map(({ factors }) =>
    factors.reduce((total, { exponent }) => total + exponent.valueOf(), 0),
  );
  if (atoms.length === 2 && new Set(degrees).size === 1)
    return homogeneousFactors(value, first.name, itemAt(atoms, 1).name);
  return atoms.length === 2 ? factorsInOneProduct(value) : notCovered();
}

/** x²y² − 9 factors as t² − 9 does. */
function factorsInOneProduct(value: Exact): Exact[] {
  const product = productOf(atomsIn(value).map((atom) => fromAtom(atom)));
  const isBalanced = value.numerator.every(
    ({ factors: [a, b] }) => !a || b?.exponent.equals(a.exponent),
  );
  if (!isBalanced) notCovered();
  const inProduct = coefficientsIn(value, itemAt(variablesOf(value), 0)).map(
    (part) => part.numerator[0]?.coefficient ?? rational(0),
  );
  return irreducibleFactors(inProduct).map((part) =>
    sumOf(
      part.map((coefficient, power) =>
        multiply(exact(coefficient), integerPower(product, BigInt(power))),
      ),
    ),
  );
}

/** x² − y² factors as t² − 1 does. */
function homogeneousFactors(value: Exact, x: string, y: string): Exact[] {
  const inX = coefficientsIn(value, x).map((part) => part.numerator[0]?.coefficient ?? rational(0));
  return irreducibleFactors(inX).map((part) =>
    sumOf(
      part.map((coefficient, power) =>
        multiply(
          exact(coefficient),
          multiply(
            integerPower(variable(x), BigInt(power)),
            integerPower(variable(y), BigInt(degreeOf(part) - power)),
          ),
        ),
      ),
    ),
  );
}

function irreducibleFactors(polynomial: Univariate): Univariate[] {
  const simple = squareFreePart(polynomial);
  const linear = rationalRoots(simple)
    .sort((a, b) => b.compare(a))
    .map((root) => [root.neg(), rational(1)]);
  const rest = primitivePart(
    linear.reduce((left, factor) => longDivision(left, factor).quotient, simple),
  );
  return [...linear, ...withoutLinearFactors(rest)];
}

/** With no linear factor, a cubic is irreducible, and so is a quartic or quintic with no quadratic one. */
function withoutLinearFactors(polynomial: Univariate): Univariate[] {
  const degree = degreeOf(polynomial);
  if (degree <= 3) return degree > 0 ? [polynomial] : [];
  const quadratic = quadraticFactor(polynomial);
  if (quadratic)
    return [
      quadratic,
      ...withoutLinearFactors(primitivePart(longDivision(polynomial, quadratic).quotient)),
    ];
  return degree <= 5 ? [polynomial] : notCovered();
}

/** Kronecker's method: a factor's first and last coefficients, and its value at 1, divide the polynomial's. */
function quadraticFactor(polynomial: Univariate): Univariate | undefined {
  const divisorsOf = (value: Rational) => divisors(magnitude(signedNumerator(value)));
  const signed = (value: Rational) => divisorsOf(value).flatMap((divisor) => [divisor, -divisor]);
  const [constants, totals] = [
    signed(itemAt(polynomial, 0)),
    signed(valueAt(polynomial, rational(1))),
  ];
  for (const a of divisorsOf(itemAt(polynomial, -1))) {
    for (const c of constants) {
      const candidates = totals.map((total) => [c, total - a - c, a].map((part) => rational(part)));
      const found = candidates.find(
        (candidate) => longDivision(polynomial, candidate).remainder.length === 0,
      );
      if (found) return found;
    }
  }
  return undefined;
}
