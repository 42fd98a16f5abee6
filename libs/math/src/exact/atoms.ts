import type { Atom, Exact, Polynomial } from './normal-form.js';
import {
  atomsOf,
  constantPolynomial,
  multiplyPolynomials,
  polynomialKey,
  UNITY,
} from './polynomial.js';
import { ONE, rational } from './rational.js';

const fixed = (kind: Atom['kind'], name: string, isNonNegative: boolean): Atom => ({
  kind,
  key: `${kind}:${name}`,
  name,
  isNonNegative,
  variables: [],
});

export const PI_ATOM = fixed('pi', 'pi', true);

export const IMAGINARY_ATOM: Atom = {
  ...fixed('imaginary', 'i', false),
  cycle: { period: rational(2), value: constantPolynomial(rational(-1)) },
};

export const unitAtom = (name: string): Atom => fixed('unit', name, true);

export function symbolAtom(name: string, isNonNegative = false): Atom {
  return { ...fixed('symbol', name, isNonNegative), variables: [name] };
}

function wrapping(kind: Atom['kind'], name: string, argument: Exact, isNonNegative: boolean): Atom {
  const { numerator, denominator } = argument;
  return {
    kind,
    key: `${name}(${polynomialKey(numerator)}|${polynomialKey(denominator)})`,
    name,
    argument,
    isNonNegative,
    variables: [...new Set(atomsOf([...numerator, ...denominator]).flatMap((a) => a.variables))],
  };
}

/** Stands for `base`, to be raised to an exponent between 0 and 1. */
export function radicalAtom(base: Polynomial, isNonNegative: boolean): Atom {
  const argument = { numerator: base, denominator: UNITY };
  return {
    ...wrapping('radical', '√', argument, isNonNegative),
    cycle: { period: ONE, value: base },
  };
}

export function absoluteAtom(inside: Polynomial): Atom {
  return {
    ...wrapping('function', 'abs', { numerator: inside, denominator: UNITY }, true),
    cycle: { period: rational(2), value: multiplyPolynomials(inside, inside) },
  };
}

export const exponentialAtom = (exponent: Exact): Atom => wrapping('exp', 'exp', exponent, true);

export function functionAtom(name: string, argument: Exact, isNonNegative = false): Atom {
  return wrapping('function', name, argument, isNonNegative);
}
