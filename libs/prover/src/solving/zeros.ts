import {
  add,
  asRational,
  type Atom,
  atomsOf,
  commonFactors,
  cosine,
  divide,
  type Exact,
  exact,
  exponential,
  exponentOf,
  fail,
  fromFactors,
  fromPolynomial,
  integerPower,
  isComplex,
  isWhole,
  isZero,
  lcm,
  multiply,
  naturalLog,
  negative,
  type Polynomial,
  powersOf,
  productOf,
  rational,
  rationalExponentPower,
  signedNumerator,
  signOf,
  sine,
  spend,
  subtract,
  sumOf,
} from '@quaestio/math';
import { polynomialRoots, type RootSearch } from './polynomial-roots.js';

export interface ZeroSearch extends RootSearch {
  name: string;
  /** Told when the value may vanish on a whole interval, as |x| − x does. */
  onInterval: () => void;
}

/** Includes every isolated zero in `search.name`. Squaring may add others, so each must be tried. */
export function candidateZeros(value: Exact, search: ZeroSearch): Exact[] {
  spend(20);
  if (isZero(value)) {
    search.onInterval();
    return [];
  }
  const varies = (atom: Atom) => atom.variables.includes(search.name);
  const shared = commonFactors(value.numerator).filter(({ atom }) => varies(atom));
  if (shared.some(({ exponent }) => exponent.gt(1))) search.onRepeatedRoot?.();
  const fromShared = shared.flatMap(({ atom, exponent }) =>
    exponent.gt(0) ? whereAtomIs(atom, exact(0), search) : [],
  );
  const core = shared.reduce((sum, factor) => withoutFactor(sum, factor), value.numerator);
  return [...fromShared, ...zerosOfCore(core, atomsOf(core).filter(varies), search)];
}

function withoutFactor(
  sum: Polynomial,
  { atom, exponent: lowest }: ReturnType<typeof commonFactors>[number],
): Polynomial {
  const parts = powersOf(sum, atom).map(({ exponent, coefficient }) =>
    multiply(fromPolynomial(coefficient), fromFactors([{ atom, exponent: exponent.sub(lowest) }])),
  );
  return sumOf(parts).numerator;
}

function zerosOfCore(core: Polynomial, atoms: Atom[], search: ZeroSearch): Exact[] {
  const [only] = atoms;
  if (!only) return [];
  if (atoms.length === 1) return zerosInOneAtom(core, only, search);

  const real = { ...search, wantsComplex: () => false };
  const outermostFirst = [...atoms].sort((a, b) => b.key.length - a.key.length);
  const modulus = outermostFirst.find(({ name }) => name === 'abs');
  if (modulus?.argument) {
    const inside = modulus.argument;
    return [inside, negative(inside)].flatMap((signed) =>
      candidateZeros(withAtomAs(core, modulus, signed), real),
    );
  }
  if (atoms.every(({ kind }) => kind === 'exp')) return zerosOfExponentials(core, atoms, real);
  if (atoms.every(({ name }) => name === 'ln')) return zerosOfLogarithms(core, atoms, real);
  const rooted = outermostFirst.find((atom) =>
    core.some((term) => !isWhole(exponentOf(term, atom))),
  );
  return rooted && rooted.kind !== 'exp' ? zerosWithoutRoot(core, rooted, real) : notCovered();
}

const notCovered = () => fail('unsupported', 'this kind of equation is not covered');

/** A polynomial in one atom, or in a root of it: 4^x − 3·2^x + 2, or x − 5√x + 6. */
function zerosInOneAtom(core: Polynomial, atom: Atom, search: ZeroSearch): Exact[] {
  const powers = powersOf(core, atom);
  const degree = powers.reduce((common, { exponent }) => lcm(common, exponent.d), 1n);
  const highest = Number(powers.at(-1)?.exponent.mul(rational(degree)).n ?? 0);
  spend(highest ** 2);
  const coefficients = Array.from({ length: highest + 1 }, () => exact(0));
  for (const { exponent, coefficient } of powers) {
    coefficients[Number(exponent.mul(rational(degree)).n)] = fromPolynomial(coefficient);
  }
  const isPolynomial = atom.kind === 'symbol' && degree === 1n;
  const inner = isPolynomial ? search : { ...search, wantsComplex: () => false };
  return polynomialRoots(coefficients, inner).flatMap((root) =>
    whereAtomIs(atom, integerPower(root, degree), inner),
  );
}

function whereAtomIs({ kind, name, argument }: Atom, value: Exact, search: ZeroSearch): Exact[] {
  if (kind === 'symbol') return [value];
  if (!argument || isComplex(value)) return notCovered();
  const where = (inside: Exact) =>
    candidateZeros(subtract(argument, inside), { ...search, wantsComplex: () => false });
  if (kind === 'radical') return where(value);
  if (kind === 'exp') return signOf(value) > 0 ? where(naturalLog(value)) : [];
  if (name === 'ln') return where(exponential(value));
  // An angle outside the inverse function's range gives a candidate that fails when it is tried.
  if (name === 'asin' || name === 'acos') return where((name === 'asin' ? sine : cosine)(value));
  if (name === 'atan')
    return isZero(cosine(value)) ? [] : where(divide(sine(value), cosine(value)));
  return name === 'abs' ? [...where(value), ...where(negative(value))] : notCovered();
}

function withAtomAs(sum: Polynomial, atom: Atom, value: Exact): Exact {
  return sumOf(
    powersOf(sum, atom).map(({ exponent, coefficient }) => {
      if (!isWhole(exponent)) notCovered();
      return multiply(
        fromPolynomial(coefficient),
        exponent.n === 0n ? exact(1) : rationalExponentPower(value, exponent),
      );
    }),
  );
}

/** Isolates the terms under one root and raises both sides. */
function zerosWithoutRoot(core: Polynomial, atom: Atom, search: ZeroSearch): Exact[] {
  const rooted = core.filter((term) => !isWhole(exponentOf(term, atom)));
  const plain = fromPolynomial(core.filter((term) => !rooted.includes(term)));
  const [first, ...others] = rooted.map((term) => exponentOf(term, atom));
  if (!first || others.some((exponent) => !isWhole(exponent.sub(first)))) return notCovered();
  const raised = subtract(
    integerPower(plain, first.d),
    integerPower(negative(fromPolynomial(rooted)), first.d),
  );
  // If the raised sides are the same, the equation holds wherever their signs agree.
  return [
    ...candidateZeros(raised, search),
    ...(isZero(raised) ? candidateZeros(plain, search) : []),
  ];
}

/** a·2^x = b·3^(x²), by taking logarithms. */
function zerosOfExponentials(core: Polynomial, atoms: Atom[], search: ZeroSearch): Exact[] {
  const groups = new Map<string, { growth: Exact; scale: Exact }>();
  for (const term of core) {
    const varying = term.factors.filter(({ atom }) => atoms.some(({ key }) => key === atom.key));
    const growth = fromFactors(varying);
    const key = growth.numerator[0]?.key ?? '';
    groups.set(key, {
      growth,
      scale: add(groups.get(key)?.scale ?? exact(0), divide(fromPolynomial([term]), growth)),
    });
  }
  const [a, b, ...others] = groups.values();
  if (!a || !b || others.length > 0) return notCovered();
  const ratio = negative(divide(b.scale, a.scale));
  return signOf(ratio) > 0
    ? candidateZeros(subtract(naturalLog(divide(a.growth, b.growth)), naturalLog(ratio)), search)
    : [];
}

/** a·ln u + b·ln v = c, as a product of powers. */
function zerosOfLogarithms(core: Polynomial, atoms: Atom[], search: ZeroSearch): Exact[] {
  let rest = core;
  const logarithms = atoms.map((atom) => {
    const [constant, linear, ...higher] = powersOf(rest, atom);
    const term = linear ?? constant;
    if (!term?.exponent.equals(1) || higher.length > 0 || !atom.argument) return notCovered();
    rest = linear && constant ? constant.coefficient : [];
    return { inside: atom.argument, scale: fromPolynomial(term.coefficient) };
  });
  const unit = logarithms[0]?.scale ?? notCovered();
  if (atomsOf(unit.numerator).some((atom) => atom.variables.includes(search.name))) notCovered();
  const ratios = logarithms.map(({ scale }) => asRational(divide(scale, unit)) ?? notCovered());
  const degree = rational(ratios.reduce((common, { d }) => lcm(common, d), 1n));
  const powers = logarithms.map(({ inside }, index) =>
    integerPower(inside, signedNumerator(degree.mul(ratios[index] ?? 0))),
  );
  const target = exponential(multiply(exact(degree), negative(divide(fromPolynomial(rest), unit))));
  return candidateZeros(subtract(productOf(powers), target), search);
}
