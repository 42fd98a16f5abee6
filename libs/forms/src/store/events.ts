import type { SessionEvent } from '@quaestio/contracts';
import type { Scope } from './scope.js';

type NewEvent = Pick<SessionEvent, 'kind' | 'outcome'> & Partial<Omit<SessionEvent, 'at'>>;

interface Row extends Omit<SessionEvent, 'usage'> {
  input_tokens: number | null;
  output_tokens: number | null;
}

export function logEvent({ database, now }: Scope, session: number, event: NewEvent): void {
  const { kind, outcome, question_id, detail, model, usage } = event;
  database.run(
    `INSERT INTO events (session, at, kind, outcome, question_id, detail, model, input_tokens, output_tokens)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[session, now, kind, outcome, question_id, detail, model],
    ...[usage?.input_tokens, usage?.output_tokens],
  );
}

export function eventsOf({ database }: Scope, session: number): SessionEvent[] {
  const rows = database.all<Row>(
    `SELECT at, kind, outcome, question_id, detail, model, input_tokens, output_tokens
     FROM events WHERE session = ? ORDER BY id`,
    session,
  );
  return rows.map(({ input_tokens, output_tokens, ...event }) => ({
    ...event,
    usage: input_tokens === null || output_tokens === null ? null : { input_tokens, output_tokens },
  }));
}

/** It changes whenever the respondent sends an answer, stored or not. */
export function validationCount({ database }: Scope, session: number): number {
  const sql = "SELECT count(*) AS count FROM events WHERE session = ? AND kind = 'validation'";
  return database.get<{ count: number }>(sql, session)?.count ?? 0;
}
