import { type Form, type FormRules, InputError } from '@quaestio/contracts';
import { minutesAfter } from '../store/scope.js';

const TIME_WITH_ZONE = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)$/;

/** In UTC. A time with no zone is refused, since the server's need not be the school's. */
export function readTime(text: string, field: string): string | null {
  if (text.trim() === '') return null;
  const [time = '', day = ''] = TIME_WITH_ZONE.exec(text.trim()) ?? [];
  // A date such as 30 February would be moved to March without a word.
  const exists = !Number.isNaN(Date.parse(time)) && new Date(day).toISOString().startsWith(day);
  if (exists) return minutesAfter(time, 0);
  throw new InputError(field, 'must be a time with its zone, such as 2027-03-31T09:00-03:00');
}

export function stateOf({ opens_at, closes_at }: FormRules, now: string): Form['state'] {
  if (closes_at !== null && closes_at <= now) return 'closed';
  return opens_at !== null && opens_at > now ? 'scheduled' : 'open';
}

/** A test session has the time limit, and is not ended by the form's closing. */
export function deadlineOf(rules: FormRules, startedAt: string, isTest: boolean): string | null {
  const { time_limit_minutes: limit, closes_at } = rules;
  const ends = [limit && minutesAfter(startedAt, limit), !isTest && closes_at];
  return ends.filter((end) => typeof end === 'string').sort()[0] ?? null;
}

export function openUntil(lastSeen: string, idleMinutes: number, deadline: string | null): string {
  const idleAt = minutesAfter(lastSeen, idleMinutes);
  return deadline !== null && deadline < idleAt ? deadline : idleAt;
}
