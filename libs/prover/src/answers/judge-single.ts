import {
  absolute,
  asInteger,
  asRational,
  call,
  childrenOf,
  compare,
  contains,
  divide,
  evaluate,
  type Exact,
  exact,
  type Expr,
  type Form,
  hasForm,
  hasUnit,
  isBinary,
  isCall,
  isComplex,
  isConstant,
  isZero,
  literal,
  multiply,
  nodesOf,
  order,
  print,
  rational,
  readInRadix,
  subtract,
  withoutSign,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import { applies } from '../core/operation.js';
import type { Judgement, Role } from '../core/solution.js';
import { isConstantNamed, isNumeral } from '../values/terms.js';
import {
  alternativesOf,
  candidateValue,
  isFinished,
  isRearrangement,
  isSimplest,
  leansOnQuestion,
  REPLIES,
} from './candidates.js';
import type { Scale } from './scale.js';
import { type Style, wants } from './style.js';

/** A proved single value: `amount` times one of `scale`. */
export interface Expected {
  amount: Exact;
  scale: Scale;
  style: Style;
  shown: Expr;
  isPercentage: boolean;
}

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

function isInForm(candidate: Expr, role: Role, expected: Expected): boolean {
  const { style, shown, scale, amount } = expected;
  if (print(candidate) === print(shown)) return true;
  if (isCall(withoutSign(candidate), 'percent') && scale.mark !== 'percent') {
    // A share may be told as a percentage, unless another form was asked for.
    const share = asRational(amount);
    const isShare = share !== undefined && share.gte(0) && share.lte(1);
    if (style.forms ?? style.rounding ?? (role === 'proposal' && !isShare)) return false;
  }
  const bare = withoutScale(candidate);
  if (contains(bare, ({ kind }) => kind === 'operation' || kind === 'apply')) return !style.forms;
  if (!(style.forms ?? []).every((form) => hasAskedForm(bare, form, expected))) return false;
  if (role === 'option') return true;
  if (style.rounding) return wants(style, 'scientific') || hasForm(bare, 'decimal');
  return wants(style, 'simplest') || isRearrangement(bare, shown) || isFinished(bare);
}

function hasAskedForm(bare: Expr, form: Form, { style, shown }: Expected): boolean {
  // A percentage's sign has been taken off, or was left to be understood.
  if (form !== 'simplest') return form === 'percent' || hasForm(bare, form);
  const isOnePower =
    style.combinesPowers && isBinary(bare, '^') && childrenOf(bare).every(isNumeral);
  const size = withoutSign(bare);
  const isDecimalForFraction =
    size.kind === 'number' && size.spelling && print(shown).includes('/');
  return isOnePower || isRearrangement(bare, shown) || (isSimplest(bare) && !isDecimalForFraction);
}

interface Offered {
  amount: Exact;
  /** It is told in the measure that was asked for, if one was. */
  isInScale: boolean;
  /** It may only have lost its sign of measure, or an exponent on it. */
  mayBeMisread?: boolean;
}

const isScaleMark = (node: Expr) => node.kind === 'unit' || isCall(node, 'percent', 'degrees');

function amountOffered(candidate: Expr, expected: Expected, context: Context): Offered | undefined {
  const { scale, style, amount } = expected;
  const value = candidateValue(candidate, context);
  const one = evaluate(scale.one);
  const inScale = divide(value, one);
  const hasPi = contains(candidate, (node) => isConstantNamed(node, 'pi'));
  const isBare = !contains(candidate, isScaleMark) && !(scale.mark === 'degrees' && hasPi);
  if (isBare && !isZero(subtract(one, exact(1)))) {
    const isSameValue = compare(inScale, amount) === 'equal';
    if (expected.isPercentage && !wants(style, 'percent')) {
      // Of 10% + 20%, 0.3 is the value; 30 has lost its sign.
      const isMarkless = compare(value, amount) === 'equal';
      return { amount: inScale, isInScale: !style.rounding, mayBeMisread: isMarkless };
    }
    return scale.isImplied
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

export const unitsIn = (...exprs: Expr[]): string[] => [
  ...new Set(exprs.flatMap(nodesOf).flatMap((node) => (node.kind === 'unit' ? node.name : []))),
];

/** The `5` of "5 km" or "5%". */
function withoutScale(expr: Expr): Expr {
  if (expr.kind === 'call' && isScaleMark(expr)) return expr.args[0] ?? expr;
  if (expr.kind === 'negate') return { ...expr, operand: withoutScale(expr.operand) };
  const isAmount =
    expr.kind === 'binary' && expr.operator === '*' && unitsIn(expr.right).length > 0;
  return isAmount ? expr.left : expr;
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
