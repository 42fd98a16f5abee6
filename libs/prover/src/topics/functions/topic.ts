import {
  childrenOf,
  contains,
  differentiate,
  evaluate,
  type Expr,
  isCall,
  isConstant,
  itemAt,
  symbolsOf,
  unless,
} from '@quaestio/math';
import { askValue, type Goal } from '../../core/clause.js';
import { definition } from '../../core/functions.js';
import { applies } from '../../core/operation.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { definedFormula, stop } from '../../grammar/notation.js';
import { table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { perhaps, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { allOf, hasSymbol, nameOf, sidesOf } from '../../values/terms.js';
import { asShown, whichever } from '../features/frames.js';
import { intercepts, xIntercept, yIntercept } from '../lines/intercepts.js';
import { readPointwise, withNamesApplied } from './bare-names.js';
import { withStatedValueReversed } from './inversion.js';
import { domainOfFunction, image, inverseAt, inverseFunction } from './operations.js';
import { piecewiseDefinition } from './piecewise.js';
import { featuresOfFunctions, questionsOnFunctions } from './questions.js';
import { restrictedInverse } from './restricted-inverse.js';
import { w } from './words.js';
import { CROSSING_FEATURES } from './zeros.js';

function grammar(): Offer[] {
  const ofDefinition = (shown: Expr) =>
    applies(shown, definition) || shown.kind === 'apply' ? inverseFunction(shown) : undefined;
  return [
    ...featuresOfFunctions(),
    ...questionsOnFunctions(),
    // The lines topic asks for the intercepts of an equation, but not of a function or of no noun.
    slots.instruction.add(
      rule(
        [
          request,
          'the',
          w.bothIntercepts,
          perhaps('of', whichever, LABEL_WORDS.aFunction, asShown),
          stop,
        ],
        (): Instruction => (item) =>
          nameOf(sidesOf(item)?.[0] ?? item) === 'y' && sidesOf(item)
            ? askValue(intercepts(item))
            : undefined,
      ),
    ),
    slots.statement.add(piecewiseDefinition()),
    slots.wideFunction.add(
      table(w, { domain: { of: domainOfFunction }, inverseFunction: { of: ofDefinition } }),
    ),
    slots.noun.add(
      rule([w.image, 'of', slots.term, w.under, slots.term], (point, shown) =>
        applies(shown, definition) ? image(shown, point) : undefined,
      ),
      rule([w.image, 'of', slots.term, w.under, definedFormula], (point, shown) =>
        image(shown, point),
      ),
    ),
  ];
}

/** Its slope is the same everywhere, so it is the lines topic's. */
const isStraight = (body: Expr) =>
  unless(['unsupported', 'undefined'], () => isConstant(evaluate(differentiate(body, 'x')))) ??
  true;

/** Takes over what other operations refuse of a function: its intercepts, and the inverse of a square root. */
function withGraphTakenOver(goal: Goal): Goal | undefined {
  const { subject, facts } = goal;
  const [shown] = childrenOf(subject);
  if (!shown || subject.kind !== 'operation' || facts.length > 0) return undefined;
  if (
    applies(subject, inverseFunction) &&
    contains(shown, (node) => isCall(node, 'sqrt') && hasSymbol(node))
  )
    return { ...goal, subject: restrictedInverse(shown, allOf([])) };
  const [head, body] = sidesOf(shown) ?? [];
  const isCurve =
    head && body && nameOf(head) === 'y' && symbolsOf(body).join() === 'x' && !isStraight(body);
  if (head?.kind !== 'apply' && !isCurve) return undefined;
  if (applies(subject, intercepts))
    return { ...goal, subject: CROSSING_FEATURES.bothIntercepts(shown) };
  if (applies(subject, xIntercept))
    return { ...goal, subject: CROSSING_FEATURES.xIntercepts(shown) };
  return applies(subject, yIntercept)
    ? { ...goal, subject: CROSSING_FEATURES.yIntercept(shown) }
    : undefined;
}

const readInverse = (node: Expr) =>
  isCall(node, 'inverse') ? inverseAt(itemAt(childrenOf(node), 0)) : undefined;

export const functionsTopic: Topic = {
  words: w,
  grammar,
  notation: [readInverse, readPointwise],
  reframe: (goal) =>
    withNamesApplied(goal) ?? withStatedValueReversed(goal) ?? withGraphTakenOver(goal),
};
