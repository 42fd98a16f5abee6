import { isDeepStrictEqual } from 'node:util';
import {
  type FormRules,
  InputError,
  type NewFormRules,
  type SaveFormRequest,
} from '@quaestio/contracts';
import { NewFormRulesSchema } from '@quaestio/contracts/internal';
import type { Desk } from '../desk.js';
import { addCorrection } from '../store/corrections.js';
import { type FormRow, type FormSettings, updateForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { allSessions, hasRealResponse, retimeSession, statusOf } from '../store/sessions.js';
import { deadlineOf, openUntil, readTime } from './timetable.js';

/** Changes all but the questions. Active sessions get the new times, and no ended one comes back. */
export function configureForm(scope: Scope, desk: Desk, form: FormRow, request: SaveFormRequest) {
  const settings = settingsOf(request, form);
  const { rules } = settings;
  updateForm(scope, form.id, settings);
  if (!isDeepStrictEqual(rules.marking, form.rules.marking) && hasRealResponse(scope, form)) {
    const change = { before: form.rules.marking, after: rules.marking };
    addCorrection(scope, form.id, { kind: 'marking_changed', ...change });
  }
  for (const session of allSessions(scope, form)) {
    if (statusOf(session, scope.now) !== 'active') continue;
    const deadline = deadlineOf(rules, session.started_at, Boolean(session.is_test));
    const open_until = openUntil(session.updated_at, desk.idleMinutes, deadline);
    retimeSession(scope, session.id, { deadline, open_until });
  }
}

export function givesOnlyRules({ slug, ...request }: SaveFormRequest): boolean {
  const given = Object.keys(whatIsSet(request));
  return given.length > 0 && given.every((name) => name in NewFormRulesSchema.entries);
}

export function settingsOf(request: SaveFormRequest, base: FormSettings): FormSettings {
  return {
    title: request.title?.trim() ?? base.title,
    description: (request.description ?? base.description) || null,
    max_respondents: (request.max_respondents ?? base.max_respondents) || null,
    max_follow_ups: request.max_follow_ups ?? base.max_follow_ups,
    rules: rulesOf(request, base.rules),
  };
}

function rulesOf(given: NewFormRules, base: FormRules): FormRules {
  const timeOf = (field: 'opens_at' | 'closes_at') =>
    given[field] == null ? base[field] : readTime(given[field], field);
  const [opens_at, closes_at] = [timeOf('opens_at'), timeOf('closes_at')];
  if (opens_at !== null && closes_at !== null && closes_at <= opens_at) {
    throw new InputError('closes_at', 'must be after opens_at');
  }
  return {
    opens_at,
    closes_at,
    time_limit_minutes: (given.time_limit_minutes ?? base.time_limit_minutes) || null,
    shuffle_options: given.shuffle_options ?? base.shuffle_options,
    ask_name: given.ask_name ?? base.ask_name,
    show_after: given.show_after ?? base.show_after,
    show_when: given.show_when ?? base.show_when,
    marking: { ...base.marking, ...whatIsSet(given.marking ?? {}) },
    anonymous_tokens: given.anonymous_tokens ?? base.anonymous_tokens,
  };
}

/** Hosts send null for an argument that they leave out. */
export function whatIsSet<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(([, value]) => value != null);
  return Object.fromEntries(entries) as Partial<Fields>;
}
