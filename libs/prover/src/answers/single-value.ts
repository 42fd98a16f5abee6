import {
  asInteger,
  asRational,
  type Atom,
  binary,
  childrenOf,
  divide,
  evaluate,
  type Exact,
  type Expr,
  fail,
  hasAtom,
  isBinary,
  isComplex,
  isConstant,
  magnitude,
  print,
  readInRadix,
  symbolsOf,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import type { Solution } from '../core/solution.js';
import type { Worked } from '../core/takers.js';
import { isPlaceholder } from '../values/terms.js';
import { scalar } from '../values/value.js';
import { rounded, workOut } from './calculation.js';
import { withoutName } from './candidates.js';
import { judgeSingle } from './judge-single.js';
import { scaleOf } from './scale.js';
import { type Style, wants, written } from './style.js';

export interface Presentation {
  style: Style;
  /** What "… = 5" may start with. */
  isName?: (left: Expr) => boolean;
  /** What the question itself wrote. */
  stated?: Expr;
}

/** A number, an amount or a formula, worked out and written as the style asks. */
export function singleSolution(
  result: Worked,
  { style, isName, stated }: Presentation,
  context: Context,
): Solution {
  const scale = scaleOf(result, style);
  // A quarter of 50% is 0.125 and 12.5%, which round differently.
  const isShareOfPercentage =
    result.kind === 'real' &&
    isBinary(result.plain, '*') &&
    childrenOf(result.plain)
      .slice(stated?.enclosed ? 1 : 0)
      .some((part) => scalar(part).kind === 'percentage') &&
    !scale.mark;
  if (
    style.rounding &&
    (isShareOfPercentage ||
      !scale.isImplied ||
      !isConstant(result.value) ||
      isComplex(result.value))
  ) {
    fail('unsupported', 'it is unclear what is to be rounded');
  }
  const unrounded = divide(result.value, evaluate(scale.one));
  requireFormThatChangesIt(result, unrounded, style);
  const inScale = (amount: Expr) =>
    style.unit ? binary(amount, '*', style.unit) : scale.dress(amount);
  const habits = { units: style.units, prefersDecimals: style.prefersDecimals };
  const exactForm =
    style.rounding || style.radix ? written(unrounded, habits) : written(unrounded, style);
  const ownSpelling = keepsSpelling(style) ? result.written : undefined;
  if (!ownSpelling) workOut(result.plain, inScale(exactForm), context);

  const { amount, places } = rounded(unrounded, style, context);
  const shown =
    ownSpelling ?? scale.dress(style.rounding ? written(amount, style, places) : exactForm);
  if (symbolsOf(shown).some(isPlaceholder))
    fail('unsupported', 'the givens do not determine the answer');
  const digits = style.radix === undefined ? undefined : digitsIn(style.radix, amount);
  const expected = {
    amount,
    scale,
    style,
    shown,
    stated,
    kind: result.kind,
  };
  const isOpen = !ownSpelling && hasAtom(amount, isUnevaluated);
  return {
    text: (mark) => digits ?? print(shown, mark),
    needsOptions: isOpen ? 'the exact value has no simpler form that is covered' : undefined,
    judge: (candidate, role) =>
      judgeSingle(withoutName(candidate, isName ?? (() => false)), role, expected, context),
  };
}

/** "45 minutes as a fraction" is of some larger unit, and "3/4 of 20 as a percentage" of some whole. */
function requireFormThatChangesIt({ kind, plain }: Worked, amount: Exact, style: Style): void {
  const isWholeAmount = kind === 'amount' && !style.unit && asInteger(amount) !== undefined;
  const size = asRational(amount)?.abs();
  const isUnclear =
    (wants(style, 'decimal', 'fraction', 'mixed') && isWholeAmount) ||
    ((wants(style, 'mixed') || style.isImproper) && size?.lt(1)) ||
    (wants(style, 'percent') && kind === 'real' && isBinary(plain, '*') && size?.gt(1));
  if (isUnclear) fail('unsupported', 'it is unclear how the form that is asked for applies');
}

function keepsSpelling({ forms, unit, radix, angle, rounding }: Style): boolean {
  return (
    !(unit ?? radix ?? angle ?? rounding) && (forms ?? []).every((form) => form === 'simplest')
  );
}

/** Read back by the notation's own reader, which shares nothing with the writer. */
function digitsIn(radix: number, amount: Exact): string {
  const whole = asInteger(amount) ?? fail('unsupported', 'only whole numbers change base');
  const digits = whole.toString(radix);
  const isReadBack = readInRadix(digits.replace('-', ''), radix)?.value.n === magnitude(whole);
  return isReadBack ? digits : fail('unsupported', 'the digits did not read back as the number');
}

/** sin 20° or √(2 + √3) may equal something simpler that we did not find. */
function isUnevaluated({ kind, name, variables, argument }: Atom): boolean {
  if (variables.length > 0) return false;
  return (
    (kind === 'function' && name !== 'ln') ||
    (kind === 'radical' && argument !== undefined && !asRational(argument))
  );
}
