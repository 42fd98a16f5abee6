import {
  contains,
  type DecimalMark,
  type Exact,
  type Expr,
  fail,
  isCall,
  mapChildren,
  negate,
  symbolsOf,
} from '@quaestio/verifier/internal';
import type { Context } from '../topics/context.js';
import { valueOf } from '../topics/values.js';

/** `near` is no match, but too close to one (rounded, partial, in another form) to prove "none of these". */
export type Judgement = 'match' | 'near' | 'mismatch' | 'unread';

/** A proved result, which can write itself and judge other answers by the strict match. */
export interface Solution {
  text(mark: DecimalMark): string;
  /** A `MathError` means that the candidate could not be read. */
  judge(candidate: Expr, role: 'option' | 'proposal'): Judgement;
  /** Set when it is no answer to give by itself, though it can still tell options apart. */
  needsOptions?: string;
  /** It tests a property, which values other than the right option may have too. */
  judgesOptionsOnly?: true;
}

/** A context that also knows the question's own text and letters. */
export interface AnswerContext extends Context {
  letters: ReadonlySet<string>;
  /** The question as it was written. */
  stem: string;
}

/** A letter that the question never used may be a label or a unit, so it is not read as a variable. */
export function candidateValue(candidate: Expr, context: AnswerContext): Exact {
  if (symbolsOf(candidate).some((name) => !context.letters.has(name)))
    fail('notation', 'an unknown letter');
  if (contains(candidate, (node) => isCall(node, 'select', 'options', 'measure')))
    fail('notation', 'not a value');
  return valueOf(candidate, context);
}

/** The parts of "2 or 3", "2, 3" and "{2, 3}", with each ± opened. */
export function alternativesOf(candidate: Expr): Expr[] {
  if (candidate.kind === 'call' && candidate.name === 'or')
    return candidate.args.flatMap(alternativesOf);
  if (candidate.kind === 'list' && ['', '{}'].includes(candidate.brackets))
    return candidate.items.flatMap(alternativesOf);
  const hasBothSigns = contains(
    candidate,
    (node) => node.kind === 'binary' && node.operator === '±',
  );
  return hasBothSigns ? [withSign(candidate, '+'), withSign(candidate, '-')] : [candidate];
}

function withSign(expr: Expr, sign: '+' | '-'): Expr {
  const signed = mapChildren(expr, (child) => withSign(child, sign));
  if (signed.kind !== 'binary' || signed.operator !== '±') return signed;
  const isBare = signed.left.kind === 'number' && signed.left.value.n === 0n;
  return isBare
    ? sign === '-'
      ? negate(signed.right)
      : signed.right
    : { ...signed, operator: sign };
}

/** The `5` of "x = 5", if the left side is one of the names that the answer may go by. */
export function withoutName(candidate: Expr, isName: (left: Expr) => boolean): Expr {
  if (candidate.kind !== 'relation' || candidate.comparators.join() !== '=') return candidate;
  const [left, right] = candidate.operands;
  return left && right && isName(left) ? right : candidate;
}
