import {
  approximateReal,
  asFraction,
  atomsIn,
  childrenOf,
  compare,
  countRealRoots,
  degreeOf,
  evaluate,
  exact,
  type Exact,
  type Expr,
  fail,
  fromFactors,
  fromPolynomial,
  hasUnit,
  isCall,
  isComplex,
  isConstant,
  isZero,
  itemAt,
  multiply,
  order,
  rational,
  slicesIn,
  squareFreePart,
  subtract,
  sumOf,
  type Term,
  toExpression,
  unless,
  variablesOf,
} from '@quaestio/math';
import { type Assumptions, exactly } from '../values/evaluation.js';
import { conjuncts, sidesOf } from '../values/terms.js';
import { CHECKED } from './checks.js';
import type { Check, Step } from './step.js';

/** Where the sign of an equation that is no polynomial is sampled, in search of a lost root. */
const PROBES = [-1003, -97, -31, -11, -3, 3, 11, 31, 97, 1003].map((top) =>
  exact(rational(top, 7)),
);

/** Does a step follow by its rule? Every step of every derivation passes through here. */
export function follows({ rule, before, after }: Step, assumptions: Assumptions): Check {
  if (typeof rule.keeps === 'function') return rule.keeps();
  if (before.kind === 'value' || after.kind === 'value') return false;
  if (rule.keeps === 'value') {
    const isSame = compare(exactly(before, assumptions), exactly(after, assumptions)) === 'equal';
    return isSame && CHECKED.eachStep;
  }
  const gaps = conjuncts(before).map((equation) => gapOf(equation, assumptions));
  if (isCall(after, 'or')) return losesNoRoot(itemAt(gaps, 0), childrenOf(after), assumptions);
  return isCombination(gapOf(after, assumptions), gaps) && CHECKED.eachStep;
}

/** What is zero wherever the equation holds: its two sides' difference, over one denominator. */
function gapOf(equation: Expr, assumptions: Assumptions): Exact {
  const [left, right] = sidesOf(equation) ?? fail('unsupported', 'a step needs an equation');
  return fromPolynomial(
    subtract(exactly(left, assumptions), exactly(right, assumptions)).numerator,
  );
}

/** Is `gap` a sum of constant multiples of `gaps`, so that it is zero wherever they all are? */
function isCombination(gap: Exact, [first, ...others]: Exact[]): boolean {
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

/** The candidates may hold values that are no roots, which substitution removes; but none may be missing. */
function losesNoRoot(gap: Exact, candidates: Expr[], assumptions: Assumptions): Check {
  const values = candidates.map((one) => exactly(itemAt(childrenOf(one), 1), assumptions));
  const reals = values.filter((value) => !isComplex(value));
  if (isConstant(gap)) return !isZero(gap) && CHECKED.eachStep;
  const [atom, ...others] = atomsIn(gap);
  const isPolynomial = atom?.kind === 'symbol' && others.length === 0;
  const [polynomial] = (isPolynomial && slicesIn(gap.numerator, atom)) || [];
  const name = itemAt(variablesOf(gap), 0);
  const vanishesAt = (value: Exact) =>
    compare(evaluate(toExpression(gap), { values: new Map([[name, value]]) }), exact(0)) ===
    'equal';
  if (polynomial) {
    const simple = squareFreePart(polynomial);
    const isComplete =
      reals.length === countRealRoots(simple) &&
      [reals.length, degreeOf(simple)].includes(values.length);
    return isComplete && reals.every(vanishesAt) && CHECKED.rootCount;
  }
  return (
    (isComplex(gap) || hasUnit(gap) || changesSignOnlyAt(reals, gap, name)) && CHECKED.eachStep
  );
}

function changesSignOnlyAt(roots: Exact[], gap: Exact, name: string): boolean {
  const formula = toExpression(asFraction(gap).top);
  const signs = PROBES.map((probe) =>
    unless(['undefined', 'unsupported'], () =>
      approximateReal(formula, { values: new Map([[name, toExpression(probe)]]) }).comparedTo(0),
    ),
  );
  return PROBES.slice(1).every((high, index) => {
    const low = itemAt(PROBES, index);

    const changes = (signs[index] ?? 0) * (signs[index + 1] ?? 0) < 0;
    return !changes || roots.some((root) => order(low, root) <= 0 && order(root, high) <= 0);
  });
}
