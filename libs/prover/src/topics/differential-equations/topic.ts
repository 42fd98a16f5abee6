import {
  binary,
  childrenOf,
  contains,
  evaluate,
  type Expr,
  isCall,
  list,
  literal,
  mapChildren,
  print,
  symbol,
  symbolsOf,
  unless,
  withConstants,
} from '@quaestio/math';
import { askValue, type Goal } from '../../core/clause.js';
import { formula, relationInNotation } from '../../grammar/notation.js';
import { either } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { flag, phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { allOf, conjuncts, nameOf, sidesOf } from '../../values/terms.js';
import { asShown, perhaps, whichever } from '../features/frames.js';
import { asLinear } from './linear.js';
import {
  asInitialValue,
  generalSolutionOf,
  initialValueSolution,
  separatedSolution,
} from './operations.js';
import { w } from './words.js';

/** `dy/dx` as `y'`. */
const withPrimes = (node: Expr): Expr =>
  isCall(node, 'derivative') && print(list(childrenOf(node))) === 'y, x, 1'
    ? symbol("y'")
    : mapChildren(node, withPrimes);

const isDifferential = (fact: Expr) =>
  contains(withPrimes(fact), (node) => nameOf(node).startsWith("y'"));

function solutionAsked(stated: Expr, isPositive = false): Expr | undefined {
  const facts = conjuncts(stated).map(withPrimes);
  const [equation, ...others] = facts.filter((fact) => !asInitialValue(fact));
  const conditions = facts.filter(asInitialValue);
  if (!equation || others.length > 0 || !isDifferential(equation)) return undefined;
  if (conditions.length > 0) return initialValueSolution(equation, allOf(conditions));
  const [left, right] = sidesOf(equation) ?? [];
  const gap =
    left &&
    right &&
    unless(['unsupported'], () => evaluate(withConstants(binary(left, '-', right), ['e'])));
  const isNonlinear = gap && !symbolsOf(equation).includes("y''") && !asLinear(gap, 1);
  return isNonlinear
    ? separatedSolution(equation)
    : generalSolutionOf(equation, literal(Number(isPositive)));
}

function withFunctionUnknown(goal: Goal): Goal | undefined {
  if (goal.task !== 'solve' || goal.unknowns.length > 0) return undefined;
  const subject = solutionAsked(allOf([...conjuncts(goal.subject), ...goal.facts]));
  return subject && { task: 'value', subject, facts: [], unknowns: [] };
}

function grammar(): Offer[] {
  const named = phrase(
    whichever,
    [w.differentialEquation, w.eulerEquation, w.initialValueProblem, 'equation'],
    asShown,
  );
  const positiveSide = flag(w.on, {
    parse: rule(
      [either(formula, relationInNotation)],
      (shown) => /^(?:\(0, ∞\)|x > 0)$/.test(print(shown)) || undefined,
    ),
  });
  const opening = [
    phrase(request, 'the', w.generalSolution, perhaps(phrase(['of', 'to', w.on], perhaps(named)))),
    phrase(w.solve, whichever, [w.differentialEquation, w.initialValueProblem], asShown),
  ] as const;
  return [
    slots.instruction.add(
      rule([opening, positiveSide], (isPositive): Instruction => (item) => {
        const subject = solutionAsked(item, isPositive);
        return subject && askValue(subject);
      }),
    ),
  ];
}

export const differentialEquationsTopic: Topic = {
  words: w,
  grammar,
  reframe: withFunctionUnknown,
};
