import {
  asFraction,
  binary,
  call,
  type Exact,
  exact,
  type Expr,
  fromAtom,
  isEqual,
  isNegative,
  itemAt,
  lcm,
  literal,
  multiply,
  negate,
  productOf,
  rational,
  type Term,
  toExpression,
  toSingleFraction,
} from '@quaestio/math';

export const rootOf = (radicand: Expr, index: bigint): Expr =>
  index === 2n ? call('sqrt', radicand) : call('root', radicand, literal(index));

/** The least index of one root that can hold all the factors. */
export const indexOf = ({ factors }: Term): bigint =>
  factors.reduce((common, { exponent }) => lcm(common, exponent.d), 1n);

/** x^(7/2) as x³·√x, with one root to a term and none in a denominator. */
export function inRadicals({ numerator }: Exact): Expr {
  const degreeOfTerm = ({ factors }: Term) =>
    factors.reduce(
      (sum, { atom, exponent }) => sum + atom.variables.length * exponent.valueOf(),
      0,
    );
  const ordered = numerator.toSorted((a, b) => degreeOfTerm(b) - degreeOfTerm(a));
  const terms = ordered.map((term) => ({
    sign: isNegative(term.coefficient) ? ('-' as const) : ('+' as const),
    size: termInRadicals(term),
  }));
  const { sign, size } = itemAt(terms, 0);
  return terms
    .slice(1)
    .reduce((sum, next) => binary(sum, next.sign, next.size), sign === '-' ? negate(size) : size);
}

function termInRadicals(term: Term): Expr {
  const { coefficient, factors } = term;
  const index = indexOf(term);
  const outside = factors.map(({ atom, exponent }) => fromAtom(atom, exponent.floor()));
  const inside = factors.map(({ atom, exponent }) =>
    fromAtom(atom, exponent.sub(exponent.floor()).mul(rational(index))),
  );
  if (index === 1n) return toSingleFraction(productOf([exact(coefficient.abs()), ...outside]));
  const root = rootOf(toExpression(productOf(inside)), index);
  const { top, bottom } = asFraction(productOf([exact(coefficient.n), ...outside]));
  const above = isEqual(top, exact(1)) ? root : binary(toExpression(top), '*', root);
  const below = multiply(bottom, exact(coefficient.d));
  return isEqual(below, exact(1)) ? above : binary(above, '/', toExpression(below));
}
