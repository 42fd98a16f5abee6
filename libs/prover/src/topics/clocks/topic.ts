import type { Expr } from '@quaestio/math';
import { askValue, type Clause } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { anyPunctuation } from '../../grammar/notation.js';
import { opaqueName } from '../../grammar/opaque-name.js';
import { aToken, either, optional, type Parser, shared, table } from '../../grammar/parser.js';
import { aSign, itself, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import type { ClockTime } from '../../values/value.js';
import { clockAt, elapsed, timeAfter, timeBefore } from './operations.js';
import { w } from './words.js';

const { term } = slots;

const clockTime: Parser<Expr> = shared(() => {
  const twoDigits = aToken(
    ({ text }) => (/^\d\d?$/.test(text) ? Number(text) : undefined),
    'number',
  );
  const withColon = aToken(({ text }) => text.split(':'), 'clock');
  const hourMark = aToken(({ text, spaced }) => (text === 'h' && !spaced) || undefined);
  const minutes = optional(rule([twoDigits, { parse: optional(aSign(/^min$/).parse) }], itself));
  const meridiem = table(w, { am: 'am', pm: 'pm', morning: 'morning' });
  const valid = (hour: number, minute: number, cycle: ClockTime['cycle']) =>
    hour < 24 && minute < 60 ? clockAt(hour, minute, cycle) : undefined;
  // "Las 12 de la mañana" is noon to many.
  const onTwelveHours = (hour: number, minute: number, half: string) =>
    hour >= 1 && hour <= (half === 'morning' ? 11 : 12)
      ? valid((hour % 12) + (half === 'pm' ? 12 : 0), minute, 12)
      : undefined;
  return either(
    rule([withColon, optional(meridiem)], ([hour = '', minute = ''], half) => {
      if (half !== undefined) return onTwelveHours(Number(hour), Number(minute), half);
      return valid(
        Number(hour),
        Number(minute),
        Number(hour) > 12 || hour.startsWith('0') ? 24 : 0,
      );
    }),
    rule([twoDigits, meridiem], (hour, half) => onTwelveHours(hour, 0, half)),
    rule([twoDigits, { parse: hourMark }, minutes], (hour, minute) => valid(hour, minute ?? 0, 24)),
  );
});

/** "A film starts at 3:15 and lasts 90 minutes. What time does it end?" */
function timedEvent(): Parser<Clause[]> {
  const event = phrase(['a', 'the'], opaqueName(1));
  const next = phrase(['and', phrase('.', perhaps(w.it))]);
  const stop = anyPunctuation;
  return rule(
    [
      either(
        rule([event, w.starts, clockTime, next, w.lasts, term, stop, w.whenEnds], (time, length) =>
          timeAfter(length, time),
        ),
        rule([event, w.ends, clockTime, next, w.lasts, term, stop, w.whenStarts], (time, length) =>
          timeBefore(length, time),
        ),
        rule([event, w.starts, clockTime, next, w.ends, clockTime, stop, w.howLong], elapsed),
        rule([w.itIsNow, clockTime, stop, w.willItBe, term], (time, length) =>
          timeAfter(length, time),
        ),
      ),
    ],
    askValue,
  );
}

function grammar(): Offer[] {
  const shifted = rule(
    [term, table(w, { after: timeAfter, before: timeBefore }), clockTime],
    (length, shift, time) => shift(length, time),
  );
  return [
    slots.operand.add(clockTime),
    slots.subject.add(shifted),
    slots.noun.add(
      rule([common.between, clockTime, 'and', clockTime], elapsed),
      rule([[common.from, 'of'], clockTime, common.through, 'the?', clockTime], elapsed),
    ),
    slots.asking.add(rule([w.whatTime, shifted], askValue), timedEvent()),
  ];
}

export const clocksTopic: Topic = { words: w, grammar };
