import {
  absolute,
  asRational,
  binary,
  call,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  floor,
  type Form,
  integerPower,
  isNegative,
  isWhole,
  literal,
  negate,
  order,
  rational,
  type Rational,
  rationalPower,
  terminatingPlaces,
  toExpression,
  toSingleFraction,
} from '@quaestio/math';
import type { Wanted } from '../core/asked.js';
import type { Context } from '../core/context.js';

/** What the question's own notation suggests of its answer. */
export interface Habits {
  prefersDecimals: boolean;
  /** The units that the question uses. */
  units: string[];
  /** The question combines powers, so one power such as 2^7 is as simple as 128. */
  combinesPowers?: boolean;
  reads?: 'share' | 'ratio';
}

/** How a single value is to be written. */
export type Style = Habits &
  Pick<
    Wanted,
    'forms' | 'unit' | 'radix' | 'angle' | 'rounding' | 'isImproper' | 'positiveExponents'
  >;

/** Forms that rule one another out. */
const NOTATIONS: readonly Form[] = ['decimal', 'fraction', 'mixed', 'percent', 'scientific'];

export const wants = ({ forms }: Pick<Style, 'forms'>, ...some: Form[]): boolean =>
  forms?.some((form) => some.includes(form)) ?? false;

/** Takes up all that was asked of a single value. An operation's own forms give way to the question's. */
export function styleOf(habits: Habits, { asked }: Context, own: readonly Form[] = []): Style {
  const stated = asked.use('forms') ?? [];
  const notations = stated.filter((form) => NOTATIONS.includes(form));
  const forms = [
    ...stated,
    ...own.filter((form) => notations.length === 0 || !NOTATIONS.includes(form)),
  ];
  const style = {
    ...habits,
    forms: forms.length > 0 ? forms : undefined,
    isImproper: asked.use('isImproper'),
    positiveExponents: wants({ forms }, 'scientific') ? undefined : asked.use('positiveExponents'),
    unit: asked.use('unit'),
    radix: asked.use('radix'),
    angle: asked.use('angle'),
    rounding: asked.use('rounding'),
  };
  const isExactOnly = asked.use('exact') ?? wants(style, 'fraction', 'mixed');
  const scales = [style.unit, style.radix, style.angle, wants(style, 'percent') || undefined];
  if (
    notations.length > 1 ||
    scales.filter(Boolean).length > 1 ||
    (style.rounding && (isExactOnly || style.radix)) ||
    (style.radix && notations.length > 0)
  ) {
    fail('notation', 'the question asks for forms that do not go together');
  }
  if (wants(style, 'scientific') && style.rounding && 'step' in style.rounding)
    fail('unsupported', 'the rounding may be of the number or of its first factor');
  return style;
}

/** Writes an amount in the form asked for. `places` is what a rounding asks to be shown. */
export function written(amount: Exact, style: Style, places?: number): Expr {
  const value = asRational(amount);
  if (!value) {
    if (style.radix !== undefined || wants(style, 'decimal', 'mixed', 'percent', 'scientific')) {
      fail('unsupported', 'the exact value cannot be written in that form');
    }
    return wants(style, 'fraction') ? toSingleFraction(amount) : toExpression(amount);
  }
  const signed = (part: Expr) => (isNegative(value) ? negate(part) : part);
  const size = value.abs();
  const ends = terminatingPlaces(size) !== undefined;
  if (!ends && wants(style, 'decimal', 'scientific')) {
    fail('unsupported', 'the decimal never ends, and no rounding was asked for');
  }
  if (wants(style, 'scientific') && size.n !== 0n) {
    const exponent = orderOfMagnitude(amount);
    const mantissa = size.div(rationalPower(rational(10), BigInt(exponent)));
    const { rounding } = style;
    const shown = decimal(mantissa, rounding && 'figures' in rounding ? rounding.figures - 1 : 0);
    return signed(binary(shown, '*', binary(literal(10), '^', literal(exponent))));
  }
  if (wants(style, 'mixed') && !isWhole(size) && size.gt(1)) {
    return signed(
      call('mixed', literal(size.n / size.d), literal(size.n % size.d), literal(size.d)),
    );
  }
  const isDecimal =
    wants(style, 'decimal', 'percent') ||
    style.rounding !== undefined ||
    (style.prefersDecimals && !wants(style, 'fraction', 'mixed'));
  return isDecimal && ends ? signed(decimal(size, places)) : literal(value);
}

export function orderOfMagnitude(amount: Exact): number {
  const size = absolute(amount);
  const whole = floor(size);
  if (whole > 0n) return String(whole).length - 1;
  const digits = String(floor(divide(exact(1), size))).length;
  return order(size, integerPower(exact(10), BigInt(1 - digits))) === 0 ? 1 - digits : -digits;
}

const decimal = (value: Rational, places?: number): Expr => ({
  kind: 'number',
  value,
  spelling: { style: 'decimal', places },
});
