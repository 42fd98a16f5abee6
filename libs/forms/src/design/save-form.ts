import { isDeepStrictEqual } from 'node:util';
import { InputError, type SavedForm, type SaveFormRequest } from '@quaestio/contracts';
import { FORM_DEFAULTS, FORM_LIMITS } from '@quaestio/contracts/internal';
import type { Desk } from '../desk.js';
import { detectLanguage, fold } from '../lexicon/lexicons.js';
import { doubtfulKeyWarnings } from '../quiz/doubtful-keys.js';
import { latestDraft, markSaved, requireDraft, type StoredDraft } from '../store/drafts.js';
import { logEvent } from '../store/events.js';
import {
  addEdition,
  type Content,
  DEFAULT_RULES,
  findForm,
  type FormRow,
  insertForm,
  loadEdition,
  requireForm,
} from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { allSessions, hasRealResponse, statusOf, updateSession } from '../store/sessions.js';
import { putVariants, type Variants } from '../store/variants.js';
import { configureForm, givesOnlyRules, settingsOf } from './configure-form.js';
import { defineQuestions, unknownFieldWarnings } from './define-questions.js';
import { formHeading } from './view-form.js';

const SLUG_CHARS = 60;

export function saveForm(
  scope: Scope,
  desk: Desk,
  request: SaveFormRequest,
  variants: Variants,
): SavedForm {
  const { slug, questions, draft_id } = request;
  if (questions && draft_id) throw new InputError('draft_id', 'give it or questions, not both');
  const saved = slug
    ? edit(scope, desk, requireForm(scope, slug), request)
    : create(scope, request);
  const form = requireForm(scope, saved.slug);
  if (questions) putVariants(scope, form.id, variants);
  return {
    ...formHeading(scope, form),
    warnings: [...unknownFieldWarnings(questions ?? []), ...saved.warnings],
  };
}

function create(scope: Scope, request: SaveFormRequest) {
  const draft = draftFor(scope, request);
  const content = contentOf(request, draft);
  const title = draft?.title ?? content.questions[0]?.question.slice(0, FORM_LIMITS.nameChars);
  const settings = settingsOf(request, {
    title: title ?? '',
    description: null,
    max_respondents: null,
    max_follow_ups: FORM_DEFAULTS.followUps,
    rules: DEFAULT_RULES,
  });
  const slug = freeSlug(scope, settings.title);
  const id = insertForm(scope, slug, settings);
  addEdition(scope, id, content);
  if (draft) markSaved(scope, draft.handle, id);
  return { slug, warnings: doubtfulKeyWarnings(content.questions) };
}

function edit(scope: Scope, desk: Desk, form: FormRow, request: SaveFormRequest) {
  if (givesOnlyRules(request)) {
    configureForm(scope, desk, form, request);
    return { slug: form.slug, warnings: [] };
  }
  if (hasRealResponse(scope, form)) {
    const remedy = `form_locked: "${form.slug}" has a real response, so it cannot change. Save a new form`;
    throw new InputError('slug', remedy);
  }
  const { id, saved_at, ...current } = loadEdition(scope, form.edition);
  const offered = draftFor(scope, request);
  const isPending = offered && !offered.is_saved && offered.updated_at >= saved_at;
  // Renaming one form must not put another form's draft in its place.
  const isMeant = request.draft_id || (isPending && (offered.form === form.id || isBare(request)));
  const draft = isMeant ? offered : undefined;
  const content = contentOf(request, draft ?? current);

  const warnings = doubtfulKeyWarnings(content.questions);
  if (isPending && !draft) {
    warnings.push(`The questions were kept. To use your latest draft, give its draft_id.`);
  }
  configureForm(scope, desk, form, request);
  if (draft) markSaved(scope, draft.handle, form.id);
  if (!isDeepStrictEqual(JSON.parse(JSON.stringify(content)), current)) {
    addEdition(scope, form.id, content);
    const ended = endActiveSessions(scope, form);
    if (ended > 0) warnings.push(`Active sessions that ended with the old questions: ${ended}.`);
  }
  return { slug: form.slug, warnings };
}

function draftFor(scope: Scope, { questions, draft_id }: SaveFormRequest): StoredDraft | undefined {
  if (questions) return undefined;
  return draft_id ? requireDraft(scope, draft_id) : latestDraft(scope);
}

function isBare({ slug, ...changes }: SaveFormRequest): boolean {
  return Object.values(changes).every((change) => change == null || change === '');
}

export function contentOf(request: SaveFormRequest, base: Content | undefined): Content {
  const { title, description, questions } = request;
  if (questions) {
    const wording = [title, description, ...questions.map(({ question }) => question)].join(' ');
    const language = request.language ?? base?.language ?? detectLanguage(wording);
    return { language, questions: defineQuestions(questions, language) };
  }
  if (!base) throw new InputError('questions', 'are required, since there is no draft to save');
  return { language: request.language ?? base.language, questions: base.questions };
}

export function freeSlug(scope: Scope, title: string): string {
  const words = fold(title).match(/[a-z0-9]+/g) ?? ['form'];
  const stem = words.join('-').slice(0, SLUG_CHARS).replace(/-$/, '');
  let slug = stem;
  for (let copy = 2; findForm(scope, slug); copy++) slug = `${stem}-${copy}`;
  return slug;
}

function endActiveSessions(scope: Scope, form: FormRow): number {
  const active = allSessions(scope, form).filter((each) => statusOf(each, scope.now) === 'active');
  for (const session of active) {
    updateSession(scope, session, { ...session, open_until: null });
    const detail = 'The questions were edited.';
    logEvent(scope, session.id, { kind: 'session', outcome: session.outcome, detail });
  }
  return active.length;
}
