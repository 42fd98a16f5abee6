import {
  add,
  binary,
  call,
  childrenOf,
  type Comparator,
  comparisonsOf,
  divide,
  estimate,
  type Exact,
  exact,
  type Expr,
  fail,
  isEqual,
  isZero,
  itemAt,
  multiply,
  order,
  print,
  symbol,
  symbolsOf,
  toExpression,
  variable,
} from '@quaestio/math';
import { defineWritten, inARow, inWords, named } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import type { Taker } from '../../core/operation.js';
import { CHECKED } from '../../steps/checks.js';
import { checked } from '../../values/evaluation.js';
import { asInterval, isWithin } from '../../values/members.js';
import type { Bound, Span } from '../../values/value.js';
import { MESSAGES } from '../../words/messages.js';
import {
  commonPeriod,
  confirmsZeros,
  isDefinedAt,
  polesOf,
  sweepOf,
  upTo,
  withoutRepeats,
  zerosWithin,
} from './periodic-zeros.js';
import { angleShown, hasDegrees, hasPi, requireClearAngles, sizeOf } from './waves.js';

/** A comparison with one unknown angle, as the difference of its sides. */
export interface AngleProblem {
  gap: Expr;
  name: string;
  comparator: Comparator;
}

export const angleProblem: Taker<AngleProblem> = (term) => {
  const [only, ...others] = term.kind === 'relation' ? comparisonsOf(term) : [];
  const [name, ...otherNames] = symbolsOf(term);
  if (!only || !name || others.length + otherNames.length > 0)
    return fail('unsupported', 'one comparison with one unknown angle is needed');
  requireClearAngles(term);
  return { gap: binary(only.left, '-', only.right), name, comparator: only.comparator };
};

export interface AngleRange extends Required<Span> {
  isInDegrees: boolean;
}

/** `0 ≤ x < 2π`. Its ends must show their measure, unless the question names it. */
export const angleRange: Taker<AngleRange> = (term, context) => {
  const [low, , high] = childrenOf(term);
  if (term.kind !== 'relation' || !low || !high)
    return fail('unsupported', 'an interval is needed');
  const isInDegrees = hasDegrees(term);
  const isUnmarked = (end: Expr) =>
    print(end) !== '0' && !(isInDegrees ? hasDegrees(end) : hasPi(end));
  if (isUnmarked(low) || isUnmarked(high))
    fail('unsupported', 'an angle with no unit may be in degrees or radians');
  const bound = (end: Expr, index: number) => ({
    value: checked(end, context),
    isIncluded: term.comparators[index] === '≤',
  });
  const [from, to] = [bound(low, 0), bound(high, 1)];
  return order(from.value, to.value) < 0
    ? { from, to, isInDegrees }
    : fail('undefined', 'the interval is empty');
};

function answersInDegrees(isGivenSo: boolean, { asked }: Context): boolean {
  asked.use('domain');
  const wanted = asked.use('angle');
  return wanted ? wanted === 'degrees' : isGivenSo;
}

export const solutionsWithin = defineWritten({
  name: 'anglesWithin',
  takes: [angleProblem, angleRange],
  solve: ([{ gap, name }, range], context) => ({
    zeros: zerosWithin(gap, name, range, context),
    isInDegrees: answersInDegrees(range.isInDegrees, context),
  }),
  check: ([{ gap, name }, range], { zeros }) => confirmsZeros(gap, name, range, zeros),
  write: ({ zeros, isInDegrees }, context) =>
    inARow(
      zeros.map((zero) => angleShown(zero, isInDegrees, context)),
      MESSAGES.noSolution,
      context,
    ),
  arrangement: 'set',
  wording: {
    en: 'the solutions of {0} with {1}',
    pt: 'as soluções de {0} com {1}',
    es: 'las soluciones de {0} con {1}',
  },
});

/** The fewest families that hold these zeros of one whole period. */
function withShortestPeriod(zeros: Exact[], period: Exact): { starts: Exact[]; period: Exact } {
  for (let copies = zeros.length; copies > 1; copies--) {
    const [size, shift] = [zeros.length / copies, divide(period, exact(copies))];
    const repeats = (zero: Exact, index: number) => isEqual(add(itemAt(zeros, index), shift), zero);
    if (Number.isInteger(size) && zeros.slice(size).every(repeats))
      return { starts: zeros.slice(0, size), period: shift };
  }
  return { starts: zeros, period };
}

export const generalSolution = defineWritten({
  name: 'generalAngles',
  takes: [angleProblem],
  solve([{ gap, name }], context) {
    if (name === 'k') fail('unsupported', 'the unknown has the name of the whole number of turns');
    const whole = commonPeriod(gap, name, context);
    const zeros = zerosWithin(gap, name, upTo(whole), context);
    const isInDegrees = answersInDegrees(hasDegrees(gap), context);
    return { name, whole, zeros, isInDegrees, ...withShortestPeriod(zeros, whole) };
  },
  check: ([{ gap, name }], { whole, zeros }) => confirmsZeros(gap, name, upTo(whole), zeros),
  write({ name, starts, period, isInDegrees }, context) {
    const turns = isInDegrees
      ? binary(angleShown(period, true, context), '*', symbol('k'))
      : toExpression(multiply(period, variable('k')));
    const families = starts.map((start) =>
      named(
        name,
        isZero(start) ? turns : binary(angleShown(start, isInDegrees, context), '+', turns),
      ),
    );
    const joined = families
      .map((family) => print(family))
      .join(` ${MESSAGES.or[context.language]} `);
    return families.length > 1 ? symbol(joined) : inARow(families, MESSAGES.noSolution, context);
  },
  arrangement: 'family',
  wording: {
    en: 'every solution of {0}, with k any integer',
    pt: 'todas as soluções de {0}, com k inteiro',
    es: 'todas las soluciones de {0}, con k entero',
  },
});

const ACCEPTED: Partial<Record<Comparator, number[]>> = {
  '<': [-1],
  '≤': [-1, 0],
  '>': [1],
  '≥': [0, 1],
};

function meets({ gap, name, comparator }: AngleProblem, angle: number): boolean {
  const signs = ACCEPTED[comparator] ?? fail('unsupported', `"${comparator}" is not covered`);
  return signs.includes(Math.sign(estimate(gap, { [name]: angle })));
}

/** Between neighbouring zeros and poles the sign stays the same. */
function spansMeeting(
  problem: AngleProblem,
  range: AngleRange,
  context: Context,
): Required<Span>[] {
  const { gap, name, comparator } = problem;
  const closed = {
    from: { ...range.from, isIncluded: true },
    to: { ...range.to, isIncluded: true },
  };
  const zeros = zerosWithin(gap, name, closed, context);
  const poles = polesOf(gap).flatMap((pole) => zerosWithin(pole, name, closed, context));
  const points = withoutRepeats([range.from.value, ...zeros, ...poles, range.to.value]);
  const isMember = (point: Exact) =>
    isWithin(point, range) &&
    isDefinedAt(gap, name, point) &&
    (zeros.some((zero) => isEqual(zero, point))
      ? /[≤≥]/.test(comparator)
      : meets(problem, sizeOf(point)));
  const spans: Required<Span>[] = [];
  let from: Bound | undefined;
  points.forEach((value, index) => {
    const next = points[index + 1];
    const goesOn = next !== undefined && meets(problem, (sizeOf(value) + sizeOf(next)) / 2);
    const bound = { value, isIncluded: isMember(value) };
    if (bound.isIncluded) from ??= bound;
    if (from && !(bound.isIncluded && goesOn)) {
      spans.push({ from, to: bound });
      from = undefined;
    }
    if (goesOn) from ??= bound;
  });
  return spans;
}

export const regionWithin = defineWritten({
  name: 'angleRegion',
  takes: [angleProblem, angleRange],
  solve([problem, range], context) {
    context.asked.use('intervals');
    const isInDegrees = answersInDegrees(range.isInDegrees, context);
    return { spans: spansMeeting(problem, range, context), isInDegrees };
  },
  check([problem, range], { spans }) {
    const ends = spans.map(({ from, to }) => [sizeOf(from.value), sizeOf(to.value)] as const);
    const agrees = (angle: number) =>
      meets(problem, angle) === ends.some(([low, high]) => low < angle && angle < high);
    return sweepOf(range).every(agrees) && CHECKED.signs;
  },
  write({ spans, isInDegrees }, context) {
    const show = (end: Exact) => angleShown(end, isInDegrees, context);
    return spans.length > 0
      ? call('union', ...spans.map((span) => asInterval(span, show)))
      : inWords(MESSAGES.noSolution, context);
  },
  wording: {
    en: 'the solutions of {0} with {1}',
    pt: 'as soluções de {0} com {1}',
    es: 'las soluciones de {0} con {1}',
  },
});
