import {
  add,
  asRational,
  complexSquareRoot,
  countRealRoots,
  degreeOf,
  divide,
  type Exact,
  exact,
  fail,
  gcd,
  isComplex,
  isZero,
  longDivision,
  multiply,
  negative,
  rational,
  rationalExponentPower,
  rationalRoots,
  signOf,
  squareFreePart,
  subtract,
  type Univariate,
} from '@quaestio/math';

export interface RootSearch {
  /** Asked only when there are roots that are not real. */
  wantsComplex: () => boolean;
  /** Told when some root is a multiple one. */
  onRepeatedRoot?: () => void;
}

const notCovered = () =>
  fail('unsupported', 'the equation has roots with no exact form that is covered');

/** Every distinct root of a polynomial, given its coefficients from the constant up. */
export function polynomialRoots(coefficients: readonly Exact[], search: RootSearch): Exact[] {
  const rationals = coefficients.flatMap((coefficient) => asRational(coefficient) ?? []);
  if (coefficients.length <= 2 || rationals.length < coefficients.length)
    return rootsByFormula(coefficients, search);

  const simple = squareFreePart(rationals);
  if (simple.length < rationals.length) search.onRepeatedRoot?.();
  const roots =
    degreeOf(simple) > 2
      ? rootsByDeflation(simple, search)
      : rootsByFormula(
          simple.map((part) => exact(part)),
          search,
        );
  if (roots.filter((root) => !isComplex(root)).length !== countRealRoots(simple)) {
    fail('unsupported', "Sturm's theorem counts other real roots than were found");
  }
  return roots;
}

function rootsByDeflation(polynomial: Univariate, search: RootSearch): Exact[] {
  const found = rationalRoots(polynomial);
  const rest = found.reduce(
    (left, root) => longDivision(left, [root.neg(), rational(1)]).quotient,
    polynomial,
  );
  const hasNoneWanted = degreeOf(rest) > 2 && countRealRoots(rest) === 0 && !search.wantsComplex();
  const others = hasNoneWanted
    ? []
    : rootsByFormula(
        rest.map((part) => exact(part)),
        search,
      );
  return [...found.map((root) => exact(root)), ...others];
}

function rootsByFormula(coefficients: readonly Exact[], search: RootSearch): Exact[] {
  const [c, b, a] = coefficients;
  if (!c || !b) return [];
  if (!a) return [negative(divide(c, b))];
  if (coefficients.length > 3) return rootsInAPower(coefficients, search);

  const discriminant = subtract(multiply(b, b), multiply(exact(4), multiply(a, c)));
  const over2a = (value: Exact) => divide(subtract(value, b), add(a, a));
  if (isZero(discriminant)) {
    search.onRepeatedRoot?.();
    return [over2a(discriminant)];
  }
  if (isComplex(discriminant) || isComplex(a) || isComplex(b)) notCovered();
  if (signOf(discriminant) < 0 && !search.wantsComplex()) return [];
  const root = complexSquareRoot(discriminant);
  return [over2a(negative(root)), over2a(root)];
}

/** x⁴ − 5x² + 6 is a quadratic in x², and x³ − 2 is linear in x³. */
function rootsInAPower(coefficients: readonly Exact[], search: RootSearch): Exact[] {
  const stride = coefficients.reduce(
    (common, part, power) => (isZero(part) ? common : gcd(common, BigInt(power))),
    0n,
  );
  if (stride < 2n || (stride > 2n && search.wantsComplex())) notCovered();
  const powers = polynomialRoots(
    coefficients.filter((_, power) => BigInt(power) % stride === 0n),
    search,
  );
  return powers.flatMap((value) => {
    if (isComplex(value)) return notCovered();
    if (stride % 2n === 1n) return [rationalExponentPower(value, rational(1n, stride))];
    if (signOf(value) < 0 && !search.wantsComplex()) return [];
    const root =
      stride === 2n ? complexSquareRoot(value) : rationalExponentPower(value, rational(1n, stride));
    return [negative(root), root];
  });
}
