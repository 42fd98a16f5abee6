import {
  binary,
  childrenOf,
  contains,
  evaluate,
  type Expr,
  isBinary,
  isCall,
  itemAt,
  list,
  literal,
  mapChildren,
  print,
  relation,
  symbol,
  symbolsOf,
  toExpression,
  unless,
  withConstants,
} from '@quaestio/math';
import { ask, askValue, type Goal } from '../../core/clause.js';
import { operationOf } from '../../core/operation.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { items } from '../../grammar/lists.js';
import { formula, relationInNotation } from '../../grammar/notation.js';
import { either, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { flag, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import {
  allOf,
  conjuncts,
  countIn,
  folded,
  isEquation,
  nameOf,
  sidesOf,
} from '../../values/terms.js';
import { w as equationWords } from '../equations/words.js';
import { applying, asShown, whichever } from '../features/frames.js';
import { inverseTransform, laplaceTransform } from './laplace.js';
import { asLinear, derivativeName } from './linear.js';
import {
  asInitialValue,
  fundamentalSet,
  generalSolutionOf,
  initialValueSolution,
  solvesEquation,
  someSolution,
  wronskian,
} from './operations.js';
import { separatedFromStart, separatedSolution } from './separable.js';
import { asKnownSolution } from './solutions.js';
import { w } from './words.js';

/** `(D² + 1)y = …` with its operator applied. */
function withOperatorApplied(shown: Expr): Expr {
  const [left, right] = sidesOf(shown) ?? [];
  const [operator, letter] = left && isBinary(left, '*') ? childrenOf(left) : [];
  if (
    !operator ||
    !letter ||
    !right ||
    nameOf(letter) !== 'y' ||
    symbolsOf(operator).join() !== 'D'
  )
    return shown;
  const terms = coefficientsIn(evaluate(operator), 'D').map((scale, order) =>
    binary(toExpression(scale), '*', symbol(derivativeName(order))),
  );
  return relation(folded('+', terms), '=', right);
}

/** `dy/dx`, and a `y'` that the calculus topic read, as symbols. */
function withPrimes(node: Expr): Expr {
  if (print(node) === 'derivative(y, x, 1)') return symbol(derivativeName(1));
  const isOfY =
    operationOf(node)?.name === 'derivative' && nameOf(itemAt(childrenOf(node), 0)) === 'y';
  return isOfY ? symbol(derivativeName(countIn(node, 1))) : mapChildren(node, withPrimes);
}

const isDifferential = (fact: Expr) =>
  contains(withPrimes(fact), (node) => nameOf(node).startsWith("y'"));

function solutionAsked(stated: Expr, isPositive = false): Expr | undefined {
  const facts = conjuncts(stated).map(withPrimes);
  const [equation, ...others] = facts.filter((fact) => !asInitialValue(fact));
  const conditions = facts.filter(asInitialValue);
  if (
    equation &&
    isDifferential(equation) &&
    others.length === 1 &&
    others.every(asKnownSolution) &&
    conditions.length === 0
  )
    return generalSolutionOf(allOf(facts), literal(Number(isPositive)));
  if (!equation || others.length > 0 || !isDifferential(equation)) return undefined;

  const [left, right] = sidesOf(equation) ?? [];
  const gap =
    left &&
    right &&
    unless(['unsupported'], () => evaluate(withConstants(binary(left, '-', right), ['e'])));
  const isNonlinear = gap && !symbolsOf(equation).includes("y''") && !asLinear(gap, 1);
  if (conditions.length > 0)
    return (isNonlinear ? separatedFromStart : initialValueSolution)(equation, allOf(conditions));
  return isNonlinear
    ? separatedSolution(equation)
    : generalSolutionOf(equation, literal(Number(isPositive)));
}

function withFunctionUnknown(goal: Goal): Goal | undefined {
  const hasDerivative = (fact: Expr) =>
    contains(
      fact,
      (node) =>
        node.kind === 'operation' || isCall(node, 'derivative') || nameOf(node).startsWith("y'"),
    );
  if (
    goal.task !== 'solve' ||
    goal.unknowns.length > 0 ||
    ![goal.subject, ...goal.facts].some(hasDerivative)
  )
    return undefined;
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
    slots.asking.add(
      rule(
        [request, 'the', w.wronskian, 'of', perhaps('the', LABEL_WORDS.aFunction), items],
        (all) => askValue(wronskian(list(all))),
      ),
      rule(
        [
          w.verifyThat,
          perhaps('the', w.someFunction),
          relationInNotation,
          'is',
          'a?',
          equationWords.solutions,
          ['of', 'to'],
          perhaps(named),
          relationInNotation,
        ],
        (candidate, stated) => {
          const [name, value] = sidesOf(candidate) ?? [];
          return name && value && nameOf(name) === 'y' && isDifferential(stated)
            ? [ask('decide', solvesEquation(value, withPrimes(stated)))]
            : undefined;
        },
      ),
    ),
    slots.instruction.add(
      rule(
        [request, 'a', w.fundamentalSet, perhaps(phrase('of', perhaps(named)))],
        (): Instruction => (item) => {
          const shown = withOperatorApplied(item);
          return isDifferential(shown) ? askValue(fundamentalSet(withPrimes(shown))) : undefined;
        },
      ),
      rule(
        [request, 'a', w.particularSolution, perhaps(['of', 'to'], perhaps(named))],
        (): Instruction => (item) =>
          isEquation(item) && isDifferential(item)
            ? askValue(someSolution(withPrimes(item)))
            : undefined,
      ),
      rule(
        [
          request,
          'the',
          table(w, { laplaceTransform, inverseTransform }),
          perhaps('of', perhaps(whichever, w.someFunction, asShown)),
        ],
        (transform) => applying(transform),
      ),
      rule([opening, positiveSide], (isPositive): Instruction => (item) => {
        const subject = solutionAsked(withOperatorApplied(item), isPositive);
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
