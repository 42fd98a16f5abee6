import {
  absolute,
  asRational,
  atomsIn,
  binary,
  call,
  divide,
  evaluate,
  exact,
  type Exact,
  exponentOf,
  type Expr,
  fail,
  floor,
  type Form,
  hasUnit,
  integerPower,
  isConstant,
  isNegative,
  isWhole,
  isZero,
  itemAt,
  literal,
  negate,
  order,
  rational,
  type Rational,
  rationalPower,
  roundTo,
  terminatingPlaces,
  toExpression,
  toSingleFraction,
} from '@quaestio/verifier/internal';
import type { Wanted } from '../reading/clause.js';

/** What was asked of an answer's form, and what the question's own notation suggests. */
export interface Style extends Wanted {
  prefersDecimals: boolean;
  /** The units that the question uses. */
  units: string[];
  /** Angles come in degrees. */
  prefersDegrees: boolean;
  /** The question combines powers, so one power such as 2^7 is as simple as 128. */
  combinesPowers?: boolean;
}

/** The measure that a value is told in: a unit, a degree, a percent, or nothing. */
export interface Scale {
  size: Exact;
  dress: (amount: Expr) => Expr;
  /** A bare number can only be meant in this scale. */
  isImplied: boolean;
}

const NO_SCALE: Scale = { size: exact(1), dress: (amount) => amount, isImplied: true };
const suffixed = (name: string): Scale => ({
  size: evaluate(call(name, literal(1))),
  dress: (amount) =>
    amount.kind === 'negate' ? negate(call(name, amount.operand)) : call(name, amount),
  isImplied: true,
});

export function scaleOf(value: Exact, style: Style): Scale {
  if (style.unit) {
    const size = evaluate(style.unit);
    if (!hasUnit(value) && !isZero(value))
      fail('notation', 'a plain number cannot be converted to a unit');
    if (hasUnit(divide(value, size)))
      fail('unsupported', 'these units do not convert to each other');
    return { ...NO_SCALE, size };
  }
  if (hasUnit(value)) return scaleFromQuestion(value, style.units);
  if (style.forms?.includes('percent')) return suffixed('percent');
  return style.angle === 'degrees' || (style.prefersDegrees && !style.angle)
    ? suffixed('degrees')
    : NO_SCALE;
}

/** Built from the question's own units, taking the smallest where it has several of a kind. */
function scaleFromQuestion(value: Exact, names: string[]): Scale {
  const units = names.map((name): Expr => ({ kind: 'unit', name }));
  const smallestFitting = (dimension: Exact) =>
    units
      .filter((unit) => !hasUnit(divide(evaluate(unit), dimension)))
      .sort((a, b) => order(evaluate(a), evaluate(b)));
  const scale = (unit: Expr, isImplied: boolean): Scale => ({
    size: evaluate(unit),
    dress: (amount) => binary(amount, '*', unit),
    isImplied,
  });

  const whole = smallestFitting(value);
  const kinds = new Set(units.map((unit) => atomsIn(evaluate(unit))[0]?.name));
  if (whole[0]) return scale(whole[0], kinds.size === units.length);
  const parts = atomsIn(value)
    .filter(({ kind }) => kind === 'unit')
    .map((atom) => {
      const unit = smallestFitting(evaluate({ kind: 'unit', name: atom.name }))[0] ?? {
        kind: 'unit',
        name: atom.name,
      };
      const exponent = exponentOf(itemAt(value.numerator, 0), atom);
      return {
        isBelow: exponent.lt(0),
        expr: exponent.abs().equals(1) ? unit : binary(unit, '^', literal(exponent.abs())),
      };
    });
  const [first, ...rest] = parts.sort((a, b) => Number(a.isBelow) - Number(b.isBelow));
  if (!first || first.isBelow) return fail('unsupported', 'the unit of the result is not covered');
  return scale(
    rest.reduce((unit, { isBelow, expr }) => binary(unit, isBelow ? '/' : '*', expr), first.expr),
    kinds.size === units.length && units.length > 0,
  );
}

/** 5 cm rather than a twentieth of a metre. */
export function inOwnUnits(value: Exact, units: string[]): Expr {
  if (!hasUnit(value) || !isConstant(value)) return toExpression(value);
  const { size, dress } = scaleFromQuestion(value, units);
  return dress(
    written(divide(value, size), { units, prefersDecimals: true, prefersDegrees: false }),
  );
}

export function rounded(amount: Exact, { step, figures }: Style): Exact {
  if (step) return roundTo(amount, evaluate(step));
  if (figures === undefined || isZero(amount)) return amount;
  return roundTo(amount, integerPower(exact(10), BigInt(orderOfMagnitude(amount) - figures + 1)));
}

function orderOfMagnitude(amount: Exact): number {
  const size = absolute(amount);
  const whole = floor(size);
  if (whole > 0n) return String(whole).length - 1;
  const digits = String(floor(divide(exact(1), size))).length;
  return order(size, integerPower(exact(10), BigInt(1 - digits))) === 0 ? 1 - digits : -digits;
}

/** Writes an amount in the form asked for. */
export function written(amount: Exact, style: Style): Expr {
  const value = asRational(amount);
  const wants = (form: Form) => style.forms?.includes(form) ?? false;
  const needsRational =
    style.radix !== undefined ||
    style.forms?.some((form) => form !== 'simplest' && form !== 'expanded' && form !== 'fraction');
  if (!value && needsRational)
    fail('unsupported', 'the exact value cannot be written in that form');
  if (!value) return wants('fraction') ? toSingleFraction(amount) : toExpression(amount);

  const signed = (size: Expr) => (isNegative(value) ? negate(size) : size);
  const size = value.abs();
  const ends = terminatingPlaces(size) !== undefined;
  if (wants('scientific') && ends && size.n !== 0n) {
    const exponent = orderOfMagnitude(amount);
    const mantissa = decimal(size.div(rationalPower(rational(10), BigInt(exponent))));
    return signed(binary(mantissa, '*', binary(literal(10), '^', literal(exponent))));
  }
  if (wants('mixed') && !isWhole(size) && size.gt(1)) {
    return signed(
      call('mixed', literal(size.n / size.d), literal(size.n % size.d), literal(size.d)),
    );
  }
  if (!ends && (wants('decimal') || wants('scientific')))
    fail('unsupported', 'the decimal never ends, and no rounding was asked for');
  const isRounded = style.step !== undefined || style.figures !== undefined;
  const isDecimal =
    wants('decimal') ||
    wants('percent') ||
    isRounded ||
    (style.prefersDecimals && !wants('fraction') && !wants('mixed'));
  // Rounded to two places, 3 is 3.00.
  const step = style.step && asRational(evaluate(style.step));
  return isDecimal && ends
    ? signed(decimal(size, step && terminatingPlaces(step)))
    : literal(value);
}

const decimal = (value: Rational, places?: number): Expr => ({
  kind: 'number',
  value,
  spelling: { style: 'decimal', places },
});
