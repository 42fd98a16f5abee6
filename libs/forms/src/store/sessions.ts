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
  respondent: string | null;
  /** It was started on the form's page, by someone with no account. */
  is_anonymous: number;
  /** Its answers may change until it is handed in. */
  is_revisable: number;
  /** When its time limit or its form's closing ends it. */
  deadline: string | null;
  own_json: string | null;
  folder: string;
  started_at: string;
  updated_at: string;
}

export interface NewSession extends Pick<
  Session,
  'token' | 'respondent' | 'open_until' | 'deadline' | 'own_json'
> {
  isTest: boolean;
  isAnonymous: boolean;
  isRevisable: boolean;
}

const SESSIONS = `SELECT sessions.id, number, token, slug, edition, is_test, open_until, outcome,
  refusals, respondent, is_anonymous, is_revisable, deadline, own_json, folder, started_at, updated_at
  FROM sessions JOIN forms ON forms.id = form`;
const REAL_SESSIONS = 'FROM sessions WHERE form = ? AND is_test = 0';
/** A quiz that was handed in blank is a response too. */
const HAS_ANSWER =
  "(outcome = 'completed' OR EXISTS (SELECT 1 FROM answers WHERE session = sessions.id))";

export function statusOf({ open_until, outcome }: SessionState, now: string): SessionStatus {
  return open_until !== null && open_until > now ? 'active' : outcome;
}

export function ranOutOfTime({ open_until, deadline }: Session, now: string): boolean {
  return deadline !== null && deadline === open_until && deadline <= now;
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
    respondent: session.respondent,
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

export function sessionsWithPending({ database }: Scope, form: FormRow): Session[] {
  const hasPending =
    "EXISTS (SELECT 1 FROM answers WHERE session = sessions.id AND verdict = 'pending')";
  return database.all<Session>(`${SESSIONS} WHERE form = ? AND ${hasPending}`, form.id);
}

export function insertSession(scope: Scope, form: FormRow, session: NewSession): Session {
  const { database, owner, now } = scope;
  const { token, respondent, open_until, deadline, own_json } = session;
  database.run(
    `INSERT INTO owners (name, sessions_started) VALUES (?, 1)
     ON CONFLICT DO UPDATE SET sessions_started = sessions_started + 1`,
    owner,
  );
  database.run(
    `INSERT INTO sessions (owner, number, outcome, token, form, edition, respondent, open_until,
       deadline, own_json, is_test, is_anonymous, is_revisable, folder, started_at, updated_at)
     SELECT name, sessions_started, 'expired', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?
     FROM owners WHERE name = ?`,
    ...[token, form.id, form.edition, respondent, open_until, deadline, own_json],
    ...[session.isTest, session.isAnonymous, session.isRevisable, randomUUID(), now, now, owner],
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

/** A change of the form's times is no act of the respondent, so `updated_at` stays. */
export function retimeSession(
  { database }: Scope,
  id: number,
  { open_until, deadline }: Pick<Session, 'open_until' | 'deadline'>,
): void {
  const sql = 'UPDATE sessions SET open_until = ?, deadline = ? WHERE id = ?';
  database.run(sql, open_until, deadline, id);
}

export function moveSessions({ database }: Scope, form: FormRow, edition: number): void {
  const sql = 'UPDATE sessions SET edition = ? WHERE form = ? AND edition = ?';
  database.run(sql, edition, form.id, form.edition);
}

export function sessionCount({ database }: Scope, form: FormRow): number {
  const sql = 'SELECT count(*) AS count FROM sessions WHERE form = ?';
  return database.get<{ count: number }>(sql, form.id)?.count ?? 0;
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
