import { InputError, type TurnRequest } from '@quaestio/contracts';
import { deadlineOf, openUntil, stateOf } from '../design/timetable.js';
import { isMarked } from '../quiz/marked.js';
import { deal } from '../quiz/paper.js';
import { logEvent } from '../store/events.js';
import { type FormRow, loadEdition, requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { findSession, insertSession, placesTaken, type Session } from '../store/sessions.js';

export interface Visit extends TurnRequest {
  session_token: string;
  /** It comes from the form's page. */
  isAnonymous?: boolean;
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

/** Whether a real session can start. */
export function admissionTo(scope: Scope, form: FormRow) {
  const state = stateOf(form.rules, scope.now);
  const { max_respondents: places } = form;
  return state === 'open' && places !== null && placesTaken(scope, form) >= places ? 'full' : state;
}

/** Counting and inserting share one write transaction, so no other process can take the place. */
export function admit(scope: Scope, form: FormRow, visit: Visit, idleMinutes: number): Session {
  const isTest = visit.es_prueba ?? false;
  const isAnonymous = visit.isAnonymous ?? false;
  if (!isTest) requireAdmission(scope, form);
  const { questions } = loadEdition(scope, form.edition);
  const deadline = deadlineOf(form.rules, scope.now, isTest);
  const session = insertSession(scope, form, {
    token: visit.session_token,
    respondent: visit.respondent?.trim() || null,
    open_until: openUntil(scope.now, idleMinutes, deadline),
    deadline,
    own_json: deal(scope, form, questions),
    isTest,
    isAnonymous,
    isRevisable: isAnonymous && questions.some(isMarked),
  });
  logEvent(scope, session.id, { kind: 'session', outcome: 'started' });
  return session;
}

function requireAdmission(scope: Scope, form: FormRow): void {
  const admission = admissionTo(scope, form);
  if (admission === 'open') return;
  const { slug, max_respondents, rules } = form;
  const remedies = {
    full: `form_full: "${slug}" has reached its max_respondents of ${max_respondents}`,
    scheduled: `form_not_open: "${slug}" opens at ${rules.opens_at}`,
    closed: `form_closed: "${slug}" closed at ${rules.closes_at}`,
  };
  throw new InputError('slug', remedies[admission]);
}
