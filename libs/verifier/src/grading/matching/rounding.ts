import {
  absolute,
  asRational,
  binary,
  childrenOf,
  contains,
  exact,
  type Exact,
  type Expr,
  isBinary,
  isCall,
  isConstant,
  isZero,
  itemAt,
  literal,
  multiply,
  order,
  type Rational,
  rational,
  readNumeral,
  roundTo,
  subtract,
  terminatingPlaces,
  unless,
  withoutSign,
} from '@quaestio/math';
import { equivalent, type Finding, isMatch, undecided, wrongOnlyIn } from '../finding.js';
import type { Setting } from '../setting.js';
import { ANY_FAILURE, valueOf } from './formulas.js';

/** A number that may have been rounded. */
interface Decimal {
  digits: number;
  places: number;
  /** The worth of its last digit. */
  step: Expr;
}

const MEANINGFUL_DIGITS = 3;
const WHOLE: Decimal = { digits: 1, places: 0, step: literal(1) };
const MISROUNDED = wrongOnlyIn('rounding', 'The values differ only in how they are rounded.');

/** A finding on two unequal values, if one is the other rounded or within the tolerance. */
export function matchApproximately(
  expected: Expr,
  proposed: Expr,
  setting: Setting,
): Finding | undefined {
  const [keyDecimal, givenDecimal] = [decimalOf(expected), decimalOf(proposed)];
  const isWholeWanted = () => setting.places() === 0 && withoutSign(proposed).kind === 'number';
  const hasTolerance = (setting.tolerance ?? setting.absoluteTolerance) !== undefined;
  if (!keyDecimal && !givenDecimal && !hasTolerance && !isWholeWanted()) return undefined;
  const [key, given] = [valueOf(expected), valueOf(proposed)];
  if (!key || !given || !isConstant(key) || !isConstant(given)) return undefined;
  return unless(ANY_FAILURE, () => {
    if (hasTolerance) return withinTolerance(expected, key, given, setting);
    const written = givenDecimal ?? (isWholeWanted() ? WHOLE : undefined);
    const isKeyRounded = written !== undefined && roundsTo(key, given, written);
    if (isKeyRounded && written.places === setting.places()) {
      return equivalent('The answer is the key, rounded as asked.');
    }
    if (isKeyRounded) return unlessExact(judgeRoundedAnswer(written, keyDecimal, setting), setting);
    const rounded = keyDecimal ?? (setting.places() === 0 ? WHOLE : undefined);
    if (rounded && roundsTo(given, key, rounded)) {
      return unlessExact(judgeRoundedKey(rounded, givenDecimal, given, setting), setting);
    }
    return written && isCutShort(key, given, written) ? MISROUNDED : undefined;
  });
}

/** A rounded value that does not count is still nearly right. */
function unlessExact(finding: Finding | undefined, setting: Setting): Finding | undefined {
  const isAsked = setting.places() !== undefined;
  if (!finding) return isAsked || setting.asks('rounding') ? MISROUNDED : undefined;
  if (setting.isStrict || (isAsked && !isMatch(finding))) return MISROUNDED;
  return isMatch(finding) ? finding : { ...finding, fault: 'rounding' };
}

/** Less than one of its last digit away, as 0.666 is from 2/3. */
function isCutShort(key: Exact, given: Exact, { digits, step }: Decimal): boolean {
  const size = valueOf(step);
  return digits >= MEANINGFUL_DIGITS && !!size && order(absolute(subtract(key, given)), size) < 0;
}

function judgeRoundedAnswer(
  { digits, places }: Decimal,
  key: Decimal | undefined,
  setting: Setting,
) {
  const isTooShort = places < (setting.places() ?? 0);
  if (digits < 2 || isTooShort || (key && setting.asks('rounding'))) return undefined;
  return digits >= MEANINGFUL_DIGITS + (key && places < 2 ? 1 : 0)
    ? equivalent(`The answer is the key rounded to ${digits} significant digits.`)
    : undecided(`The answer is the key rounded, but to only ${digits} significant digits.`);
}

/** A key such as 12.5 is likely to be exact, so more is asked of it than of an answer. */
function judgeRoundedKey(
  key: Decimal,
  written: Decimal | undefined,
  given: Exact,
  setting: Setting,
) {
  const fraction = asRational(given);
  const isEndless = !fraction || terminatingPlaces(fraction) === undefined;
  const isPrecise = key.digits >= MEANINGFUL_DIGITS && (key.places >= 2 || !fraction);
  const isLongDecimal = written !== undefined && written.digits >= key.digits + 3;
  if (
    (isEndless || isLongDecimal || !written) &&
    isPrecise &&
    !(written && setting.asks('rounding'))
  ) {
    return equivalent(`The key is the answer rounded to ${key.digits} significant digits.`);
  }
  return key.digits < 2
    ? undefined
    : undecided('The key is the answer rounded, but it may be exact.');
}

function roundsTo(value: Exact, rounded: Exact, { step }: Decimal): boolean {
  const size = valueOf(step);
  return size !== undefined && !isZero(rounded) && isZero(subtract(roundTo(value, size), rounded));
}

function decimalOf(expr: Expr): Decimal | undefined {
  const size = withoutSign(expr);
  if (size.kind === 'number') return plainDecimal(size.value, size.spelling);
  const isScaled = isBinary(size, '*') && isScale(itemAt(childrenOf(size), 1));
  if (!isScaled && !isCall(size, 'percent', 'degrees')) return undefined;
  const inner = decimalOf(itemAt(childrenOf(size), 0));
  if (!inner) return undefined;
  const step =
    size.kind === 'call'
      ? { ...size, args: [inner.step] }
      : binary(inner.step, '*', itemAt(childrenOf(size), 1));
  return { ...inner, step };
}

/** A power of ten, or a conversion between units. */
function isScale(expr: Expr): boolean {
  const isPowerOfTen =
    expr.kind === 'binary' &&
    expr.operator === '^' &&
    expr.left.kind === 'number' &&
    expr.left.value.equals(10);
  return isPowerOfTen || contains(expr, (node) => node.kind === 'unit');
}

function plainDecimal(
  value: Rational,
  spelling: { style: string; places?: number } | undefined,
): Decimal | undefined {
  const places = spelling?.places;
  if (!places || value.n === 0n) return undefined;
  if (spelling.style === 'decimal') {
    const digits = `${(value.n * 10n ** BigInt(places)) / value.d}`.length;
    return { digits, places, step: literal(rational(1n, 10n ** BigInt(places))) };
  }
  const magnitude = `${(value.n * 10n ** 400n) / value.d}`.length - 401;
  return {
    digits: places + 1,
    places,
    step: binary(literal(10), '^', literal(magnitude - places)),
  };
}

function withinTolerance(
  expected: Expr,
  key: Exact,
  given: Exact,
  { tolerance, absoluteTolerance }: Setting,
): Finding | undefined {
  const isWithin = (allowed: Exact | undefined) =>
    allowed !== undefined && order(absolute(subtract(key, given)), allowed) <= 0;
  if (tolerance !== undefined && isWithin(multiply(absolute(key), exact(asWritten(tolerance))))) {
    return equivalent(`The answer is within the relative tolerance of ${tolerance}.`);
  }
  if (absoluteTolerance === undefined) return undefined;
  return isWithin(valueOf(inUnitOf(expected, literal(asWritten(absoluteTolerance)))))
    ? equivalent(`The answer is within ${absoluteTolerance} of the key.`)
    : undefined;
}

/** A tolerance of 0.1 on the key 12.5% is 0.1%. */
function inUnitOf(key: Expr, amount: Expr): Expr {
  const size = withoutSign(key);
  const isMarked = size.kind === 'call' && isCall(size, 'percent', 'degrees');
  return isMarked ? { ...size, args: [amount] } : amount;
}

/** The decimal that was typed, rather than the binary number nearest to it. */
function asWritten(value: number): Rational {
  const [mantissa = '0', exponent = '0'] = value.toExponential().split('e');
  return readNumeral(mantissa, '.')?.value.mul(rational(10).pow(Number(exponent))) ?? rational(0);
}
