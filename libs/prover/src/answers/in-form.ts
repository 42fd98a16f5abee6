import {
  childrenOf,
  contains,
  evaluate,
  type Exact,
  type Expr,
  type Form,
  hasForm,
  isBinary,
  isCall,
  itemAt,
  print,
  withoutSign,
} from '@quaestio/math';
import type { Role } from '../core/solution.js';
import { isPolynomial } from '../solving/polynomials.js';
import { hasSymbol, isNumeral, operandsOf } from '../values/terms.js';
import type { ScalarKind } from '../values/value.js';
import { isRearrangement } from './candidates.js';
import { isFinished, isNegativePower, isReordered, isSimplest } from './finished.js';
import { dividesByRoot, hidesAFactor } from './roots.js';
import { hasOpenDegrees, type Scale, withoutScale } from './scale.js';
import { type Style, wants } from './style.js';

/** A proved single value: `amount` times one of `scale`. */
export interface Expected {
  amount: Exact;
  scale: Scale;
  style: Style;
  shown: Expr;
  stated: Expr | undefined;
  kind: ScalarKind;
}

/** Is a candidate of the right value also written as the question asks and, if a proposal, finished? */
export function isInForm(candidate: Expr, role: Role, expected: Expected): boolean {
  const { style, shown } = expected;
  if (role === 'proposal' && !hasRightSigns(candidate, expected)) return false;
  if (!hasRightMark(candidate, expected)) return false;
  if (style.positiveExponents && contains(candidate, isNegativePower)) return false;
  if (style.reads === 'ratio' && isRatioToOne(candidate))
    return !wants(style, 'decimal', 'percent');
  const bare = withoutScale(candidate);
  if (style.rounding && isPercentage(candidate) && !isPercentage(shown)) return false;
  if (style.rounding) return isRoundedAlike(bare, withoutScale(shown), style);
  const isSaidAgain = expected.stated !== undefined && print(candidate) === print(expected.stated);
  if ((role === 'proposal' || isSaidAgain) && isUndoneInput(bare, expected)) return false;
  if (print(candidate) === print(shown) && !contains(candidate, isPrintedOtherwise)) return true;
  // 10% of 50 is 5, and not 500%.
  const isShareOfAmount =
    expected.stated !== undefined &&
    isBinary(expected.stated, '*') &&
    contains(expected.stated, isPercentage);
  if (isPercentage(candidate) && !isPercentage(shown) && (style.forms ?? isShareOfAmount))
    return false;
  if (contains(bare, ({ kind }) => kind === 'operation' || kind === 'apply')) return !style.forms;
  if (!(style.forms ?? []).every((form) => hasAskedForm(bare, form, role, expected))) return false;
  if (role === 'option' || wants(style, 'simplest')) return true;
  // Algebra that is merely written down, such as (x + 1)(x + 2), asks to be simplified.
  const isBareAlgebra = hasSymbol(shown) && expected.stated?.kind === 'binary';
  if (isBareAlgebra) return isAsSimple(bare, role, expected);
  return isReordered(bare, withoutScale(shown)) || isFinished(bare);
}

/** A ratio keeps its second term: 4 : 1 is finished. */
const isRatioToOne = (expr: Expr) => isBinary(expr, '/') && /^\d+ ?[/:] ?1$/.test(print(expr));

/** 0.333… is printed as 1/3, and 4.5e3 as 4500. */
const isPrintedOtherwise = (node: Expr) =>
  node.kind === 'number' && /repeating|scientific/.test(node.spelling?.style ?? '');

const isPercentage = (expr: Expr) => isCall(withoutSign(expr), 'percent');

/** An area of π is not 180°. "What percent?" may be answered by a bare number, but "write it as a percentage" may not. */
function hasRightMark(candidate: Expr, { kind, style, shown }: Expected): boolean {
  if (hasOpenDegrees(candidate)) return kind === 'angle' || style.angle !== undefined;
  return isPercentage(candidate) || !isPercentage(shown) || kind === 'percentage';
}

function hasRightSigns(proposal: Expr, expected: Expected): boolean {
  const { style, shown } = expected;
  const hasColon = contains(proposal, (node) => node.kind === 'binary' && node.isColon === true);
  if (hasColon) return style.reads === 'ratio';
  return !isPercentage(proposal) || isPercentage(shown) || style.reads === 'share';
}

/** 2.996 to two places is 3.00, and neither 3 nor 3.000. */
function isRoundedAlike(bare: Expr, shown: Expr, style: Style): boolean {
  const placesOf = (expr: Expr) => /\.(\d+)/.exec(print(expr))?.[1]?.length ?? 0;
  const isWritten = wants(style, 'scientific') ? hasForm(bare, 'scientific') : isPlainDecimal(bare);
  return isWritten && placesOf(bare) === placesOf(shown);
}

function isPlainDecimal(bare: Expr): boolean {
  return hasForm(bare, 'decimal') && !hasForm(bare, 'scientific');
}

function hasAskedForm(bare: Expr, form: Form, role: Role, expected: Expected): boolean {
  // A percentage's sign has been taken off, or was left to be understood.
  if (form === 'percent') return true;
  if (form === 'decimal') return isPlainDecimal(bare);
  if (form === 'simplest') return isAsSimple(bare, role, expected);
  return hasForm(bare, form) && (form !== 'expanded' || isSimplest(bare));
}

/** The question's own expression again, or a power of ten where it had none to work with. */
function isUndoneInput(bare: Expr, { style, shown, stated }: Expected): boolean {
  const [own, asked] = [withoutScale(shown), stated && withoutScale(stated)];
  if (asked && isRearrangement(bare, asked) && !isRearrangement(asked, own)) return true;
  const isPowerOfTen = (node: Expr) =>
    isBinary(node, '^') && print(itemAt(childrenOf(node), 0)) === '10';
  const mayBeScientific =
    wants(style, 'scientific') || (asked !== undefined && contains(asked, isPowerOfTen));
  return hasForm(bare, 'scientific') && !mayBeScientific;
}

function isAsSimple(bare: Expr, role: Role, expected: Expected): boolean {
  const { style, shown } = expected;
  const isOnePower =
    style.combinesPowers && isBinary(bare, '^') && childrenOf(bare).every(isNumeral);
  if (isUndoneInput(bare, expected)) return false;
  const size = withoutSign(bare);
  const isDecimalForFraction =
    size.kind === 'number' && size.spelling && print(shown).includes('/');
  if (isDecimalForFraction) return false;
  if (isOnePower || isReordered(bare, shown)) return true;
  if (!isSimplest(bare)) return false;
  if ([dividesByRoot, hidesAFactor].some((isLeft) => isLeft(bare) && !isLeft(shown))) return false;
  const termsOf = (expr: Expr) => operandsOf(expr, '+', '-').length;
  const isPolynomialShown = isPolynomial(evaluate(shown, { complex: true }));
  // A quotient with what is left over, such as x + 2/(x - 1), is not the one fraction that it came from.
  if (!isPolynomialShown && termsOf(bare) < termsOf(shown)) return false;
  const isMultipliedOut = !isPolynomialShown || hasForm(bare, 'expanded');
  return (
    role === 'option' || (termsOf(bare) <= termsOf(shown) && (isMultipliedOut || !hasSymbol(bare)))
  );
}
