import type { Comparator, ConstantName } from '../notation/expression.js';

/** The signs of one medium. Where brackets and signs go is the same in all, and is decided by `display`. */
export interface Marks {
  /** Fractions and exponents are set apart by their layout, so their parts need no brackets. */
  isStacked: boolean;
  times: string;
  dividedBy: string;
  plusOrMinus: string;
  constants: Record<ConstantName, string>;
  comparators: Record<Comparator, string>;
  number(digits: string): string;
  name(name: string): string;
  unit(name: string): string;
  functionName(name: string): string;
  /** What stands between two factors that need no sign. */
  gap(left: string, right: string): string;
  bracketed(inside: string, brackets?: string): string;
  fraction(top: string, bottom: string): string;
  mixed(whole: string, fraction: string): string;
  power(base: string, exponent: string): string;
  root(radicand: string, index?: string): string;
  subscript(base: string, index: string): string;
  postfix(operand: string, sign: '!' | '%' | '°'): string;
  derivative(letter: string): string;
  integral(integrand: string, letter: string, bounds: string[]): string;
  matrix(rows: string[][], separator: string, brackets: string): string;
}
