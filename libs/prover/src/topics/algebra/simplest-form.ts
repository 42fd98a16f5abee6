import {
  asFraction,
  type Atom,
  atomsIn,
  atomsOf,
  binary,
  call,
  contains,
  divide,
  divideExactly,
  type Exact,
  exact,
  type Expr,
  fail,
  fromAtom,
  fromPolynomial,
  isCall,
  isEqual,
  isNegative,
  isUnity,
  isWhole,
  itemAt,
  lcm,
  literal,
  multiply,
  negate,
  print,
  productOf,
  rational,
  type Term,
  toExpression,
  toSingleFraction,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { applies } from '../../core/operation.js';
import { factorPolynomial } from '../../solving/factoring.js';
import { isPolynomial } from '../../solving/polynomials.js';
import { isRealNumber } from '../../solving/realness.js';

const mayBeSimpler = () => fail('unsupported', 'a simpler form may exist');
const isRoot = (node: Expr) => isCall(node, 'sqrt', 'root');

/** A formula as a book would leave it, or a refusal where it is not known to be as simple as it can be. */
export function simplestFormOf(value: Exact, stated: Expr, { facts }: Context): Expr {
  const varying = atomsIn(value).filter(({ variables }) => variables.length > 0);
  const hasNewBars =
    varying.some(({ name }) => name === 'abs') && !contains(stated, (node) => isCall(node, 'abs'));
  // Books often take the letters under a root to be positive without saying so.
  if (hasNewBars && !facts.some((fact) => applies(fact, isRealNumber)))
    fail('unsupported', 'the letters may be meant to be positive or not');
  const others = varying.filter(({ kind, name }) => kind !== 'symbol' && name !== 'abs');
  if (others.length > 0 && (value.numerator.length > 1 || !isUnity(value.denominator)))
    mayBeSimpler();
  // sin x/cos x is tan x, and 2 sin x cos x is sin 2x.
  const isTrigonometricAtom = ({ name }: Atom) => name === 'sin' || name === 'cos';
  const dividesByOne = value.numerator.some(({ factors }) =>
    factors.some(({ atom, exponent }) => isTrigonometricAtom(atom) && exponent.lt(0)),
  );
  if (dividesByOne || others.filter(isTrigonometricAtom).length > 1) mayBeSimpler();
  if (others.some((atom) => atom.kind === 'radical' && !isSquareFree(atom))) mayBeSimpler();

  const hasRootOfLetter = (term: Term) =>
    term.factors.some(({ atom, exponent }) => atom.kind === 'symbol' && !isWhole(exponent));
  if ([...value.numerator, ...value.denominator].some(hasRootOfLetter)) {
    if (!isUnity(value.denominator) || others.length > 0) mayBeSimpler();
    return contains(stated, isRoot) ? inRadicals(value) : toExpression(value);
  }
  if (isPolynomial(value)) return toExpression(value);
  const cancelled = inLowestTerms(value);
  return isPolynomial(cancelled) ? toExpression(cancelled) : toSingleFraction(cancelled);
}

/** Nothing can be taken out from under this root. */
function isSquareFree({ argument }: Atom): boolean {
  if (!argument || !isPolynomial(argument)) return false;
  const texts = factorPolynomial(argument).factors.map((factor) => print(toExpression(factor)));
  return new Set(texts).size === texts.length;
}

/** The exact algebra cancels fully only where the denominator has one letter. */
function inLowestTerms(value: Exact): Exact {
  if (isUnity(value.denominator) || atomsOf(value.denominator).length === 1) return value;
  let { top, bottom } = asFraction(value);
  for (const factor of factorPolynomial(bottom).factors) {
    const [above, below] = [top, bottom].map((part) =>
      divideExactly(part.numerator, factor.numerator),
    );
    if (above && below) [top, bottom] = [fromPolynomial(above), fromPolynomial(below)];
  }
  return divide(top, bottom);
}

/** x^(7/2) as x³·√x, with one root to a term and none in a denominator. */
function inRadicals({ numerator }: Exact): Expr {
  const terms = numerator.map((term) => ({
    sign: isNegative(term.coefficient) ? ('-' as const) : ('+' as const),
    size: termInRadicals(term),
  }));
  const { sign, size } = itemAt(terms, 0);
  return terms
    .slice(1)
    .reduce((sum, next) => binary(sum, next.sign, next.size), sign === '-' ? negate(size) : size);
}

function termInRadicals({ coefficient, factors }: Term): Expr {
  const index = factors.reduce((common, { exponent }) => lcm(common, exponent.d), 1n);
  const outside = factors.map(({ atom, exponent }) => fromAtom(atom, exponent.floor()));
  const inside = factors.map(({ atom, exponent }) =>
    fromAtom(atom, exponent.sub(exponent.floor()).mul(rational(index))),
  );
  const whole = toSingleFraction(productOf([exact(coefficient.abs()), ...outside]));
  if (index === 1n) return whole;
  const radicand = toExpression(productOf(inside));
  const root = index === 2n ? call('sqrt', radicand) : call('root', radicand, literal(index));
  const { top, bottom } = asFraction(productOf([exact(coefficient.n), ...outside]));
  const above = isEqual(top, exact(1)) ? root : binary(toExpression(top), '*', root);
  const below = multiply(bottom, exact(coefficient.d));
  return isEqual(below, exact(1)) ? above : binary(above, '/', toExpression(below));
}
