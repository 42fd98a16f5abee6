import { childrenOf, type Expr, isCall, print } from '@quaestio/math';
import { type Context, symbolsIn } from '../core/context.js';
import { applies, defineMention } from '../core/operation.js';
import { holds, resolve } from '../core/resolve.js';
import type { Solution } from '../core/solution.js';
import { checked } from '../values/evaluation.js';
import { nameOf, saidOf } from '../values/terms.js';
import { type Finding, isScalar } from '../values/value.js';
import { MESSAGES } from '../words/messages.js';
import { nameOfWord } from '../words/word.js';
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

/** An option or a proposal that is one of a topic's answers in words. */
export const findingNamed = defineMention('finding', 'these words are no value');

export function findingSolution({ word, rivals, affirms }: Finding, context: Context): Solution {
  return {
    text: () => nameOfWord(word)[context.language],
    gist: word.name,
    judge(candidate) {
      if (affirms !== undefined && applies(candidate, REPLIES.yes, REPLIES.no)) {
        return applies(candidate, REPLIES.yes) === affirms ? 'match' : 'mismatch';
      }
      const said = applies(candidate, findingNamed) ? childrenOf(candidate).map(nameOf) : [];
      if (said.includes(word.name)) return 'match';
      return rivals.some(({ name }) => said.includes(name)) ? 'mismatch' : 'unread';
    },
  };
}
