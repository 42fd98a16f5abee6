import {
  asFraction,
  type Atom,
  atomsIn,
  atomsOf,
  binary,
  contains,
  divide,
  divideExactly,
  type Exact,
  exact,
  type Expr,
  fail,
  fromPolynomial,
  isCall,
  isConstant,
  isUnity,
  isWhole,
  multiply,
  print,
  signedContent,
  subtract,
  type Term,
  toExpression,
  toSingleFraction,
} from '@quaestio/math';
import { factorPolynomial } from '../../solving/factoring.js';
import { isPolynomial } from '../../solving/polynomials.js';
import { isRoot } from '../../values/terms.js';
import { inRadicals } from './radical-form.js';

const mayBeSimpler = () => fail('unsupported', 'a simpler form may exist');

/** A formula as a book would leave it, or a refusal where it is not known to be as simple as it can be. */
export function simplestFormOf(value: Exact, stated: Expr, mayHaveBars: boolean): Expr {
  const varying = atomsIn(value).filter(({ variables }) => variables.length > 0);
  const hasNewBars =
    varying.some(({ name }) => name === 'abs') && !contains(stated, (node) => isCall(node, 'abs'));
  // Books often take the letters under a root to be positive without saying so.
  if (hasNewBars && !mayHaveBars)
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
    if (others.length > 0) mayBeSimpler();
    if (!isUnity(value.denominator)) return rationalised(value);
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
  const { top, bottom } = withCommonFactorsCancelled(asFraction(value));
  return divide(top, bottom);
}

function withCommonFactorsCancelled({ top, bottom }: { top: Exact; bottom: Exact }) {
  for (const factor of factorPolynomial(bottom).factors) {
    const [above, below] = [top, bottom].map((part) =>
      divideExactly(part.numerator, factor.numerator),
    );
    if (above && below) [top, bottom] = [fromPolynomial(above), fromPolynomial(below)];
  }
  return { top, bottom };
}

/** 5/(√x + 2), with both parts multiplied by √x − 2. */
function rationalised(value: Exact): Expr {
  const fraction = asFraction(value);
  const [first, second, ...others] = fraction.bottom.numerator.map((term) =>
    fromPolynomial([term]),
  );
  if (!first || !second || others.length > 0) return mayBeSimpler();
  const timesConjugate = (part: Exact) => multiply(part, subtract(first, second));
  const cleared = timesConjugate(fraction.bottom);
  if (!isPolynomial(cleared)) mayBeSimpler();
  const scale = exact(signedContent(cleared.numerator).s < 0 ? -1 : 1);
  const { top, bottom } = withCommonFactorsCancelled({
    top: multiply(scale, timesConjugate(fraction.top)),
    bottom: multiply(scale, cleared),
  });
  if (isConstant(bottom)) return inRadicals(divide(top, bottom));
  const [above, below] = [top, bottom].map(({ numerator }) => signedContent(numerator).abs());
  const shared = exact(above && below ? above.gcd(below) : 1);
  return binary(inRadicals(divide(top, shared)), '/', toExpression(divide(bottom, shared)));
}
