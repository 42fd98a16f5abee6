// Two events part the sample space into four cells, on whose probabilities every given is linear.

import {
  binary,
  childrenOf,
  divide,
  estimate,
  type Exact,
  exact,
  type Expr,
  fail,
  isZero,
  itemAt,
  literal,
  multiply,
  signOf,
  subtract,
  symbol,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { requireNoGivens } from '../../answers/as-written.js';
import { applies, defineMention, defineOperation } from '../../core/operation.js';
import { unevaluated } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { checked } from '../../values/evaluation.js';
import { distinctValues } from '../../values/members.js';
import { conjuncts, folded, sidesOf } from '../../values/terms.js';
import { scalarOf } from '../../values/value.js';
import { reduced } from '../linear-algebra/matrices.js';
import { dot, doubles, isClose } from '../linear-algebra/vectors.js';

const NO_VALUE = 'a probability is not given';
export const unconditional = defineMention('probability', NO_VALUE, 'P({0})');
export const conditional = defineMention('conditionalProbability', NO_VALUE, 'P({0} | {1})');
export const independent = defineMention('independent', NO_VALUE, 'P({0} ∩ {1}) = P({0}) · P({1})');

export const complement = defineMention('complement', NO_VALUE, '({0})ᶜ');
export const union = defineMention('eitherEvent', NO_VALUE, '({0} ∪ {1})');
export const intersection = defineMention('bothEvents', NO_VALUE, '({0} ∩ {1})');

const CELLS = [0, 1, 2, 3];

function happens(event: Expr, cell: number, names: string[]): boolean {
  if (event.kind === 'symbol') return ((cell >> names.indexOf(event.name)) & 1) === 1;
  const parts = childrenOf(event).map((part) => happens(part, cell, names));
  if (applies(event, complement)) return !parts[0];
  if (applies(event, union)) return parts.some(Boolean);
  return applies(event, intersection)
    ? parts.every(Boolean)
    : fail('unsupported', 'an event is needed');
}

/** Which cells count above the bar of a probability, and which below. */
function cellsOf(probability: Expr, names: string[]): [top: Exact[], bottom: Exact[]] {
  const events = childrenOf(probability);
  const within = (all: Expr[]) =>
    CELLS.map((cell) => exact(Number(all.every((event) => happens(event, cell, names)))));
  return [within(events), within(events.slice(1))];
}

/** The corners of all that the cells may be: each has some cells empty, and the rest determined. */
function cornersOf(rows: Exact[][]): Exact[][] {
  return Array.from({ length: 2 ** CELLS.length }, (_, choice) => {
    const empty = CELLS.filter((cell) => (choice >> cell) & 1);
    const zeros = empty.map((cell) => [
      ...CELLS.map((other) => exact(Number(other === cell))),
      exact(0),
    ]);
    const { rows: solved, pivots } = reduced([...rows, ...zeros]);
    const weights = solved.slice(0, CELLS.length).map((row) => itemAt(row, -1));
    return pivots.join() === CELLS.join() && weights.every((one) => signOf(one) >= 0)
      ? [weights]
      : [];
  }).flat();
}

function valueAtEvery(corners: Exact[][], probability: Expr, names: string[]): Exact | undefined {
  const [top, bottom] = cellsOf(probability, names);
  if (corners.some((weights) => isZero(dot(bottom, weights)))) return undefined;
  const values = distinctValues(
    corners.map((weights) => divide(dot(top, weights), dot(bottom, weights))),
  );
  return values.length === 1 ? values[0] : undefined;
}

function rowOf(probability: Expr, value: Exact, names: string[]): Exact[] {
  const [top, bottom] = cellsOf(probability, names);
  return [
    ...top.map((one, cell) => subtract(one, multiply(value, itemAt(bottom, cell)))),
    exact(0),
  ];
}

/** Independence is linear too, once either probability is known. */
function rowOfIndependence(rows: Exact[][], names: string[]): Exact[] {
  for (const [known, other] of [names, names.toReversed()].map((pair) => pair.map(symbol))) {
    const value = known && valueAtEvery(cornersOf(rows), unconditional(known), names);
    if (value && other) return rowOf(conditional(known, other), value, names);
  }
  return fail('unsupported', 'the probability of one of the independent events is needed');
}

/** An event as a formula that is 1 where it happens and 0 elsewhere. */
function indicatorOf(event: Expr): Expr {
  const [a = event, b = a] = childrenOf(event).map(indicatorOf);
  if (applies(event, complement)) return binary(literal(1), '-', a);
  if (applies(event, intersection)) return binary(a, '*', b);
  return applies(event, union) ? binary(binary(a, '+', b), '-', binary(a, '*', b)) : event;
}

/** The second route: the mean of the indicator, in doubles. */
function estimateOf(
  probability: Expr,
  weights: Exact[],
  [first = '', second = '']: string[],
): number {
  const total = (events: Expr[]) =>
    doubles(weights).reduce((sum, weight, cell) => {
      const outcome = { [first]: cell % 2, [second]: Math.floor(cell / 2) };
      return sum + weight * estimate(folded('*', events.map(indicatorOf)), outcome);
    }, 0);
  return total(childrenOf(probability)) / total(childrenOf(probability).slice(1));
}

export const fromOtherProbabilities = defineOperation({
  name: 'fromOtherProbabilities',
  takes: [unevaluated, unevaluated],
  solve([sought, givens], context) {
    requireNoGivens(context);
    const names = symbolsOf(givens);
    if (names.length > 2 || symbolsOf(sought).some((name) => !names.includes(name)))
      fail('unsupported', 'what is asked must be about two given events at most');
    const stated = conjuncts(givens).flatMap((fact) => {
      const [probability, value] = sidesOf(fact) ?? [];
      return probability && value ? { probability, value: checked(value, context) } : [];
    });
    const rows = [
      [...CELLS, 0].map(() => exact(1)),
      ...stated.map(({ probability, value }) => rowOf(probability, value, names)),
    ];
    const isIndependent = conjuncts(givens).some((fact) => applies(fact, independent));
    const corners = cornersOf(isIndependent ? [...rows, rowOfIndependence(rows, names)] : rows);
    if (corners.length === 0) fail('undefined', 'the givens contradict each other');
    const value =
      valueAtEvery(corners, sought, names) ??
      fail('unsupported', 'the givens do not determine the answer');
    return {
      ...scalarOf(value),
      corners,
      names,
      stated: [...stated, { probability: sought, value }],
    };
  },
  check: (_, { corners, names, stated }) =>
    corners.every((weights) =>
      stated.every(({ probability, value }) =>
        isClose(estimateOf(probability, weights, names), estimate(toExpression(value))),
      ),
    ) && CHECKED.bySubstitution,
  answer: { reads: 'share' },
  hasRealLetters: true,
  wording: { en: '{0}, given {1}', pt: '{0}, dado {1}', es: '{0}, dado {1}' },
});
