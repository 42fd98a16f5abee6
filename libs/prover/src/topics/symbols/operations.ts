import {
  binary,
  childrenOf,
  compare,
  type Expr,
  fail,
  literal,
  mapChildren,
  negate,
  parseNotation,
  print,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import { isRearrangement } from '../../answers/candidates.js';
import type { Context } from '../../core/context.js';
import { applies, defineOperation } from '../../core/operation.js';
import type { Solution } from '../../core/solution.js';
import { unevaluated } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, exactly } from '../../values/evaluation.js';
import {
  at,
  folded,
  isEquation,
  isPlaceholder,
  mentions,
  nameOf,
  sidesOf,
  THE_NUMBER,
} from '../../values/terms.js';
import type { Written } from '../../values/value.js';
import {
  additiveInverse,
  difference,
  differenceBetween,
  quotient,
  reciprocal,
} from '../arithmetic/operations.js';
import { productOfAll, sumOfAll } from '../collections/aggregates.js';

/** What each phrase stands for in signs. Nothing is worked out, so a difference keeps its order. */
function inSigns(term: Expr): Expr {
  const inner = mapChildren(term, inSigns);
  if (term.kind !== 'operation') return inner;
  const [first, second] = childrenOf(inner);
  if (first?.kind === 'list' && applies(term, sumOfAll)) return folded('+', first.items);
  if (first?.kind === 'list' && applies(term, productOfAll)) return folded('*', first.items);
  if (first && applies(term, additiveInverse)) return negate(first);
  if (first && applies(term, reciprocal)) return binary(literal(1), '/', first);
  if (first && second && applies(term, quotient)) return binary(first, '/', second);
  if (first && second && applies(term, difference, differenceBetween))
    return binary(first, '-', second);
  return fail('unsupported', 'these words have no one way to be written in signs');
}

/** A phrase as notation, with x for "a number". */
export function translated(term: Expr): Expr {
  const plain = inSigns(term);
  if (mentions(plain, THE_NUMBER) && symbolsOf(plain).length > 1) {
    fail('unsupported', '"a number" may be one of the letters, or another');
  }
  const named = at(plain, nameOf(THE_NUMBER), symbol('x'));
  return symbolsOf(named).some(isPlaceholder)
    ? fail('unsupported', 'a word stands for nothing that is given')
    : named;
}

const gapOf = (expr: Expr) => {
  const sides = sidesOf(expr);
  return sides ? binary(sides[0], '-', sides[1]) : expr;
};

function translationSolution(shown: Expr, context: Context): Solution {
  return {
    text: (mark) => print(shown, mark),
    judge(candidate) {
      const [own, ...others] = symbolsOf(shown);
      const [used, ...more] = symbolsOf(candidate);
      const isFreeName =
        own && used && others.length + more.length === 0 && !context.letters.has(own);
      const offered = isFreeName ? at(candidate, used, symbol(own)) : candidate;
      if (isEquation(offered) !== isEquation(shown)) return 'unread';
      const sameness = compare(exactly(gapOf(offered), context), exactly(gapOf(shown), context));
      if (sameness === 'equal') return isRearrangement(offered, shown) ? 'match' : 'near';
      // An equation with its sides exchanged says the same.
      return sameness === 'different' && !isEquation(shown) ? 'mismatch' : 'unread';
    },
  };
}

export const inSymbols = defineOperation({
  name: 'inSymbols',
  takes: [unevaluated],
  solve: ([term]): Written => ({ kind: 'written', shown: translated(term) }),
  check: (_, { shown }, context) =>
    // Read back as notation, so that no bracket is missing.
    agree(gapOf(parseNotation(print(shown), { decimalMark: '.' })), gapOf(shown), context) &&
    CHECKED.backwards,
  present: ({ shown }, context) => translationSolution(shown, context),
  hasRealLetters: true,
  wording: { en: '{0}, in symbols', pt: '{0}, em símbolos', es: '{0}, en símbolos' },
});
