import {
  childrenOf,
  compare,
  type Expr,
  fail,
  itemAt,
  literal,
  mapChildren,
  print,
  symbol,
  symbolsOf,
  unless,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import type { Judgement, Solution } from '../core/solution.js';
import { checked } from '../values/evaluation.js';
import { isPlaceholder, mentions, sidesOf } from '../values/terms.js';
import { alternativesOf } from './candidates.js';
import { isReordered } from './finished.js';

/** `set`: its parts come in any order. `family`: it holds free constants, so other writings may mean the same. */
export type Arrangement = 'fixed' | 'set' | 'family';

/** Only the same writing matches. What may be the same thing written otherwise is left unread. */
export function writtenSolution(
  shown: Expr,
  context: Context,
  arrangement: Arrangement = 'fixed',
): Solution {
  // Such a result is always exact and in its simplest form.
  const forms = context.asked.use('forms') ?? [];
  if (forms.some((form) => form !== 'simplest'))
    fail('unsupported', 'the form that the question names does not apply to its answer');
  return {
    text: (mark) => print(shown, mark),
    judge(candidate) {
      const judgement =
        arrangement === 'set'
          ? judgeMembers(candidate, shown, context)
          : judgeWriting(candidate, shown, context);
      return arrangement === 'family' && judgement !== 'match' ? 'unread' : judgement;
    },
  };
}

function judgeMembers(candidate: Expr, shown: Expr, context: Context): Judgement {
  const expected = alternativesOf(shown);
  const grid = alternativesOf(candidate).map((part) =>
    expected.map((own) => judgeWriting(part, own, context)),
  );
  if (grid.some((row) => row.every((one) => one === 'mismatch'))) return 'mismatch';
  if (!grid.every((row) => row.includes('match'))) return 'unread';
  const isComplete = expected.every((_, column) => grid.some((row) => row[column] === 'match'));
  return isComplete ? 'match' : 'near';
}

const isStructure = ({ kind }: Expr) => kind === 'list' || kind === 'matrix' || kind === 'relation';

function judgeWriting(candidate: Expr, shown: Expr, context: Context): Judgement {
  if (print(candidate) === print(shown)) return 'match';
  const [name, value] = sidesOf(shown) ?? [];
  if (name && value) {
    const [ownName, ownValue] = sidesOf(candidate) ?? [];
    if (ownName && ownValue)
      return print(ownName) === print(name) ? judgeWriting(ownValue, value, context) : 'unread';
    return name.kind === 'symbol' ? judgeWriting(candidate, value, context) : 'unread';
  }
  if (!isStructure(shown) && !isStructure(candidate)) return judgeValue(candidate, shown, context);
  const shapeOf = (expr: Expr) => print(mapChildren(expr, () => literal(0)));
  if (shown.kind === 'relation' || shapeOf(candidate) !== shapeOf(shown)) return 'unread';
  const parts = childrenOf(candidate).map((part, index) =>
    judgeWriting(part, itemAt(childrenOf(shown), index), context),
  );
  return (['mismatch', 'unread'] as const).find((kind) => parts.includes(kind)) ?? 'match';
}

function judgeValue(candidate: Expr, shown: Expr, context: Context): Judgement {
  const isForeign = (name: string) => !context.letters.has(name) && !mentions(shown, symbol(name));
  const isWords = symbolsOf(shown).some(isPlaceholder);
  if (isWords || symbolsOf(candidate).some(isForeign)) return 'unread';
  const sameness = unless(['notation', 'unsupported', 'undefined'], () =>
    compare(checked(candidate, context), checked(shown, context)),
  );
  if (sameness === 'different') return 'mismatch';
  return sameness === 'equal' && isReordered(candidate, shown) ? 'match' : 'unread';
}
