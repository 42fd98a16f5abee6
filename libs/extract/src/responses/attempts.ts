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
  const pupils = grouped(attempts, ({ sheet }) => pupilKey(sheet, rule !== undefined));
  const warnings: string[] = [];
  const kept = pupils.map((own) => {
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
  return {
    kept,
    warnings: [
      ...warnings,
      ...namesakesAmong(kept),
      ...sharedAccounts(kept),
      ...unnamedAmong(kept),
    ],
  };
}

/** Those with no key stand alone. */
function grouped(attempts: readonly Attempt[], keyOf: (attempt: Attempt) => string | undefined) {
  const groups = new Map<unknown, [Attempt, ...Attempt[]]>();
  for (const attempt of attempts) {
    const key = keyOf(attempt) ?? attempt;
    const group = groups.get(key);
    if (group) group.push(attempt);
    else groups.set(key, [attempt]);
  }
  return [...groups.values()];
}

function accountOf({ identity = {} }: AnswerSheet): string | undefined {
  return (identity.email ?? identity.username)?.toLowerCase();
}

/** Siblings may share an account, and each group starts its roll anew, so the name counts too. */
function pupilKey(sheet: AnswerSheet, isNameEnough: boolean) {
  const { id, group } = sheet.identity ?? {};
  const [account, name] = [accountOf(sheet), plainName(sheet.name ?? '')];
  if (account !== undefined) return JSON.stringify([account, name.split(' ')[0]]);
  const isKnown = id !== undefined || (isNameEnough && name !== '');
  return isKnown ? JSON.stringify([id, group, name]) : undefined;
}

function counted(own: [Attempt, ...Attempt[]], rule: AttemptRule): Attempt {
  const ordered = rule === 'last' ? own.toReversed() : own;
  const answered = ordered.filter(
    ({ sheet }) => ![...sheet.answers.values()].every(isBlankResponse),
  );
  return answered.find(({ isFinished }) => isFinished) ?? answered[0] ?? own[0];
}

function namesakesAmong(attempts: readonly Attempt[]): string[] {
  return grouped(attempts, ({ sheet }) => sheet.name && plainName(sheet.name))
    .filter(({ length }) => length > 1)
    .map((alike) => {
      const isNameAlone = alike.every(({ sheet }) => pupilKey(sheet, false) === undefined);
      const remedy = isNameAlone
        ? ' If one pupil answered again, give --attempt last or --attempt first.'
        : '';
      return `${alike[0].sheet.name} is the name in ${placesOf(alike)}, which are marked as different pupils.${remedy}`;
    });
}

function sharedAccounts(attempts: readonly Attempt[]): string[] {
  return grouped(attempts, ({ sheet }) => accountOf(sheet))
    .filter(({ length }) => length > 1)
    .map(
      (alike) =>
        `${accountOf(alike[0].sheet)} has different names in ${placesOf(alike)}, which are marked as different pupils.`,
    );
}

function unnamedAmong(attempts: readonly Attempt[]): string[] {
  const unnamed = attempts.filter(({ sheet, place }) => sheet.name === place);
  return unnamed.length > 0 ? [`Marked, though they name no pupil: ${placesOf(unnamed)}.`] : [];
}

function plainName(name: string): string {
  return fold(name).replace(/\s+/g, ' ');
}

function placesOf(attempts: readonly Attempt[]): string {
  return someOf(attempts.map(({ place }) => place));
}
