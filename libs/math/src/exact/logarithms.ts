import { fail } from '../math-error.js';
import { exponentialAtom, functionAtom } from './atoms.js';
import {
  add,
  asRational,
  asTerm,
  divide,
  exact,
  fromAtom,
  fromPolynomial,
  isComplex,
  isConstant,
  multiply,
  productOf,
  requirePlainReal,
  subtract,
  sumOf,
} from './exact.js';
import { factorize } from './integers.js';
import type { Exact, Factor, Term } from './normal-form.js';
import { isUnity } from './polynomial.js';
import { conjugate, IMAGINARY, rationalExponentPower } from './powers.js';
import { isNegative, isOne, ONE } from './rational.js';
import { signOf } from './sign.js';
import { cosine, sine } from './trigonometry.js';

export const EULER = fromAtom(exponentialAtom(exact(1)));

/** Logarithms of numbers split into those of primes, so that log₄ 8 comes out as 3/2. */
export function naturalLog(value: Exact): Exact {
  requirePlainReal(value, 'logarithm');
  if (isConstant(value) && signOf(value) <= 0) {
    fail('undefined', 'only a positive number has a logarithm');
  }
  const term = asTerm(value);
  if (!term || !splitsIntoPositives(term)) return fromAtom(functionAtom('ln', value));
  const { coefficient, factors } = term;
  const rationalPart = subtract(integerLog(coefficient.n), integerLog(coefficient.d));
  return sumOf([rationalPart, ...factors.map(factorLog)]);
}

/** ln(2x³) is ln 2 + 3 ln x wherever it is defined, but ln(x²) and ln(xy) do not split. */
function splitsIntoPositives({ coefficient, factors }: Term): boolean {
  const signed = factors.filter(({ atom }) => !atom.isNonNegative);
  return (
    !isNegative(coefficient) &&
    signed.length <= 1 &&
    signed.every(({ exponent }) => exponent.n % 2n === 1n)
  );
}

function integerLog(whole: bigint): Exact {
  return sumOf(
    factorize(whole).map(([prime, times]) =>
      multiply(exact(times), fromAtom(functionAtom('ln', exact(prime), true))),
    ),
  );
}

function factorLog({ atom, exponent }: Factor): Exact {
  const { kind, argument } = atom;
  if (kind === 'exp' && argument) return multiply(exact(exponent), argument);
  if (kind === 'radical' && argument) return multiply(exact(exponent), naturalLog(argument));
  return multiply(exact(exponent), fromAtom(functionAtom('ln', fromAtom(atom))));
}

export const logarithm = (value: Exact, base: Exact): Exact =>
  divide(naturalLog(value), naturalLog(base));

export function exponential(value: Exact): Exact {
  if (isComplex(value) && isConstant(value)) {
    const real = divide(add(value, conjugate(value)), exact(2));
    const angle = divide(subtract(value, real), IMAGINARY);
    return multiply(exponential(real), add(cosine(angle), multiply(IMAGINARY, sine(angle))));
  }
  requirePlainReal(value, 'exponent');
  if (!isUnity(value.denominator)) return fromAtom(exponentialAtom(value));
  return productOf(
    value.numerator.map((term) => {
      const [only, ...others] = term.factors;
      const isLogarithm = only?.atom.name === 'ln' && isOne(only.exponent) && others.length === 0;
      if (isLogarithm && only.atom.argument) {
        return rationalExponentPower(only.atom.argument, term.coefficient);
      }
      return fromAtom(
        exponentialAtom(fromPolynomial([{ ...term, coefficient: ONE }])),
        term.coefficient,
      );
    }),
  );
}

export function power(base: Exact, exponent: Exact): Exact {
  const fraction = asRational(exponent);
  if (fraction) return rationalExponentPower(base, fraction);
  const term = asTerm(base);
  const isPositive = isConstant(base)
    ? signOf(base) > 0
    : term && !isNegative(term.coefficient) && term.factors.every(({ atom }) => atom.isNonNegative);
  if (!isPositive) fail('unsupported', 'a variable power needs a base known to be positive');
  return exponential(multiply(exponent, naturalLog(base)));
}
