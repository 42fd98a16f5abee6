import {
  asInteger,
  binary,
  divide,
  type Expr,
  type ExprOf,
  fail,
  literal,
  modulo,
  parseNotation,
  substitute,
} from '@quaestio/verifier/internal';
import { argument, asCall, type Context, nameOf, type Resolver, smallNumber } from './context.js';
import { resolve } from './resolve.js';
import { checked } from './values.js';

const MINUTE: Expr = { kind: 'unit', name: 'min' };
const HALF_DAY = 12 * 60;
const DAY = 24 * 60;

export interface ClockTime {
  minutes: number;
  /** 12 with AM or PM, 24 on a 24-hour clock, 0 when the text does not show which. */
  cycle: number;
}

export function clockOf(expr: Expr): ClockTime | undefined {
  const clock = asCall(expr, 'clock');
  return (
    clock && { minutes: smallNumber(argument(clock, 0)), cycle: smallNumber(argument(clock, 1)) }
  );
}

export function clockText({ minutes, cycle }: ClockTime): string {
  const [hour, minute] = [Math.floor(minutes / 60), String(minutes % 60).padStart(2, '0')];
  return cycle === 12
    ? `${hour % 12 || 12}:${minute} ${hour < 12 ? 'AM' : 'PM'}`
    : `${hour}:${minute}`;
}

const requireClock = (expr: Expr) => clockOf(expr) ?? fail('notation', 'a time of day is needed');

export const resolveElapsed: Resolver = (node) => {
  const [from, to] = [requireClock(argument(node, 0)), requireClock(argument(node, 1))];
  if ((from.cycle === 12) !== (to.cycle === 12))
    fail('unsupported', 'only one of the times says AM or PM');
  const passesMidnight = to.minutes < from.minutes;
  const end = to.minutes + (passesMidnight ? DAY : 0);
  // "Between 3 PM and 11 AM" may as well run backwards through the same day.
  if (passesMidnight && end - from.minutes > HALF_DAY)
    fail('unsupported', 'it is unclear which time comes first');
  return binary(binary(literal(end), '-', literal(from.minutes)), '*', MINUTE);
};

export function shiftedClock(node: ExprOf<'call'>, context: Context): ClockTime {
  const start = requireClock(argument(node, 0));
  const duration = checked(resolve(argument(node, 1), context), context);
  const length =
    asInteger(divide(duration, checked(MINUTE, context))) ??
    fail('notation', 'a whole number of minutes is needed');
  const minutes = Number(
    modulo(BigInt(start.minutes) + length * BigInt(smallNumber(argument(node, 2))), BigInt(DAY)),
  );
  if (start.cycle === 0 && (minutes < 60 || minutes >= HALF_DAY + 60)) {
    fail('unsupported', 'the clock may count 12 or 24 hours');
  }
  context.working.step(
    () =>
      `${start.minutes} min ${smallNumber(argument(node, 2)) > 0 ? '+' : '-'} ${length} min ≡ ${minutes} min (mod ${DAY})`,
  );
  return { minutes, cycle: start.cycle };
}

const TO_CELSIUS: Record<string, string> = { C: 't', F: '(t - 32) * 5/9', K: 't - 273.15' };
const FROM_CELSIUS: Record<string, string> = { C: 't', F: 't * 9/5 + 32', K: 't + 273.15' };

export const resolveScale: Resolver = (node, context) => {
  const reading =
    asCall(argument(node, 0), 'temperature') ?? fail('notation', 'a temperature is needed');
  const formulas = [
    TO_CELSIUS[nameOf(argument(reading, 1))],
    FROM_CELSIUS[nameOf(argument(node, 1))],
  ];
  return formulas.reduce(
    (degrees: Expr, formula = 't') =>
      substitute(parseNotation(formula, { decimalMark: '.' }), new Map([['t', degrees]])),
    resolve(argument(reading, 0), context),
  );
};
