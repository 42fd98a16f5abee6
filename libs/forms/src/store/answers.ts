import type { FormValue, Verdict } from '@quaestio/contracts';
import { type Assessment, PENDING } from './assessment.js';
import type { Scope } from './scope.js';

export interface StoredFile {
  /** Its name in the session's folder. */
  file: string;
  name: string;
  mime: string;
  size: number;
  sha256: string;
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

interface Row extends Omit<StoredAnswer, 'is_dynamic' | 'assessment'> {
  follow_up: number;
  verdict: Verdict | 'pending' | null;
  grounds: object | null;
}

export function isPending({ assessment }: StoredAnswer): boolean {
  return assessment === PENDING;
}

/** In the order in which they were given. The engine hands over one text far faster than many rows. */
export function answersOf({ database }: Scope, session: number): StoredAnswer[] {
  const { rows = '[]' } =
    database.get<{ rows: string }>(
      `SELECT json_group_array(json_object(
         'question_id', question_id, 'follow_up', follow_up, 'follow_up_question', follow_up_question,
         'typed', json(typed_json), 'value', json(value_json), 'answered_at', answered_at,
         'verdict', verdict, 'grounds', json(grounds_json),
         'attachment', json((SELECT json_object('file', file, 'name', name, 'mime', mime, 'size', size, 'sha256', sha256)
           FROM attachments WHERE answer = answers.id))
       ) ORDER BY id) AS rows FROM answers WHERE session = ?`,
      session,
    ) ?? {};
  return (JSON.parse(rows) as Row[]).map((row) => ({
    question_id: row.question_id,
    is_dynamic: row.follow_up > 0,
    follow_up_question: row.follow_up_question,
    typed: row.typed,
    value: row.value,
    assessment:
      row.verdict === 'pending' ? PENDING : row.verdict && { verdict: row.verdict, ...row.grounds },
    attachment: row.attachment,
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
  if (assessment === PENDING) return ['pending', null];
  const { verdict, ...grounds } = assessment;
  return [verdict, JSON.stringify(grounds)];
}
