import {
  approximateReal,
  asFraction,
  atomsIn,
  compare,
  countRealRoots,
  degreeOf,
  evaluate,
  exact,
  type Exact,
  hasUnit,
  isComplex,
  isConstant,
  isZero,
  itemAt,
  order,
  rational,
  slicesIn,
  squareFreePart,
  toExpression,
  unless,
  variablesOf,
} from '@quaestio/math';
import { CHECKED } from '../steps/checks.js';
import type { Check } from '../steps/step.js';

/** Where the sign of an equation that is no polynomial is sampled, in search of a lost root. */
const PROBES = [-1003, -97, -31, -11, -3, 3, 11, 31, 97, 1003].map((top) =>
  exact(rational(top, 7)),
);

/** The candidates may hold values that are no roots, which substitution removes; but none may be missing. */
export function losesNoRoot(gap: Exact, values: readonly Exact[]): Check {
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
