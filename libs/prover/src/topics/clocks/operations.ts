import {
  asInteger,
  binary,
  divide,
  evaluate,
  type Expr,
  fail,
  literal,
  magnitude,
  modulo,
} from '@quaestio/math';
import { unitNamed } from '../../answers/scale.js';
import type { Context } from '../../core/context.js';
import { defineOperation, operationOf, type Taker } from '../../core/operation.js';
import type { Solution } from '../../core/solution.js';
import { scalarOfKind, valueOfKind } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { clockText } from '../../steps/worded.js';
import { type ClockTime, scalar } from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';

const MINUTE = unitNamed('min');
const HALF_DAY = 12 * 60;
const DAY = 24 * 60;

const timeOfDay = valueOfKind('clock');

/** The second route for clocks: the calendar arithmetic of `Date`. */
const asDate = (minutes: number) => new Date(Date.UTC(2001, 0, 1, 0, minutes));
const showsTime = (date: Date, { minutes }: ClockTime) =>
  date.getUTCHours() === Math.floor(minutes / 60) && date.getUTCMinutes() === minutes % 60;

export function clockAt(hours: number, minutes: number, cycle: ClockTime['cycle']): Expr {
  const time: ClockTime = { kind: 'clock', minutes: hours * 60 + minutes, cycle };
  return defineOperation({
    name: 'clock',
    takes: [],
    solve: () => time,
    check: (_, result) =>
      showsTime(new Date(Date.UTC(2001, 0, 1, hours, minutes)), result) && CHECKED.eachStep,
    wording: inNotation(clockText(time)),
  })();
}

export const elapsed = defineOperation({
  name: 'elapsed',
  takes: [timeOfDay, timeOfDay],
  solve([from, to]) {
    if ((from.cycle === 12) !== (to.cycle === 12))
      fail('unsupported', 'only one of the times says AM or PM');
    const passesMidnight = to.minutes <= from.minutes;
    const end = to.minutes + (passesMidnight ? DAY : 0);
    // "Between 3 PM and 11 AM" may as well run backwards through the same day.
    if (passesMidnight && (end - from.minutes > HALF_DAY || from.cycle === 0))
      fail('unsupported', 'it is unclear which time comes first');
    return scalar(binary(binary(literal(end), '-', literal(from.minutes)), '*', MINUTE));
  },
  check: ([from, to], { plain }, context) =>
    showsTime(asDate(from.minutes + wholeMinutes(plain, context)), to) && CHECKED.backwards,
  wording: {
    en: 'the time from {0} to {1}',
    pt: 'o tempo de {0} até {1}',
    es: 'el tiempo de {0} a {1}',
  },
});

const wholeMinutes: Taker<number> = (term, context) => {
  const length = asInteger(divide(scalarOfKind('amount')(term, context).value, evaluate(MINUTE)));
  return length !== undefined && magnitude(length) < 10n ** 9n
    ? Number(length)
    : fail('unsupported', 'a whole number of minutes is needed');
};

function shifting(name: string, direction: 1 | -1, wording: Worded) {
  return defineOperation({
    name,
    takes: [wholeMinutes, timeOfDay],
    solve([length, start]): ClockTime {
      const minutes = Number(modulo(BigInt(start.minutes + direction * length), BigInt(DAY)));
      if (start.cycle === 0 && (minutes < 60 || minutes >= HALF_DAY + 60))
        fail('unsupported', 'the clock may count 12 or 24 hours');
      return { ...start, minutes };
    },
    check: ([length, start], result) =>
      showsTime(asDate(result.minutes - direction * length), start) && CHECKED.backwards,
    present: clockSolution,
    wording,
  });
}

export const timeAfter = shifting('timeAfter', 1, {
  en: '{0} after {1}',
  pt: '{0} depois de {1}',
  es: '{0} después de {1}',
});
export const timeBefore = shifting('timeBefore', -1, {
  en: '{0} before {1}',
  pt: '{0} antes de {1}',
  es: '{0} antes de {1}',
});

function clockSolution(time: ClockTime, context: Context): Solution {
  return {
    text: () => clockText(time),
    judge(candidate) {
      if (operationOf(candidate)?.name !== 'clock') return 'unread';
      const offered = timeOfDay(candidate, context);
      if (time.cycle === 0 && offered.cycle === 12) return 'unread';
      const isSameDial = offered.minutes % HALF_DAY === time.minutes % HALF_DAY;
      if (offered.cycle === 0 && time.cycle === 12 && isSameDial) return 'unread';
      if (offered.minutes === time.minutes) return 'match';
      return isSameDial ? 'near' : 'mismatch';
    },
  };
}
