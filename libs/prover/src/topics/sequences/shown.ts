// How a question names a sequence, and how it shows one.

import {
  childrenOf,
  constant,
  contains,
  type Expr,
  isBinary,
  list,
  literal,
  mapChildren,
  negate,
  relation,
  symbol,
} from '@quaestio/math';
import { common } from '../../grammar/common-words.js';
import { items } from '../../grammar/lists.js';
import { aLetter, formula, isStatement } from '../../grammar/notation.js';
import { count } from '../../grammar/numbers.js';
import { either, type Parser, shared, table } from '../../grammar/parser.js';
import {
  anyNumberOf,
  aSign,
  flag,
  maybe,
  perhaps,
  phrase,
  repeated,
  rule,
} from '../../grammar/rule.js';
import { slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import { allOf, conjuncts, nameOf, sidesOf } from '../../values/terms.js';
import { asShown, listJoint, whichever } from '../features/frames.js';
import { isEllipsis, type ProgressionKind, TAKEN_UP } from '../progressions/operations.js';
import { isIndexed } from './sequence.js';
import { w } from './words.js';

export interface Called {
  kind: ProgressionKind | '';
  extent?: 'finite' | 'infinite';
}

/** "each infinite geometric series". */
export const sequenceNamed: Parser<Called> = shared(() => {
  const quality = table(w, {
    arithmetic: { kind: 'arithmetic' },
    geometric: { kind: 'geometric' },
    finite: { extent: 'finite' },
    infinite: { extent: 'infinite' },
    inPieces: {},
  });
  const qualities = anyNumberOf<Partial<Called>>(quality);
  const known = phrase(maybe('the'), [w.firstTerm, w.commonDifference, w.commonRatio]);
  // The exercise itself shows what it gives.
  const announced = perhaps(
    phrase(',?', common.suppose, [w.someTerms, phrase(known, 'and', known)]),
  );
  return rule(
    [whichever, qualities, [w.sequence, w.progression], qualities, asShown, announced],
    (before, after) => {
      const all = [...before, ...after];
      const called: Called = Object.assign({ kind: '' }, ...all) as Called;
      return all.filter(({ kind }) => kind).length > 1 ? undefined : called;
    },
  );
});

/** Lists and sums as their terms, in brackets that no other topic takes up. */
function withTermsListed(shown: Expr): Expr {
  if (shown.kind === 'list') return list(shown.items, TAKEN_UP);
  return isStatement(shown) ? mapChildren(shown, withTermsListed) : shown;
}

function termsOfSum(sum: Expr): Expr[] {
  const [left, right] = isBinary(sum, '+', '-') && !sum.enclosed ? childrenOf(sum) : [];
  return left && right
    ? [...termsOfSum(left), isBinary(sum, '-') && !isEllipsis(right) ? negate(right) : right]
    : [sum];
}

/** `{1/n}` with n = 1 below it and ∞ above, as a rule and its first index. */
function inBraces(): Parser<Expr> {
  const endless = phrase(aSign(/^\^$/), '{?', aSign(/^∞$/), '}?');
  const braces = [aSign(/^\\\{$/), formula, aSign(/^\\\}$/)] as const;
  return rule(
    [...braces, aSign(/^_$/), '{', aLetter, '=', count, '}', endless],
    (body, index, start) =>
      allOf([
        relation(symbol(`a_${nameOf(index)}`), '=', body),
        relation(index, '≥', literal(start)),
      ]),
  );
}

/** What defines a sequence: its givens, its terms, or their sum. */
export const definitionShown: Parser<Expr> = shared(() => {
  const dots = rule([flag(',?', '…')], (hasDots) => (hasDots ? [constant('ellipsis')] : []));
  const listed = (terms: Expr[]) => (terms.length > 2 ? list(terms, TAKEN_UP) : undefined);
  return either(
    rule([repeated(either(equations, slots.statement), listJoint())], (facts) => {
      const all = allOf(facts.flatMap(conjuncts));
      const isListed = (fact: Expr) => sidesOf(fact)?.[1].kind === 'list';
      return contains(all, isIndexed) || isListed(all) ? withTermsListed(all) : undefined;
    }),
    inBraces(),
    rule([items, dots], (terms, more) => listed([...terms, ...more])),
    rule([formula, dots], (shown, more) =>
      listed([
        ...(shown.kind === 'list' ? shown.items : termsOfSum({ ...shown, enclosed: false })),
        ...more,
      ]),
    ),
  );
});

/** "The first term is 4 and the common difference is 5". */
export function startAndStep(): Parser<{ kind: ProgressionKind; shown: Expr }> {
  const is = phrase('is', 'of?');
  const step = table(w, { commonDifference: 'arithmetic', commonRatio: 'geometric' });
  return rule(
    ['the', w.firstTerm, is, formula, listJoint(), 'the?', step, is, formula],
    (first, kind, size) => ({
      kind,
      shown: allOf([
        relation(symbol('a_1'), '=', first),
        relation(symbol(kind === 'arithmetic' ? 'd' : 'r'), '=', size),
      ]),
    }),
  );
}
