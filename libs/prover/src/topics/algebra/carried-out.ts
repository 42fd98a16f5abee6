import { childrenOf, itemAt } from '@quaestio/math';
import type { Goal } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { toBeCarriedOut } from '../../grammar/labels.js';
import { simplified } from './operations.js';

/** "Find each sum: √(8x) + √(2x)" asks to simplify, unless its letters are given values. */
export function withOperationCarriedOut(goal: Goal): Goal | undefined {
  if (!applies(goal.subject, toBeCarriedOut)) return undefined;
  const shown = itemAt(childrenOf(goal.subject), 0);
  return { ...goal, subject: goal.facts.length > 0 ? shown : simplified(shown) };
}
