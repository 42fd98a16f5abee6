// The zeros and the poles of a trigonometric formula, between two angles.

import {
  absolute,
  add,
  approximateReal,
  asRational,
  call,
  childrenOf,
  divide,
  estimate,
  type Exact,
  exact,
  type Expr,
  fail,
  isBinary,
  isCall,
  isEqual,
  isWhole,
  itemAt,
  lcm,
  multiply,
  nodesOf,
  print,
  toExpression,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import type { Check } from '../../steps/step.js';
import { checked, exactly } from '../../values/evaluation.js';
import { isWithin } from '../../values/members.js';
import { at, hasSymbol, operandsOf } from '../../values/terms.js';
import type { Span } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { candidateFamilies } from './families.js';
import { anglesIn, FULL_TURN, linearAngle, sizeOf } from './waves.js';

const MOST_ZEROS = 64;
const SWEEP_STEPS = 720;
const NEGLIGIBLE = 1e-10;

const SWEPT: Worded = {
  en: 'Each solution was put back numerically, and a sweep of the interval found no other change of sign.',
  pt: 'Cada solução foi substituída numericamente, e uma varredura do intervalo não achou outra troca de sinal.',
  es: 'Cada solución se sustituyó numéricamente, y un barrido del intervalo no halló otro cambio de signo.',
};

/** The formulas at whose zeros this one is not defined. Anything else that could break it is refused. */
export function polesOf(formula: Expr): Expr[] {
  return nodesOf(formula)
    .filter(hasSymbol)
    .flatMap((node): Expr[] => {
      const [first, second] = childrenOf(node);
      if (first && isCall(node, 'tan', 'sec')) return [call('cos', first)];
      if (first && isCall(node, 'cot', 'csc')) return [call('sin', first)];
      if (second && isBinary(node, '/')) return [second];
      const isWholePower = second?.kind === 'number' && isWhole(second.value) && second.value.gt(0);
      const isSmooth =
        /symbol|negate/.test(node.kind) ||
        isCall(node, 'sin', 'cos') ||
        isBinary(node, '+', '-', '*') ||
        (isBinary(node, '^') && isWholePower);
      return isSmooth ? [] : fail('unsupported', 'this trigonometric equation is not covered');
    })
    .filter(hasSymbol);
}

/** A value that is tiny in doubles must be zero to many more digits, or nothing is concluded. */
function vanishesAt(formula: Expr, name: string, point: Exact): boolean {
  if (Math.abs(estimate(formula, { [name]: sizeOf(point) })) > NEGLIGIBLE) return false;
  const value = approximateReal(at(formula, name, toExpression(point)));
  return value.abs().lt('1e-30') || fail('unsupported', 'a value could not be told from zero');
}

/** Inner denominators come first, since an outer one has no value where they vanish. */
export const isDefinedAt = (formula: Expr, name: string, point: Exact): boolean =>
  !polesOf(formula)
    .toReversed()
    .some((pole) => vanishesAt(pole, name, point));

/** A product is zero where a factor is, which is easier to see before it is multiplied out. */
function factorsOfGap(gap: Expr): Expr[] {
  const [left, right] = isBinary(gap, '-') ? childrenOf(gap) : [];
  return left && right && print(right) === '0' ? operandsOf(left, '*').filter(hasSymbol) : [gap];
}

export function withoutRepeats(points: Exact[]): Exact[] {
  const sized = points
    .map((point) => ({ point, size: sizeOf(point) }))
    .sort((a, b) => a.size - b.size);
  return sized
    .filter(({ point, size }, index) => {
      const before = sized[index - 1];
      return !before || size - before.size > NEGLIGIBLE || !isEqual(point, before.point);
    })
    .map(({ point }) => point);
}

/** Every zero at which the formula is defined, in ascending order. */
export function zerosWithin(
  gap: Expr,
  name: string,
  span: Required<Span>,
  context: Context,
): Exact[] {
  const families = factorsOfGap(gap).flatMap((factor) =>
    candidateFamilies(checked(factor, context), name),
  );
  const [low, high] = [sizeOf(span.from.value), sizeOf(span.to.value)];
  const candidates = families.flatMap(({ start, period }) => {
    const [first = 0, last = 0] = [low, high].map((end) => (end - sizeOf(start)) / sizeOf(period));
    if (!(last - first < MOST_ZEROS))
      fail('unsupported', 'the equation has too many solutions to list');
    const lowest = Math.ceil(first - 1e-6);
    return Array.from({ length: Math.floor(last + 1e-6) - lowest + 1 }, (_, index) =>
      add(start, multiply(exact(lowest + index), period)),
    );
  });
  const isInside = (point: Exact) =>
    (sizeOf(point) > low + 1e-3 && sizeOf(point) < high - 1e-3) || isWithin(point, span);
  return withoutRepeats(candidates).filter(
    (point) => isInside(point) && isDefinedAt(gap, name, point) && vanishesAt(gap, name, point),
  );
}

/** Evenly spread points that avoid the usual angles. */
export function sweepOf({ from, to }: Required<Span>): number[] {
  const [low, high] = [sizeOf(from.value), sizeOf(to.value)];
  return Array.from(
    { length: SWEEP_STEPS },
    (_, step) => low + ((step + 0.382) * (high - low)) / SWEEP_STEPS,
  );
}

/** The second route: the formula changes sign only at one of these zeros, or across a pole. */
export function confirmsZeros(
  gap: Expr,
  name: string,
  span: Required<Span>,
  zeros: Exact[],
): Check {
  const [found, poles, sweep] = [zeros.map(sizeOf), polesOf(gap), sweepOf(span)];
  const isExplained = (high: number, index: number) => {
    const low = itemAt(sweep, index);
    const across = (formula: Expr) =>
      estimate(formula, { [name]: low }) * estimate(formula, { [name]: high });
    return (
      across(gap) > 0 ||
      found.some((zero) => low <= zero && zero <= high) ||
      poles.some((pole) => across(pole) < 1e-6)
    );
  };
  return sweep.slice(1).every(isExplained) && SWEPT;
}

/** A period that all the angles of the formula share. */
export function commonPeriod(formula: Expr, name: string, context: Context): Exact {
  const slopes = anglesIn(formula)
    .filter(hasSymbol)
    .map((angle) => absolute(linearAngle(exactly(angle, context), name).slope));
  const unit = itemAt(slopes, 0);
  const turns = slopes.reduce(
    (common, slope) =>
      lcm(
        common,
        (asRational(divide(slope, unit)) ?? fail('unsupported', 'the angles share no period')).d,
      ),
    1n,
  );
  return divide(multiply(FULL_TURN, exact(turns)), unit);
}

export const upTo = (end: Exact): Required<Span> => ({
  from: { value: exact(0), isIncluded: true },
  to: { value: end, isIncluded: false },
});
