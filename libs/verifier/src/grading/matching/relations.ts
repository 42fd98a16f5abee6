import {
  binary,
  childrenOf,
  type Comparison,
  type Exact,
  type Expr,
  fromPolynomial,
  isCall,
  isConstant,
  isZero,
  literal,
  multiply,
  commonFactors,
  fromFactors,
  signOf,
  subtract,
  divide,
  isComplex,
  unless,
  variablesOf,
} from '@quaestio/math';
import { allOf, different, equivalent, type Finding, isMatch, undecided } from '../finding.js';
import { ANY_FAILURE, valueOf } from './formulas.js';

type Match = (expected: Expr, proposed: Expr) => Finding;

const MIRRORED = new Map([
  ['>', '<' as const],
  ['≥', '≤' as const],
]);
export const REARRANGED = equivalent('The relations are the same, rearranged.');
const NO_MULTIPLE = 'Neither relation is a multiple of the other.';

function oriented({ left, comparator, right }: Comparison): Comparison {
  const mirrored = MIRRORED.get(comparator);
  return mirrored
    ? { left: right, comparator: mirrored, right: left }
    : { left, comparator, right };
}

/** What is zero where the sides are equal. |a| = |b| holds where a² = b² does. */
export function gapOf({ left, right }: Pick<Comparison, 'left' | 'right'>): Exact | undefined {
  const isSize = (side: Expr) => isCall(side, 'abs') || side.kind === 'number';
  const squared = (side: Expr) => binary(childrenOf(side)[0] ?? side, '^', literal(2));
  const areSizes = [left, right].every(isSize) && [left, right].some((side) => isCall(side, 'abs'));
  return valueOf(areSizes ? binary(squared(left), '-', squared(right)) : binary(left, '-', right));
}

/** The number that `a` is `b` times, if there is one. */
export function factorBetween(a: Exact, b: Exact): Exact | undefined {
  return unless(ANY_FAILURE, () => {
    const factor = divide(a, b);
    if (isConstant(factor)) return isZero(factor) ? undefined : factor;
    return isComplex(a) || isComplex(b) ? complexFactor(a, b) : undefined;
  });
}

/** Division does not cancel over the complex numbers, so the factor is guessed from one term. */
function complexFactor(a: Exact, b: Exact): Exact | undefined {
  const lettersOf = ({ factors }: Exact['numerator'][number]) =>
    factors
      .flatMap(({ atom, exponent }) =>
        atom.variables.length > 0 ? `${atom.key}^${exponent.toString()}` : [],
      )
      .join();
  const [first] = a.numerator;
  const termsLikeIt = ({ numerator }: Exact) =>
    fromPolynomial(numerator.filter((term) => first && lettersOf(term) === lettersOf(first)));
  const [ours, theirs] = [termsLikeIt(a), termsLikeIt(b)];
  const isMultiple = !isZero(theirs) && isZero(subtract(multiply(a, theirs), multiply(b, ours)));
  return isMultiple ? divide(ours, theirs) : undefined;
}

export function matchComparisons(
  expected: Comparison,
  proposed: Comparison,
  match: Match,
): Finding {
  const [key, given] = [oriented(expected), oriented(proposed)];
  if (key.comparator !== given.comparator) return different('The relations differ.');
  const bySides = allOf([match(key.left, given.left), match(key.right, given.right)]);
  if (isMatch(bySides) || key.comparator === '∈') return bySides;

  const [a, b] = [gapOf(key), gapOf(given)];
  if (!a || !b || isConstant(a) || isConstant(b))
    return undecided('The relations could not be compared.');
  const factor = factorBetween(a, b);
  if (factor) {
    const isSymmetric = key.comparator === '=' || key.comparator === '≠';
    return isSymmetric || signOf(factor) > 0
      ? REARRANGED
      : different('The inequalities point opposite ways.');
  }
  const [ours, theirs] = [fromPolynomial(a.numerator), fromPolynomial(b.numerator)];
  const isCurve = key.comparator === '=' && variablesOf(ours).length > 1;
  if (isCurve && factorBetween(clearedOf(a), clearedOf(b))) return REARRANGED;
  const hasOtherLetters = variablesOf(ours).sort().join() !== variablesOf(theirs).sort().join();
  // x² ≥ 2 and x⁴ ≥ 4 hold at the same numbers.
  const mayAgree = key.comparator !== '=' && [a, b].some(hasPowers);
  return hasOtherLetters || mayAgree || [a, b].some(hasFractions)
    ? undecided(NO_MULTIPLE)
    : different(NO_MULTIPLE);
}

/** Multiplied through by its denominators. */
function clearedOf({ numerator }: Exact): Exact {
  const below = commonFactors(numerator).filter(({ exponent }) => exponent.s < 0n);
  return divide(fromPolynomial(numerator), fromFactors(below));
}

function hasFractions({ denominator, numerator }: Exact): boolean {
  const factors = numerator.flatMap((term) => term.factors);
  return (
    denominator.length > 1 ||
    factors.some(
      ({ atom, exponent }) =>
        atom.variables.length > 0 && (atom.kind !== 'symbol' || exponent.s < 0n || exponent.d > 1n),
    )
  );
}

const hasPowers = ({ numerator }: Exact) =>
  numerator.some(({ factors }) => factors.some(({ exponent }) => exponent.gt(1)));
