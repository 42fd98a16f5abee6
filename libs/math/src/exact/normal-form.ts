// The shape of an exact value. It is recursive: an atom such as sin(x) holds a value of its own.
import type { Rational } from './rational.js';

/**
 * An exact value in normal form: rationals, surds, complex numbers and formulas alike. Two values
 * whose difference has no terms are equal. The converse holds only for some atoms: see `compare`.
 */
export interface Exact {
  numerator: Polynomial;
  /** 1 unless it is a sum: a single term moves up with negative exponents. */
  denominator: Polynomial;
}

/** A sum of unlike terms, sorted by key. Exponents may be negative or fractional. Zero has none. */
export type Polynomial = readonly Term[];

export interface Term {
  coefficient: Rational;
  /** Sorted by atom, with no zero exponent. */
  factors: readonly Factor[];
  /** The same for like terms. */
  key: string;
}

export interface Factor {
  atom: Atom;
  exponent: Rational;
}

/** What a polynomial treats as indivisible: a variable, π, √2, sin(x). */
export interface Atom {
  kind: 'symbol' | 'unit' | 'pi' | 'imaginary' | 'radical' | 'exp' | 'function';
  /** The same for the same atom. */
  key: string;
  /** The symbol's, unit's or function's name. */
  name: string;
  /** What is under the root, in the exponent or inside the function. */
  argument?: Exact;
  isNonNegative: boolean;
  variables: readonly string[];
  /** The atom to the power `period` is `value`, so its exponents stay from 0 up to `period`. */
  cycle?: { period: Rational; value: Polynomial };
}
