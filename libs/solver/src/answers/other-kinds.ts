import {
  compare,
  type Expr,
  isCall,
  isConstant,
  print,
  subtract,
  symbolsOf,
  toExpression,
  variablesOf,
} from '@quaestio/verifier/internal';
import { saidOf } from '../reading/grammar/predicates.js';
import { derivativeOf } from '../topics/calculus/derivatives.js';
import type { Antiderivative } from '../topics/calculus/integrals.js';
import { argument, asCall, smallNumber, symbolsIn } from '../topics/context.js';
import { clockOf, clockText, type ClockTime } from '../topics/times-and-temperatures.js';
import { holds } from '../topics/truth.js';
import { checked } from '../topics/values.js';
import { type AnswerContext, candidateValue, type Solution } from './solution.js';

export function truthSolution(
  statement: Expr,
  isTrue: boolean,
  { working }: AnswerContext,
): Solution {
  return {
    text: () => working.say(isTrue ? 'true' : 'false'),
    judge(candidate) {
      if (isCall(candidate, 'noValue')) return 'mismatch';
      // A "yes" to a negative question may agree with it or deny it.
      const truth = isCall(statement, 'not')
        ? asCall(candidate, 'truth')
        : asCall(candidate, 'truth', 'assent');
      if (!truth) return 'unread';
      return (smallNumber(argument(truth, 0)) === 1) === isTrue ? 'match' : 'mismatch';
    },
  };
}

export function clockSolution({ minutes, cycle }: ClockTime): Solution {
  return {
    text: () => clockText({ minutes, cycle }),
    judge(candidate) {
      const offered = clockOf(candidate);
      if (!offered || (cycle === 0 && offered.cycle === 12)) return 'unread';
      const isSameDial = offered.minutes % 720 === minutes % 720;
      if (offered.cycle === 0 && cycle === 12 && isSameDial) return 'unread';
      return offered.minutes === minutes ? 'match' : isSameDial ? 'near' : 'mismatch';
    },
  };
}

const CONSTANT_NAMES = ['C', 'c', 'K', 'k'];

export function antiderivativeSolution(
  { name, integrand, value }: Antiderivative,
  context: AnswerContext,
): Solution {
  const constants = CONSTANT_NAMES.filter((letter) => !context.letters.has(letter));
  const withConstants = { ...context, letters: new Set([...context.letters, ...constants]) };
  return {
    text: (mark) => `${print(toExpression(value), mark)} + ${constants[0] ?? 'const'}`,
    judge(candidate) {
      const offered = candidateValue(candidate, withConstants);
      const sameness = compare(derivativeOf(offered, name, context), checked(integrand, context));
      if (sameness !== 'equal') return sameness === 'different' ? 'mismatch' : 'unread';
      const gap = subtract(offered, value);
      // ln x has the slope of ln |x|, but on half of its domain.
      if (variablesOf(gap).includes(name) && /ln/.test(print(toExpression(gap)))) return 'near';
      return isConstant(gap) || !symbolsOf(candidate).some((letter) => constants.includes(letter))
        ? 'near'
        : 'match';
    },
  };
}

/** "Which of these is prime?": each option is tested in turn. */
export function choiceSolution(property: Expr, context: AnswerContext): Solution {
  return {
    text: (mark) => print(property, mark),
    needsOptions: 'the question has no options to choose from',
    judgesOptionsOnly: true,
    judge(candidate) {
      if (symbolsIn(candidate, context).some((letter) => !context.letters.has(letter)))
        return 'unread';
      const truth = holds(saidOf(property, candidate), context);
      return truth === undefined ? 'unread' : truth ? 'match' : 'mismatch';
    },
  };
}
