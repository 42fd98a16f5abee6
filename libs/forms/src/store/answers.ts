import type { FormValue, Verdict } from '@quaestio/contracts';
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
  verdict: Verdict | null;
  attachment: StoredFile | null;
}

export interface StoredAnswer extends NewAnswer {
  follow_up_question: string | null;
  /** Null for a follow-up that was asked and not answered. */
  answered_at: string | null;
}

interface Row extends Omit<StoredAnswer, 'is_dynamic' | 'typed' | 'value' | 'attachment'> {
  follow_up: number;
  typed_json: string;
  value_json: string;
  attachment_json: string | null;
}

/** In the order in which they were given. */
export function answersOf({ database }: Scope, session: number): StoredAnswer[] {
  const rows = database.all<Row>(
    `SELECT question_id, follow_up, follow_up_question, typed_json, value_json, verdict, answered_at,
       (SELECT json_object('file', file, 'name', name, 'mime', mime, 'size', size, 'sha256', sha256)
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
    verdict: row.verdict,
    attachment: JSON.parse(row.attachment_json ?? 'null') as StoredFile | null,
    answered_at: row.answered_at,
  }));
}

/** A follow-up's row is there from when it was asked, and is filled in. */
export function putAnswer({ database, now }: Scope, session: number, answer: NewAnswer): void {
  const { question_id, is_dynamic, typed, value, verdict, attachment } = answer;
  const { id } = database.run(
    `INSERT INTO answers (session, question_id, follow_up, typed_json, value_json, verdict, answered_at)
     VALUES (?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET typed_json = excluded.typed_json, value_json = excluded.value_json,
       answered_at = excluded.answered_at WHERE answered_at IS NULL`,
    ...[session, question_id, is_dynamic, JSON.stringify(typed), JSON.stringify(value)],
    ...[verdict, now],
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
