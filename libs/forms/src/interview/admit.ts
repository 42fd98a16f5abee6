import { InputError, type TurnRequest } from '@quaestio/contracts';
import { logEvent } from '../store/events.js';
import { type FormRow, requireForm } from '../store/forms.js';
import { minutesAfter, type Scope } from '../store/scope.js';
import { findSession, insertSession, placesTaken, type Session } from '../store/sessions.js';

export type Visit = TurnRequest & { session_token: string };

/** The edition that a visit's session is asked, or will be. */
export function editionFor(scope: Scope, visit: Visit): number {
  return (resume(scope, visit) ?? requireForm(scope, visit.slug)).edition;
}

/** The visit's session, which starts now if its token is new. */
export function enter(scope: Scope, visit: Visit, idleMinutes: number): Session {
  return resume(scope, visit) ?? admit(scope, requireForm(scope, visit.slug), visit, idleMinutes);
}

function resume(scope: Scope, { slug, session_token }: Visit): Session | undefined {
  const session = findSession(scope, session_token);
  if (!session || session.slug === slug) return session;
  requireForm(scope, slug);
  throw new InputError('session_token', `belongs to the form "${session.slug}"; give a new one`);
}

/** Counting and inserting share one write transaction, so no other process can take the place. */
function admit(scope: Scope, form: FormRow, visit: Visit, idleMinutes: number): Session {
  const isTest = visit.es_prueba ?? false;
  const { slug, max_respondents } = form;
  if (!isTest && max_respondents !== null && placesTaken(scope, form) >= max_respondents) {
    const remedy = `form_full: "${slug}" has reached its max_respondents of ${max_respondents}`;
    throw new InputError('slug', remedy);
  }
  const openUntil = minutesAfter(scope.now, idleMinutes);
  const session = insertSession(scope, form, { token: visit.session_token, isTest, openUntil });
  logEvent(scope, session.id, { kind: 'session', outcome: 'started' });
  return session;
}
