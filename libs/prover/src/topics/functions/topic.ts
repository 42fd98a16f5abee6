import { childrenOf, type Expr, isCall, itemAt } from '@quaestio/math';
import { definition } from '../../core/functions.js';
import { applies } from '../../core/operation.js';
import { definedFormula } from '../../grammar/notation.js';
import { table } from '../../grammar/parser.js';
import { rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { withStatedValueReversed } from './inversion.js';
import { domainOfFunction, image, inverseAt, inverseFunction } from './operations.js';
import { piecewiseDefinition } from './piecewise.js';
import { featuresOfFunctions, questionsOnFunctions } from './questions.js';
import { w } from './words.js';

function grammar(): Offer[] {
  const ofDefinition = (shown: Expr) =>
    applies(shown, definition) || shown.kind === 'apply' ? inverseFunction(shown) : undefined;
  return [
    ...featuresOfFunctions(),
    ...questionsOnFunctions(),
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

const readInverse = (node: Expr) =>
  isCall(node, 'inverse') ? inverseAt(itemAt(childrenOf(node), 0)) : undefined;

export const functionsTopic: Topic = {
  words: w,
  grammar,
  notation: [readInverse],
  reframe: withStatedValueReversed,
};
