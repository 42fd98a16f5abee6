import {
  asFraction,
  atomsIn,
  divide,
  exact,
  fromFactors,
  fromPolynomial,
  integerPower,
  mapFactors,
} from './exact.js';
import type { Atom, Exact, Term } from './normal-form.js';
import { contentOf, isUnity } from './polynomial.js';
import { withPythagoreanIdentity } from './pythagorean.js';
import { floorOf, isWhole, ONE, signedNumerator } from './rational.js';
import { type Sides, sidesOfAngle, sidesOfMultiple, sidesOfSum } from './trigonometry.js';

/** The terms of the angle of a sine or a cosine that varies. */
function termsOfAngle({ name, argument, variables }: Atom): readonly Term[] {
  const isOpenable = /^(?:sin|cos)$/.test(name) && variables.length > 0;
  return isOpenable && argument && isUnity(argument.denominator) ? argument.numerator : [];
}

/**
 * Writes every sine and cosine by those of the smallest angle in each letter, with no square of
 * the eliminated one. Two sides of an identity then come out the same.
 */
export function withAnglesOpened(
  value: Exact,
  eliminated: 'sin' | 'cos' = 'cos',
  opensToLetters = false,
): Exact {
  const terms = atomsIn(value).flatMap(termsOfAngle);
  const sidesOfTerm = (term: Term): Sides => {
    if (term.factors.every(({ atom }) => atom.variables.length === 0))
      return sidesOfAngle(fromPolynomial([term]));
    const alike = terms.filter(({ key }) => key === term.key);
    const unit = contentOf([
      ...alike.map(({ coefficient }) => coefficient),
      ...(opensToLetters ? [ONE] : []),
    ]);
    const smallest = sidesOfAngle(fromPolynomial([{ ...term, coefficient: unit }]));
    return sidesOfMultiple(smallest, signedNumerator(term.coefficient.div(unit)));
  };
  const open = (sum: Exact) =>
    mapFactors(sum, (factor) => {
      const parts = termsOfAngle(factor.atom);
      if (parts.length === 0 || !isWhole(factor.exponent)) return fromFactors([factor]);
      const sides = parts.map(sidesOfTerm).reduce(sidesOfSum);
      const opened = factor.atom.name === 'sin' ? sides.sine : sides.cosine;
      return integerPower(withPythagoreanIdentity(opened, eliminated), floorOf(factor.exponent));
    });
  const { top, bottom } = asFraction(value);
  const [above = exact(0), below = exact(1)] = [top, bottom].map((sum) =>
    withPythagoreanIdentity(open(sum), eliminated),
  );
  return divide(above, below);
}
