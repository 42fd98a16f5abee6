import type { Correction, Decision } from '@quaestio/contracts';
import type { Scope } from './scope.js';

interface NewCorrection extends Pick<Correction, 'kind' | 'before' | 'after'> {
  question_id?: number;
  session?: number | undefined;
  signature?: string;
  answer?: string;
}

export interface StoredDecision {
  /** Null when it is for every equal answer. */
  session: number | null;
  signature: string;
  decision: Decision;
}

type Row = Omit<Correction, 'before' | 'after'> & { before_json: string; after_json: string };

export function addCorrection({ database, now }: Scope, form: number, correction: NewCorrection) {
  const { kind, question_id, session, signature, answer, before, after } = correction;
  database.run(
    `INSERT INTO corrections
       (form, at, kind, question_id, session, signature, answer, before_json, after_json)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[form, now, kind, question_id, session, signature, answer],
    ...[JSON.stringify(before), JSON.stringify(after)],
  );
}

/** Oldest first. */
export function correctionsOf({ database }: Scope, form: number): Correction[] {
  const rows = database.all<Row>(
    `SELECT at, kind, question_id, (SELECT number FROM sessions WHERE id = session) AS session_id,
       answer, before_json, after_json FROM corrections WHERE form = ? ORDER BY id`,
    form,
  );
  return rows.map(({ before_json, after_json, ...row }) => ({
    ...row,
    before: JSON.parse(before_json) as Correction['before'],
    after: JSON.parse(after_json) as Correction['after'],
  }));
}

/** Oldest first. */
export function decisionsOf({ database }: Scope, form: number): StoredDecision[] {
  const rows = database.all<Omit<StoredDecision, 'decision'> & { after_json: string }>(
    `SELECT session, signature, after_json FROM corrections
     WHERE form = ? AND signature IS NOT NULL ORDER BY id`,
    form,
  );
  return rows.map(({ after_json, ...row }) => ({
    ...row,
    decision: JSON.parse(after_json) as Decision,
  }));
}
