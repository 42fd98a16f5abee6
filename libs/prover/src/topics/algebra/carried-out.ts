import { childrenOf, isBinary, itemAt } from '@quaestio/math';
import type { Goal } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { isPolynomialShape, toBeCarriedOut } from '../../grammar/labels.js';
import { dividedOut, simplified } from './operations.js';

/** "Find each sum: √(8x) + √(2x)" asks to simplify, unless its letters are given values. */
export function withOperationCarriedOut(goal: Goal): Goal | undefined {
  if (!applies(goal.subject, toBeCarriedOut)) return undefined;
  const shown = itemAt(childrenOf(goal.subject), 0);
  const [top, bottom] = isBinary(shown, '/') ? childrenOf(shown) : [];
  const isDivision = top && bottom && [top, bottom].every(isPolynomialShape);
  const done = isDivision ? dividedOut(top, bottom) : simplified(shown);
  return { ...goal, subject: goal.facts.length > 0 ? shown : done };
}
