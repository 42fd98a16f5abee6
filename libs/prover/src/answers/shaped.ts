import { compare, type Expr, fail, print } from '@quaestio/math';
import type { Context } from '../core/context.js';
import type { Solution } from '../core/solution.js';
import { checked } from '../values/evaluation.js';
import { candidateValue, leansOnQuestion } from './candidates.js';

/** An answer whose writing is the point: an equal value matches only if it has the shape too. */
export function shapedSolution(
  shown: Expr,
  hasShape: (candidate: Expr) => boolean,
  context: Context,
): Solution {
  const value = checked(shown, context);
  const forms = context.asked.use('forms') ?? [];
  if (forms.some((form) => form !== 'simplest')) {
    fail('unsupported', 'the form that the question names does not apply to its answer');
  }
  return {
    text: (mark) => print(shown, mark),
    judge(candidate) {
      const sameness = compare(candidateValue(candidate, context), value);
      if (sameness !== 'equal') return sameness === 'different' ? 'mismatch' : 'unread';
      return hasShape(candidate) && !leansOnQuestion(candidate, context) ? 'match' : 'near';
    },
  };
}
