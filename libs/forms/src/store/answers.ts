import type { FormValue, Grading, Verdict } from '@quaestio/contracts';
import type { Scope } from './scope.js';

export interface StoredFile {
  /** Its name in the session's folder. */
  file: string;
  name: string;
  mime: string;
  size: number;
  sha256: string;
}

/** The grader's word on an answer. */
export interface Assessment extends Partial<Pick<Grading, 'fault' | 'reason'>> {
  verdict: Verdict;
  /** The first line of a working that does not follow. */
  first_error?: number;
}

export interface NewAnswer {
  question_id: number;
  is_dynamic: boolean;
  /** As the respondent gave it. */
  typed: FormValue | null;
  /** Null for a skipped question. */
  value: FormValue | null;
  assessment: Assessment | null;
  attachment: StoredFile | null;
}

export interface StoredAnswer extends NewAnswer {
  follow_up_question: string | null;
  /** Null for a follow-up that was asked and not answered. */
  answered_at: string | null;
}

interface Row extends Pick<StoredAnswer, 'question_id' | 'follow_up_question' | 'answered_at'> {
  verdict: Verdict | null;
  grounds_json: string | null;
  follow_up: number;
  typed_json: string;
  value_json: string;
  attachment_json: string | null;
}

/** In the order in which they were given. */
export function answersOf({ database }: Scope, session: number): StoredAnswer[] {
  const rows = database.all<Row>(
    `SELECT question_id, follow_up, follow_up_question, typed_json, value_json, verdict, answered_at,
       grounds_json, (SELECT json_object('file', file, 'name', name, 'mime', mime, 'size', size, 'sha256', sha256)
        FROM attachments WHERE answer = answers.id) AS attachment_json
     FROM answers WHERE session = ? ORDER BY id`,
    session,
  );
  return rows.map((row) => ({
    question_id: row.question_id,
    is_dynamic: row.follow_up > 0,
    follow_up_question: row.follow_up_question,
    typed: JSON.parse(row.typed_json) as FormValue | null,
    value: JSON.parse(row.value_json) as FormValue | null,
    assessment: row.verdict && {
      verdict: row.verdict,
      ...(JSON.parse(row.grounds_json ?? '{}') as object),
    },
    attachment: JSON.parse(row.attachment_json ?? 'null') as StoredFile | null,
    answered_at: row.answered_at,
  }));
}

/** A follow-up's row is there from when it was asked, and is filled in. */
export function putAnswer({ database, now }: Scope, session: number, answer: NewAnswer): void {
  const { question_id, is_dynamic, typed, value, assessment, attachment } = answer;
  const { id } = database.run(
    `INSERT INTO answers
       (session, question_id, follow_up, typed_json, value_json, verdict, grounds_json, answered_at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET typed_json = excluded.typed_json, value_json = excluded.value_json,
       answered_at = excluded.answered_at WHERE answered_at IS NULL`,
    ...[session, question_id, is_dynamic, JSON.stringify(typed), JSON.stringify(value)],
    ...[...columnsOf(assessment), now],
  );
  if (!attachment) return;
  database.run(
    'INSERT INTO attachments (answer, file, name, mime, size, sha256) VALUES (?, ?, ?, ?, ?, ?)',
    ...[id, attachment.file, attachment.name, attachment.mime, attachment.size, attachment.sha256],
  );
}

export function putFollowUp({ database }: Scope, session: number, about: number, text: string) {
  database.run(
    'INSERT INTO answers (session, question_id, follow_up, follow_up_question) VALUES (?, ?, 1, ?)',
    ...[session, about, text],
  );
}

export function removeAnswer({ database }: Scope, session: number, questionId: number): void {
  database.run('DELETE FROM answers WHERE session = ? AND question_id = ?', session, questionId);
}

export function putAssessment(
  { database }: Scope,
  session: number,
  questionId: number,
  assessment: Assessment | null,
): void {
  database.run(
    'UPDATE answers SET verdict = ?, grounds_json = ? WHERE session = ? AND question_id = ? AND follow_up = 0',
    ...[...columnsOf(assessment), session, questionId],
  );
}

function columnsOf(assessment: Assessment | null) {
  if (!assessment) return [null, null];
  const { verdict, ...grounds } = assessment;
  return [verdict, JSON.stringify(grounds)];
}
