// Where no unknown can be isolated, an equation that follows from the others may let one be.

import {
  asFraction,
  asTerm,
  atomsIn,
  call,
  divide,
  evaluate,
  type Exact,
  exact,
  fromPolynomial,
  isConstant,
  isNegative,
  isUnity,
  isZero,
  multiply,
  naturalLog,
  negative,
  subtract,
  toExpression,
  variablesOf,
} from '@quaestio/math';
import { coefficientsIn, isPolynomial } from './polynomials.js';

const MAX_RESULTANT_SIZE = 6;

/** The terms of a sum in which a letter occurs. */
const partIn = (gap: Exact, name: string) =>
  fromPolynomial(
    gap.numerator.filter(({ factors }) =>
      factors.some(({ atom }) => atom.variables.includes(name)),
    ),
  );

/** 2^(x + y) = 8 says that x + y = 3. */
function byLogarithms(gap: Exact): Exact | undefined {
  const [first, second, ...others] = gap.numerator.map((term) => fromPolynomial([term]));
  const isExponential = atomsIn(gap).every(
    ({ kind, variables }) => kind === 'exp' || variables.length === 0,
  );
  if (!first || !second || others.length > 0 || !isExponential) return undefined;
  const ratio = asTerm(negative(divide(first, second)));
  return ratio && !isNegative(ratio.coefficient) ? naturalLog(fromPolynomial([ratio])) : undefined;
}

/** From x² + y² = 25 and x² − y² = 7, a multiple of one takes a letter out of the other. */
function byAdding(first: Exact, second: Exact, name: string): Exact | undefined {
  const [own, other] = [partIn(first, name), partIn(second, name)];
  if (
    isZero(own) ||
    isZero(other) ||
    ![first, second].every(({ denominator }) => isUnity(denominator))
  )
    return undefined;
  const scale = divide(own, other);
  return isConstant(scale) ? subtract(first, multiply(scale, second)) : undefined;
}

/** Two polynomials in a letter share a root only where the determinant of their shifted coefficients is 0. */
function byResultant(first: Exact, second: Exact, name: string): Exact | undefined {
  const [p, q] = [first, second].map((gap) => asFraction(gap).top);
  if (!p || !q || !isPolynomial(p) || !isPolynomial(q)) return undefined;
  const [own, other] = [coefficientsIn(p, name), coefficientsIn(q, name)];
  const size = own.length + other.length - 2;
  if (own.length < 2 || other.length < 2 || size > MAX_RESULTANT_SIZE) return undefined;
  const rowsOf = (coefficients: Exact[], count: number) =>
    Array.from({ length: count }, (_, shift) =>
      Array.from({ length: size }, (_, column) =>
        toExpression(coefficients[column - shift] ?? exact(0)),
      ),
    );
  const rows = [...rowsOf(own, other.length - 1), ...rowsOf(other, own.length - 1)];
  return evaluate(call('det', { kind: 'matrix', rows }));
}

/** Something that is 0 wherever all the gaps are, and that is linear or has fewer unknowns. */
export function consequenceOf(gaps: readonly Exact[]): Exact | undefined {
  const linear = gaps.map(byLogarithms).find((gap) => gap && isPolynomial(gap) && !isZero(gap));
  const [first, second, ...others] = gaps;
  const names = [...new Set(gaps.flatMap(variablesOf))];
  if (linear || !first || !second || others.length > 0 || names.length !== 2) return linear;
  for (const eliminate of [byAdding, byResultant]) {
    for (const name of names.toReversed()) {
      const found = eliminate(first, second, name);
      if (found && !isZero(found)) return found;
    }
  }
  return undefined;
}
