import {
  absolute,
  asInteger,
  asRational,
  call,
  compare,
  contains,
  divide,
  evaluate,
  type Exact,
  exact,
  type Expr,
  hasUnit,
  isCall,
  isComplex,
  isConstant,
  isZero,
  literal,
  multiply,
  order,
  rational,
  readInRadix,
  subtract,
  withoutSign,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import { applies } from '../core/operation.js';
import type { Judgement, Role } from '../core/solution.js';
import { isConstantNamed } from '../values/terms.js';
import { alternativesOf, candidateValue, leansOnQuestion, REPLIES } from './candidates.js';
import { type Expected, isInForm } from './in-form.js';
import { isScaleMark, unitsIn } from './scale.js';
import { wants } from './style.js';

/** The strict match: exactly equal, in the form asked for and, for a proposal, finished. */
export function judgeSingle(
  candidate: Expr,
  role: Role,
  expected: Expected,
  context: Context,
): Judgement {
  const { amount, style } = expected;
  if (applies(candidate, REPLIES.noValue, REPLIES.infinitelyMany, REPLIES.allReals))
    return 'mismatch';
  const alternatives = alternativesOf(candidate);
  if (alternatives.length !== 1) {
    return candidate.kind === 'list' && alternatives.length > 0 ? 'unread' : 'near';
  }
  if (style.radix !== undefined) return judgeDigits(candidate, style.radix, amount);

  const offered = amountOffered(candidate, expected, context);
  if (!offered) return 'unread';
  const sameness = compare(offered.amount, amount);
  if (sameness === 'undecided') return 'unread';
  if (sameness === 'different') {
    const isNear =
      offered.mayBeMisread || isClose(offered.amount, amount) || isRescaled(offered.amount, amount);
    return isNear ? 'near' : 'mismatch';
  }
  if (role === 'proposal' && leansOnQuestion(candidate, context)) return 'near';
  return offered.isInScale && isInForm(candidate, role, expected) ? 'match' : 'near';
}

interface Offered {
  amount: Exact;
  /** It is told in the measure that was asked for, if one was. */
  isInScale: boolean;
  /** It may only have lost its sign of measure, or an exponent on it. */
  mayBeMisread?: boolean;
}

function amountOffered(candidate: Expr, expected: Expected, context: Context): Offered | undefined {
  const { scale, style, amount } = expected;
  const value = candidateValue(candidate, context);
  const one = evaluate(scale.one);
  const inScale = divide(value, one);
  const hasPi = contains(candidate, (node) => isConstantNamed(node, 'pi'));
  const isBare = !contains(candidate, isScaleMark) && !(scale.mark === 'degrees' && hasPi);
  if (isBare && !isZero(subtract(one, exact(1)))) {
    const isSameValue = compare(inScale, amount) === 'equal';
    if (expected.kind === 'percentage' && !wants(style, 'percent')) {
      // Of 10% + 20%, 0.3 is the value; 30 has lost its sign.
      const isMarkless = compare(value, amount) === 'equal';
      return { amount: inScale, isInScale: !style.rounding, mayBeMisread: isMarkless };
    }
    // 3/4 of an hour is likelier to be told in minutes.
    const mayBeInSmallerUnit = hasUnit(one) && !style.unit && asRational(amount)?.abs().lt(1);
    return scale.isImplied && !mayBeInSmallerUnit
      ? { amount: value, isInScale: true, mayBeMisread: isSameValue }
      : undefined;
  }
  if (hasUnit(inScale)) {
    return hasUnit(one) ? { amount: inScale, isInScale: false, mayBeMisread: true } : undefined;
  }
  const isInAskedUnit =
    !style.unit || unitsIn(candidate).sort().join() === unitsIn(style.unit).sort().join();
  const hasDegrees = contains(candidate, (node) => isCall(node, 'degrees'));
  const isInAskedAngle = !style.angle || (style.angle === 'degrees') === hasDegrees;
  return { amount: inScale, isInScale: isInAskedUnit && isInAskedAngle };
}

/** Within 5%, or 1 of a fraction: it may be the value rounded, or worked out with π as 3. */
function isClose(offered: Exact, amount: Exact): boolean {
  const gap = subtract(offered, amount);
  const isRealGap = isConstant(gap) && !isComplex(gap) && !hasUnit(gap);
  if (!isRealGap || !isConstant(amount) || asInteger(amount) !== undefined) return false;
  const allowances = [
    multiply(absolute(amount), exact(rational(1, 20))),
    ...(asInteger(offered) === undefined ? [] : [exact(1)]),
  ];
  return allowances.some((allowance) => order(absolute(gap), allowance) < 0);
}

/** The same digits with a sign lost or misread: a percent sign, a degree sign or a decimal mark. */
function isRescaled(offered: Exact, amount: Exact): boolean {
  const scales = [exact(100), exact(1000), evaluate(call('degrees', literal(1)))];
  const isScaled = (from: Exact, to: Exact) =>
    scales.some((scale) => isZero(subtract(multiply(from, scale), to)));
  return isScaled(offered, amount) || isScaled(amount, offered);
}

/** Digits with no stated base are in the base that was asked for. */
function judgeDigits(candidate: Expr, radix: number, amount: Exact): Judgement {
  const size = withoutSign(candidate);
  if (size.kind !== 'number' || (size.spelling && size.spelling.radix === undefined))
    return 'unread';
  const stated = size.spelling?.radix;
  const digits = stated ? size : readInRadix(String(size.value.n), radix);
  if (!digits) return 'mismatch';
  const value = exact(size === candidate ? digits.value : digits.value.neg());
  if (compare(value, amount) !== 'equal') return 'mismatch';
  return (stated ?? radix) === radix ? 'match' : 'near';
}
