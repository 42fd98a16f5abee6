import {
  exact,
  type Exact,
  fromFactors,
  isZero,
  multiply,
  subtract,
  sumOf,
  type Term,
} from '@quaestio/math';

/** Is `gap` a sum of constant multiples of `gaps`, so that it is zero wherever they all are? */
export function isCombination(gap: Exact, [first, ...others]: Exact[]): boolean {
  if (!first) return isZero(gap);
  const [pivot] = first.numerator;
  if (!pivot) return isCombination(gap, others);
  const scale = coefficientLike(pivot, first);
  const eliminated = (value: Exact) =>
    subtract(multiply(value, scale), multiply(first, coefficientLike(pivot, value)));
  return isCombination(eliminated(gap), others.map(eliminated));
}

/** The number that multiplies the letters of `pivot` in a sum. */
function coefficientLike(pivot: Term, { numerator }: Exact): Exact {
  const part = ({ factors }: Term, hasLetters: boolean) =>
    factors.filter(({ atom }) => atom.variables.length > 0 === hasLetters);
  const lettersOf = (term: Term) =>
    part(term, true)
      .map(({ atom, exponent }) => `${atom.key}^${exponent.toFraction()}`)
      .join();
  const like = numerator.filter((term) => lettersOf(term) === lettersOf(pivot));
  return sumOf(
    like.map((term) => multiply(exact(term.coefficient), fromFactors(part(term, false)))),
  );
}
