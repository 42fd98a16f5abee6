import { fold } from '@quaestio/contracts/internal';
import { someOf } from '../dataset/some-of.js';
import { type AnswerSheet, isBlankResponse } from './answer-sheet.js';

export const ATTEMPT_RULES = ['last', 'first'] as const;
export type AttemptRule = (typeof ATTEMPT_RULES)[number];

/** One row of a class's sheet. */
export interface Attempt {
  sheet: AnswerSheet;
  place: string;
  isFinished: boolean;
}

/**
 * Keeps one attempt a pupil, and names whoever had more. A name alone may be a namesake's, so it
 * joins rows only under a rule that was asked for.
 */
export function oneAttemptEach(attempts: readonly Attempt[], rule: AttemptRule | undefined) {
  const pupils = new Map<unknown, [Attempt, ...Attempt[]]>();
  for (const attempt of attempts) {
    const key = pupilKey(attempt.sheet, rule !== undefined) ?? attempt;
    const earlier = pupils.get(key);
    if (earlier) earlier.push(attempt);
    else pupils.set(key, [attempt]);
  }
  const warnings: string[] = [];
  const kept = [...pupils.values()].map((own) => {
    const chosen = counted(own, rule ?? 'last');
    const { name } = chosen.sheet;
    if (own.length > 1) {
      const which = `the ${rule ?? 'last'} in the file that is finished and not blank, if any is`;
      warnings.push(
        `${name} answered ${own.length} times (${placesOf(own)}). Only ${chosen.place} counts: ${which}.`,
      );
    }
    if (!chosen.isFinished)
      warnings.push(`${name} did not finish (${chosen.place}), and is marked on what is there.`);
    return chosen;
  });
  return { kept, warnings: [...warnings, ...namesakesAmong(kept)] };
}

/** A number may be that of a roll, which each group starts anew, or a slip of the pencil. */
function pupilKey({ name = '', identity = {} }: AnswerSheet, isNameEnough: boolean) {
  const { email, username, id, group } = identity;
  const account = email ?? username;
  if (account !== undefined) return account.toLowerCase();
  const isKnown = id !== undefined || (isNameEnough && name !== '');
  return isKnown ? JSON.stringify([id, group, plainName(name)]) : undefined;
}

function counted(own: [Attempt, ...Attempt[]], rule: AttemptRule): Attempt {
  const ordered = rule === 'last' ? own.toReversed() : own;
  const answered = ordered.filter(
    ({ sheet }) => ![...sheet.answers.values()].every(isBlankResponse),
  );
  return answered.find(({ isFinished }) => isFinished) ?? answered[0] ?? own[0];
}

function namesakesAmong(attempts: readonly Attempt[]): string[] {
  const byName = new Map<string, Attempt[]>();
  for (const attempt of attempts) {
    const name = plainName(attempt.sheet.name ?? attempt.place);
    if (!byName.get(name)?.push(attempt)) byName.set(name, [attempt]);
  }
  return [...byName.values()]
    .filter(({ length }) => length > 1)
    .map((alike) => {
      const isNameAlone = alike.every(({ sheet }) => pupilKey(sheet, false) === undefined);
      const remedy = isNameAlone
        ? ' If one pupil answered again, give --attempt last or --attempt first.'
        : '';
      return `${alike[0]?.sheet.name} is the name in ${placesOf(alike)}, which are marked as different pupils.${remedy}`;
    });
}

function plainName(name: string): string {
  return fold(name).replace(/\s+/g, ' ');
}

function placesOf(attempts: readonly Attempt[]): string {
  return someOf(attempts.map(({ place }) => place));
}
