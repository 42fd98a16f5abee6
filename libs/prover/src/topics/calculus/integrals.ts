import {
  add,
  binary,
  compare,
  divide,
  estimate,
  exact,
  type Expr,
  fail,
  isComplex,
  itemAt,
  order,
  print,
  subtract,
  symbol,
  symbolsOf,
  toExpression,
  unless,
  variablesOf,
} from '@quaestio/math';
import { candidateValue, leansOnQuestion } from '../../answers/candidates.js';
import { isFinished } from '../../answers/finished.js';
import type { Context } from '../../core/context.js';
import { functionOfOne } from '../../core/functions.js';
import { defineOperation } from '../../core/operation.js';
import type { Solution } from '../../core/solution.js';
import { scalarOfKind, type Worked } from '../../core/takers.js';
import { integralLesson } from '../../lessons/calculus/integrals.js';
import { breakpoints } from '../../solving/breakpoints.js';
import { zerosOf } from '../../solving/critical-points.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import type { Check } from '../../steps/step.js';
import { checked, exactly } from '../../values/evaluation.js';
import { at, isNumeral, mentions, operandsOf } from '../../values/terms.js';
import { type Antiderivative, type FunctionOfOne, scalar } from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';
import { withTangents } from './book-form.js';
import { Integrator } from './integrator.js';
import { isSlopeOf, slopeOf } from './slopes.js';
import { asPowerOfSum } from './substitutions.js';

export const TECHNIQUES = ['powerRule', 'substitution', 'changeOfVariable', 'byParts'] as const;
const CONSTANT_NAMES = ['C', 'c', 'K', 'k'];

const DIFFERENTIATED_BACK: Worded = {
  en: 'Differentiating the result gives the integrand back.',
  pt: 'Derivando o resultado, obtém-se o integrando.',
  es: 'Al derivar el resultado se obtiene el integrando.',
};

function antiderivativeOf(
  { plain, variable: name }: FunctionOfOne,
  context: Context,
): Antiderivative {
  const found = context.working.taught(
    () =>
      asPowerOfSum(plain, name, context) ??
      withTangents(new Integrator(name, context).integrate(checked(plain, context))),
    (result) => integralLesson(plain, name, result, context),
  );
  return { kind: 'antiderivative', variable: name, integrand: plain, plain: found };
}

const SAMPLES = [-7.31, -2.63, -1.17, -0.43, 0.37, 1.29, 2.71, 7.93];

/** The values of a formula at points all over the integrand's domain, with 0 for any other letter. */
function valuesOnDomain(formula: Expr, integrand: Expr, name: string): number[] {
  const others = Object.fromEntries(symbolsOf(formula).map((letter) => [letter, 0]));
  return SAMPLES.filter((x) => Math.abs(estimate(integrand, { [name]: x })) < 1e100).map((x) =>
    estimate(formula, { ...others, [name]: x }),
  );
}

function differentiatesBack(
  { plain, variable: name, integrand }: Antiderivative,
  context: Context,
): Check {
  const slope = slopeOf(exactly(plain, context), name, context);
  return (
    compare(slope, exactly(integrand, context)) === 'equal' &&
    isSlopeOf(integrand, plain, name, context) &&
    (symbolsOf(plain).length > 1 ||
      valuesOnDomain(plain, integrand, name).every(Number.isFinite)) &&
    DIFFERENTIATED_BACK
  );
}

export const indefiniteIntegral = defineOperation({
  name: 'antiderivative',
  takes: [functionOfOne],
  solve: ([given], context) =>
    context.facts.length > 0
      ? fail('unsupported', 'an indefinite integral under conditions is not covered')
      : antiderivativeOf(given, context),
  check: ([given], result, context) =>
    differentiatesBack({ ...result, integrand: given.plain }, context),
  present: familySolution,
  approaches: TECHNIQUES,
  hasRealLetters: true,
  wording: inNotation('∫ ({0})'),
});

function familySolution(
  { plain, variable: name, integrand }: Antiderivative,
  context: Context,
): Solution {
  const constants = CONSTANT_NAMES.filter((letter) => !context.letters.has(letter));
  const withConstant = { ...context, letters: new Set([...context.letters, ...constants]) };
  return {
    text: (mark) => `${print(plain, mark)} + ${constants[0] ?? 'const'}`,
    judge(candidate, role) {
      const offered = candidateValue(candidate, withConstant);
      const sameness = compare(slopeOf(offered, name, context), checked(integrand, context));
      if (sameness !== 'equal') return sameness === 'different' ? 'mismatch' : 'unread';
      const gap = subtract(offered, exactly(plain, context));
      // ln x has the slope of ln |x|, but on half of its domain.
      if (variablesOf(gap).includes(name) && /ln/.test(print(toExpression(gap)))) return 'near';
      // −atan(1/x) has the slope of atan x, but jumps at 0.
      const gaps = valuesOnDomain(toExpression(gap), integrand, name);
      if (gaps.some((one) => !(Math.abs(one - itemAt(gaps, 0)) < 1e-6))) return 'near';
      const isDone = isFinished(candidate) && !operandsOf(candidate, '+', '-').some(isNumeral);
      if (role === 'proposal' && (leansOnQuestion(candidate, context) || !isDone)) return 'near';
      // C² and |C| leave out the negative constants.
      const isArbitrary = (letter: string) =>
        constants.includes(letter) &&
        unless(['unsupported'], () => coefficientsIn(gap, letter))?.length === 2;
      return variablesOf(gap).some(isArbitrary) ? 'match' : 'near';
    },
  };
}

/** An antiderivative, as one checked step of the derivation. */
export function provedAntiderivative(given: FunctionOfOne, context: Context): Expr {
  const found = antiderivativeOf(given, context);
  return context.working.step(indefiniteIntegral(given.plain), context, () => ({
    rule: { name: 'integrate', keeps: () => differentiatesBack(found, context) },
    after: { kind: 'value' as const, value: found },
  })).value.plain;
}

const bound = scalarOfKind('real', 'formula');

/** A definite integral with letters besides its variable, whose integrand must not break. */
export const integralWithLetters = defineOperation({
  name: 'integral',
  takes: [functionOfOne, bound, bound],
  solve([given, from, to], context) {
    const primitive = provedAntiderivative(given, context);
    const valueAt = ({ value }: Worked) => at(primitive, given.variable, toExpression(value));
    return scalar(binary(valueAt(to), '-', valueAt(from)));
  },
  // The antiderivative was differentiated back. The fundamental theorem also needs continuity all the way.
  check([given, { value: from }, { value: to }], result, context) {
    const { plain, variable: name } = given;
    const primitive = context.working.quietly(() => antiderivativeOf(given, context));
    const breaks = zerosOf(
      [plain, toExpression(exactly(primitive.plain, context))]
        .flatMap(breakpoints)
        .filter((part) => mentions(part, symbol(name))),
      name,
      context,
    );
    if (breaks.some((point) => order(point, from) * order(point, to) < 0))
      fail('unsupported', 'the integrand has a break between the bounds');
    for (const point of [from, to, divide(add(from, to), exact(2))])
      exactly(at(plain, name, toExpression(point)), context);
    return !isComplex(checked(result.plain, context)) && DIFFERENTIATED_BACK;
  },
  approaches: TECHNIQUES,
  hasRealLetters: true,
  wording: inNotation('∫[{1}; {2}] ({0})'),
});
