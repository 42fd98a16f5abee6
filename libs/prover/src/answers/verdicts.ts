import { childrenOf, type Expr, isCall, print } from '@quaestio/math';
import { type Context, symbolsIn } from '../core/context.js';
import { applies } from '../core/operation.js';
import { holds, resolve } from '../core/resolve.js';
import type { Solution } from '../core/solution.js';
import { checked } from '../values/evaluation.js';
import { saidOf } from '../values/terms.js';
import { isScalar } from '../values/value.js';
import { MESSAGES } from '../words/messages.js';
import { REPLIES } from './candidates.js';

export function truthSolution(statement: Expr, isTrue: boolean, { language }: Context): Solution {
  // A "yes" to a negative question may agree with it or deny it.
  const isNegative = isCall(statement, 'not');
  const affirming = isNegative ? [REPLIES.true] : [REPLIES.true, REPLIES.yes];
  const denying = isNegative ? [REPLIES.false] : [REPLIES.false, REPLIES.no];
  return {
    text: () => MESSAGES[isTrue ? 'true' : 'false'][language],
    judge(candidate) {
      if (applies(candidate, REPLIES.noValue)) return 'mismatch';
      if (!applies(candidate, ...affirming, ...denying)) return 'unread';
      return applies(candidate, ...affirming) === isTrue ? 'match' : 'mismatch';
    },
  };
}

/** "Which of these is prime?": each option is tested in turn. */
export function choiceSolution(property: Expr, context: Context): Solution {
  return {
    text: (mark) => print(property, mark),
    needsOptions: 'the question has no options to choose from',
    judgesOptionsOnly: true,
    judge(candidate) {
      if (symbolsIn(candidate, context).some((letter) => !context.letters.has(letter)))
        return 'unread';
      const statement = saidOf(property, candidate);
      requireDefined(statement, context);
      const verdict = holds(statement, context);
      if (verdict === undefined) return 'unread';
      return verdict ? 'match' : 'mismatch';
    },
  };
}

/** A claim about 1/0 is neither true nor false. */
export function requireDefined(statement: Expr, context: Context): void {
  for (const part of childrenOf(statement)) {
    if (isCall(statement, 'and', 'or', 'not')) requireDefined(part, context);
    else if (statement.kind === 'relation') {
      const side = context.working.quietly(() => resolve(part, context));
      if (isScalar(side)) checked(side.plain, context);
    }
  }
}
