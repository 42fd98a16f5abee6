// What an option or a proposal can say, before it is compared with an answer.

import {
  childrenOf,
  contains,
  type Exact,
  type Expr,
  fail,
  isBinary,
  isCall,
  mapChildren,
  negate,
  print,
  symbolsOf,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import { defineMention } from '../core/operation.js';
import { resolve } from '../core/resolve.js';
import { checked } from '../values/evaluation.js';
import { nameOf, sidesOf } from '../values/terms.js';
import { isScalar } from '../values/value.js';

const fixedReply = (name: string) => defineMention(name, 'these words are no value');

/** Replies in words. */
export const REPLIES = {
  true: fixedReply('true'),
  false: fixedReply('false'),
  yes: fixedReply('yes'),
  no: fixedReply('no'),
  noneOfThese: fixedReply('noneOfThese'),
  allOfThese: fixedReply('allOfThese'),
  allReals: fixedReply('allReals'),
  noValue: fixedReply('noValue'),
  infinitelyMany: fixedReply('infinitelyMany'),
};

/** A letter that the question never used may be a label or a unit, so it is not read as a variable. */
export function candidateValue(candidate: Expr, context: Context): Exact {
  if (symbolsOf(candidate).some((name) => !context.letters.has(name))) {
    fail('notation', 'an unknown letter');
  }
  const value = resolve(candidate, context);
  return isScalar(value) ? checked(value.plain, context) : fail('notation', 'not a single value');
}

/** Does it lean on the question, by naming an operation, a function, or a letter that has a value? */
export function leansOnQuestion(candidate: Expr, { known }: Context): boolean {
  return contains(
    candidate,
    (node) => node.kind === 'operation' || node.kind === 'apply' || known.has(nameOf(node)),
  );
}

/** The same symbols, in whatever order: no work parts the two. */
export function isRearrangement(a: Expr, b: Expr): boolean {
  const symbols = (expr: Expr) =>
    (print(expr).match(/[\d.]+|\p{L}+|[^\s()*+]/gu) ?? []).sort().join();
  return symbols(a) === symbols(b);
}

/** The parts of "2 or 3", "2, 3" and "{2, 3}", with each ± opened. */
export function alternativesOf(candidate: Expr): Expr[] {
  const isList = candidate.kind === 'list' && ['', '{}'].includes(candidate.brackets);
  // A set inside a set, as in {∅}, is a member of it.
  const opened = (part: Expr) => (isList && part.kind === 'list' ? part : alternativesOf(part));
  if (isList || isCall(candidate, 'or')) return childrenOf(candidate).flatMap(opened);
  const hasBothSigns = contains(candidate, (node) => isBinary(node, '±'));
  return hasBothSigns ? [withSign(candidate, '+'), withSign(candidate, '-')] : [candidate];
}

function withSign(expr: Expr, sign: '+' | '-'): Expr {
  const signed = mapChildren(expr, (child) => withSign(child, sign));
  if (signed.kind !== 'binary' || signed.operator !== '±') return signed;
  const isBare = signed.left.kind === 'number' && signed.left.value.n === 0n;
  if (!isBare) return { ...signed, operator: sign };
  return sign === '-' ? negate(signed.right) : signed.right;
}

/** The `5` of "x = 5", if the left side is one of the names that the answer may go by. */
export function withoutName(candidate: Expr, isName: (left: Expr) => boolean): Expr {
  const [left, right] = sidesOf(candidate) ?? [];
  if (!left || !right) return candidate;
  if (isName(left)) return right;
  return right.kind === 'symbol' && isName(right) ? left : candidate;
}
