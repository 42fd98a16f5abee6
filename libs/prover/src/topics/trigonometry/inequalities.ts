import { call, type Comparator, estimate, type Exact, fail, isEqual } from '@quaestio/math';
import { defineWritten, inWords } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { CHECKED } from '../../steps/checks.js';
import { asInterval, isWithin } from '../../values/members.js';
import type { Bound, Span } from '../../values/value.js';
import { MESSAGES } from '../../words/messages.js';
import {
  type AngleProblem,
  angleProblem,
  type AngleRange,
  angleRange,
  answersInDegrees,
  SOLUTIONS_WITHIN,
} from './equations.js';
import { isDefinedAt, polesOf, sweepOf, withoutRepeats, zerosWithin } from './periodic-zeros.js';
import { angleShown, sizeOf } from './waves.js';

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
    const isInDegrees = answersInDegrees(problem.gap, range.isInDegrees, context);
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
  wording: SOLUTIONS_WITHIN,
});
