import { createHash } from 'node:crypto';
import { type Decision, InputError } from '@quaestio/contracts';
import { fold, inertCell } from '@quaestio/contracts/internal';
import type { AnswerSheet, DatasetItem, WrittenDecision } from '@quaestio/extract';
import { answerSignature } from '@quaestio/marking';
import { wasSetTo } from '../scoring/responses.js';

/** By sheet, and then by the position of the question. */
export type Decisions = ReadonlyMap<AnswerSheet, ReadonlyMap<number, Decision>>;

interface Given {
  sheet: AnswerSheet;
  position: number;
}

/** Names equal answers to a question, in a way that no spreadsheet takes for a date or a number. */
export function reviewCode(questionId: string, answer: string): string {
  const digest = createHash('sha256').update(`${questionId}\0${answerSignature(answer)}`);
  return `R-${digest.digest('hex').slice(0, 10)}`;
}

/** Whether the teacher has marked every answer that was given to a question. */
export function isDecided(position: number, decisions: Decisions): boolean {
  return [...decisions].every(([{ answers }, own]) => {
    const { verdict, points } = own.get(position) ?? {};
    return !answers.get(position)?.text || (verdict ?? points) != null;
  });
}

/** Finds the answers that each decision is for. A later one wins, and one for a single pupil over all. */
export function placeDecisions(
  written: readonly WrittenDecision[],
  items: readonly DatasetItem[],
  sheets: readonly AnswerSheet[],
): Decisions {
  const decisions = new Map(sheets.map((sheet) => [sheet, new Map<number, Decision>()]));
  const byCode = written.length > 0 ? answersByCode(items, sheets) : new Map<string, Given[]>();
  const forAllFirst = written.toSorted(
    (one, other) => Number(!!one.respondent) - Number(!!other.respondent),
  );
  for (const row of forAllFirst) {
    const answers = answersMeant(row, byCode, items, sheets);
    if (answers.length === 0) {
      const remedy =
        'is for no answer that was given; keep the code of its row, or give a question with an answer or a pupil';
      throw new InputError(row.place, remedy);
    }
    for (const { sheet, position } of answers) {
      requireFit(row, items[position]?.question.points ?? 1);
      decisions.get(sheet)?.set(position, row.decision);
    }
  }
  return decisions;
}

function requireFit({ decision: { verdict, points }, place }: WrittenDecision, most: number): void {
  if (points == null) return;
  if (points > most)
    throw new InputError(place, `gives ${points} points, and its question is worth ${most}`);
  if (verdict && most > 0 && points === (verdict === 'equivalent' ? 0 : most))
    throw new InputError(
      place,
      `gives ${points} of ${most} points, against its decision; clear one of the two`,
    );
}

function answersByCode(items: readonly DatasetItem[], sheets: readonly AnswerSheet[]) {
  const byCode = new Map<string, Given[]>();
  for (const sheet of sheets) {
    for (const [position, { text }] of sheet.answers) {
      if (text === '') continue;
      const code = reviewCode(items[position]?.id ?? '', text);
      if (!byCode.get(code)?.push({ sheet, position })) byCode.set(code, [{ sheet, position }]);
    }
  }
  return byCode;
}

function answersMeant(
  { code, question, answer, respondent, place }: WrittenDecision,
  byCode: ReadonlyMap<string, Given[]>,
  items: readonly DatasetItem[],
  sheets: readonly AnswerSheet[],
): Given[] {
  const isTheirs = ({ sheet }: Given) =>
    respondent === undefined ||
    namesOf(sheet).some((name) => name && fold(name) === fold(respondent));
  if (code !== undefined) return (byCode.get(code) ?? []).filter(isTheirs);
  const asked = [...items.entries()].filter(([, { id, number = id }]) =>
    [id, number, `Q${number}`].includes(question ?? ''),
  );
  if (respondent === undefined && new Set(asked.map(([, { version }]) => version)).size > 1) {
    const remedy = `"${question}" may be another question in each version; name it as "${asked[0]?.[1].id}"`;
    throw new InputError(place, remedy);
  }
  if (answer !== undefined) {
    const typed = inertCell(answer.slice(1)) === answer ? answer.slice(1) : answer;
    return asked.flatMap(([, { id }]) => byCode.get(reviewCode(id, typed)) ?? []).filter(isTheirs);
  }
  if (respondent === undefined) return [];
  return asked
    .flatMap(([position, item]) =>
      sheets.filter((sheet) => wasSetTo(item, sheet)).map((sheet) => ({ sheet, position })),
    )
    .filter(isTheirs);
}

function namesOf({ respondent, name, identity = {} }: AnswerSheet) {
  return [respondent, name, identity.id, identity.username, identity.email];
}

/** The verdict that a decision amounts to, if it is more than a comment. */
export function verdictOf({ verdict, points }: Decision, most: number) {
  if (points == null) return verdict ?? undefined;
  return points >= most ? 'equivalent' : 'different';
}
