import { randomUUID } from 'node:crypto';
import {
  InputError,
  type SessionHeading,
  type SessionRequest,
  type SessionStatus,
} from '@quaestio/contracts';
import type { FormRow } from './forms.js';
import type { Scope } from './scope.js';

export interface SessionState {
  open_until: string | null;
  /** What it is once it is no longer open. */
  outcome: Exclude<SessionStatus, 'active'>;
  /** Refused answers since the last stored one. */
  refusals: number;
}

export interface Session extends SessionState {
  id: number;
  /** The id that its owner sees. It is counted by owner, so it tells nothing of the others. */
  number: number;
  token: string;
  slug: string;
  edition: number;
  is_test: number;
  folder: string;
  started_at: string;
  updated_at: string;
}

const SESSIONS = `SELECT sessions.id, number, token, slug, edition, is_test, open_until, outcome,
  refusals, folder, started_at, updated_at FROM sessions JOIN forms ON forms.id = form`;
const REAL_SESSIONS = 'FROM sessions WHERE form = ? AND is_test = 0';
const HAS_ANSWER = 'EXISTS (SELECT 1 FROM answers WHERE session = sessions.id)';

export function statusOf({ open_until, outcome }: SessionState, now: string): SessionStatus {
  return open_until !== null && open_until > now ? 'active' : outcome;
}

export function headingOf(session: Session, now: string): SessionHeading {
  return {
    session_id: session.number,
    session_token: session.token,
    slug: session.slug,
    status: statusOf(session, now),
    es_prueba: Boolean(session.is_test),
    started_at: session.started_at,
    updated_at: session.updated_at,
  };
}

export function findSession({ database, owner }: Scope, token: string): Session | undefined {
  return database.get<Session>(`${SESSIONS} WHERE sessions.owner = ? AND token = ?`, owner, token);
}

export function requireSession(scope: Scope, request: SessionRequest): Session {
  const { session_token, session_id } = request;
  if (session_token) {
    const session = findSession(scope, session_token);
    if (session && (session_id ?? session.number) === session.number) return session;
    if (session) throw new InputError('session_id', 'is not that of session_token; give one only');
    throw new InputError('session_token', `there is no session "${session_token}"`);
  }
  if (session_id == null) throw new InputError('session_token', 'is required');
  const sql = `${SESSIONS} WHERE sessions.owner = ? AND number = ?`;
  const session = scope.database.get<Session>(sql, scope.owner, session_id);
  if (!session) throw new InputError('session_id', `there is no session ${session_id}`);
  return session;
}

/** Oldest first. */
export function allSessions({ database, owner }: Scope, form?: FormRow): Session[] {
  return form
    ? database.all<Session>(`${SESSIONS} WHERE form = ? ORDER BY number`, form.id)
    : database.all<Session>(`${SESSIONS} WHERE sessions.owner = ? ORDER BY number`, owner);
}

export function insertSession(
  scope: Scope,
  form: FormRow,
  { token, isTest, openUntil }: { token: string; isTest: boolean; openUntil: string },
): Session {
  const { database, owner, now } = scope;
  database.run(
    `INSERT INTO owners (name, sessions_started) VALUES (?, 1)
     ON CONFLICT DO UPDATE SET sessions_started = sessions_started + 1`,
    owner,
  );
  database.run(
    `INSERT INTO sessions
       (owner, number, token, form, edition, is_test, open_until, outcome, folder, started_at, updated_at)
     SELECT name, sessions_started, ?, ?, ?, ?, ?, 'expired', ?, ?, ? FROM owners WHERE name = ?`,
    ...[token, form.id, form.edition, isTest, openUntil, randomUUID(), now, now, owner],
  );
  return requireSession(scope, { session_token: token });
}

export function updateSession({ database, now }: Scope, session: Session, state: SessionState) {
  database.run(
    'UPDATE sessions SET open_until = ?, outcome = ?, refusals = ?, updated_at = ? WHERE id = ?',
    ...[state.open_until, state.outcome, state.refusals, now, session.id],
  );
  return { ...session, ...state, updated_at: now };
}

export function removeSession({ database }: Scope, session: Session): void {
  database.run('DELETE FROM sessions WHERE id = ?', session.id);
}

/** A real session holds a place while it is active, and for good once it has an answer. */
export function placesTaken({ database, now }: Scope, form: FormRow): number {
  const sql = `SELECT count(*) AS taken ${REAL_SESSIONS} AND (open_until > ? OR ${HAS_ANSWER})`;
  return database.get<{ taken: number }>(sql, form.id, now)?.taken ?? 0;
}

export function hasRealResponse({ database }: Scope, form: FormRow): boolean {
  return database.get(`SELECT 1 ${REAL_SESSIONS} AND ${HAS_ANSWER} LIMIT 1`, form.id) !== undefined;
}
