import {
  add,
  binary,
  childrenOf,
  type Comparator,
  comparisonsOf,
  contains,
  divide,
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
import { defineWritten, inARow, named } from '../../answers/as-written.js';
import { inParts } from '../../core/clause.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import { checked } from '../../values/evaluation.js';
import { listed } from '../../values/members.js';
import { hasSymbol, operandsOf } from '../../values/terms.js';
import { finiteSet, type Span } from '../../values/value.js';
import { MESSAGES } from '../../words/messages.js';
import type { Worded } from '../../words/word.js';
import { commonPeriod, confirmsZeros, upTo, zerosWithin } from './periodic-zeros.js';
import { angleShown, anglesIn, hasDegrees, hasPi, requireClearAngles } from './waves.js';

/** A comparison with one unknown angle, as the difference of its sides. */
export interface AngleProblem {
  gap: Expr;
  name: string;
  comparator: Comparator;
}

const hasBareLetter = (node: Expr): boolean =>
  isTrigonometric(node)
    ? childrenOf(node).some((angle) => contains(angle, restrictsDomain))
    : node.kind === 'symbol' || childrenOf(node).some(hasBareLetter);

export const angleProblem: Taker<AngleProblem> = (term, context) => {
  const [only, ...others] = term.kind === 'relation' ? comparisonsOf(term) : [];
  const [name, ...otherNames] = symbolsOf(term);
  if (!only || !name || others.length + otherNames.length > 0)
    return fail('unsupported', 'one comparison with one unknown angle is needed');
  if (hasBareLetter(term)) fail('unsupported', 'the unknown must stand only in plain angles');
  if (context.domain === 'complex' || context.positive.size > 0)
    fail('unsupported', 'the solutions among these numbers are not covered');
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

export function answersInDegrees(gap: Expr, isGivenSo: boolean, { asked }: Context): boolean {
  asked.use('domain');
  const wanted = asked.use('angle');
  const terms = anglesIn(gap).flatMap((angle) => operandsOf(angle, '+', '-'));
  if ((isGivenSo || wanted) && terms.some((term) => hasSymbol(term) && hasPi(term)))
    fail('unsupported', 'a letter that π multiplies is no angle');
  return wanted ? wanted === 'degrees' : isGivenSo;
}

export const SOLUTIONS_WITHIN: Worded = {
  en: 'the solutions of {0} with {1}',
  pt: 'as soluções de {0} com {1}',
  es: 'las soluciones de {0} con {1}',
};

/** The solutions in radians, for a question that goes on to count, add or compare them. */
export const solutionSet = defineOperation({
  name: 'anglesWithin',
  takes: [angleProblem, angleRange],
  solve: ([{ gap, name }, range], context) =>
    range.isInDegrees
      ? fail('unsupported', 'a collection of angles in degrees is not covered')
      : finiteSet(zerosWithin(gap, name, range, context), name),
  check: ([{ gap, name }, range], { members }) => confirmsZeros(gap, name, range, listed(members)),
  wording: SOLUTIONS_WITHIN,
});

export const solutionsWithin = defineWritten({
  name: 'anglesWithin',
  takes: [angleProblem, angleRange],
  solve: ([{ gap, name }, range], context) => ({
    zeros: zerosWithin(gap, name, range, context),
    isInDegrees: answersInDegrees(gap, range.isInDegrees, context),
  }),
  check: ([{ gap, name }, range], { zeros }) => confirmsZeros(gap, name, range, zeros),
  write: ({ zeros, isInDegrees }, context) =>
    inARow(
      zeros.map((zero) => angleShown(zero, isInDegrees, context)),
      MESSAGES.noSolution,
      context,
    ),
  arrangement: 'set',
  wording: SOLUTIONS_WITHIN,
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
    const isInDegrees = answersInDegrees(gap, hasDegrees(gap), context);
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

/** Every solution, and then those of one interval. */
export const generalThenWithin = (equation: Expr, range: Expr): Expr =>
  inParts(generalSolution(equation), solutionsWithin(equation, range));
