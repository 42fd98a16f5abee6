import {
  type FormQuestion,
  InputError,
  type SessionFilter,
  type SessionList,
  type SessionReport,
  type SessionRequest,
  type SessionSummary,
} from '@quaestio/contracts';
import { standings } from '../interview/route.js';
import { disclosure, feedbackOf } from '../marks/feedback.js';
import { Marker, type Sheet } from '../marks/marker.js';
import { answersOf, type StoredAnswer } from '../store/answers.js';
import { flawOf } from '../store/assessment.js';
import { eventsOf } from '../store/events.js';
import { requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { allSessions, headingOf, requireSession, type Session } from '../store/sessions.js';

/** Newest first. */
export function listSessions(scope: Scope, { slug, status, tipo }: SessionFilter): SessionList {
  const sessions = allSessions(scope, slug ? requireForm(scope, slug) : undefined)
    .map((session) => headingOf(session, scope.now))
    .filter((session) => !status || session.status === status)
    .filter((session) => !tipo || session.es_prueba === (tipo === 'prueba'))
    .reverse();
  return { sessions, count: sessions.length };
}

/** It may be shown to the respondent, so it tells of marks only as the form's `show_after` allows. */
export function summarizeSession(scope: Scope, request: SessionRequest): SessionSummary {
  const { overview, sheet, rules } = load(scope, requireSession(scope, request));
  const given = sheet.answers.filter(({ answered_at }) => answered_at !== null);
  const isShown = disclosure(rules, sheet.session, scope.now) === 'shown';
  const feedback = isShown ? feedbackOf(sheet, rules) : null;
  return {
    ...overview,
    score: isShown || rules.show_after === null ? overview.score : null,
    ...(feedback && { feedback }),
    answers: given.map((answer) => inBrief(answer, sheet.questions)),
  };
}

export function reportSession(scope: Scope, request: SessionRequest): SessionReport {
  const session = requireSession(scope, request);
  const { overview, sheet } = load(scope, session);
  return {
    ...overview,
    total: sheet.total,
    answers: sheet.answers.map((answer) => inFull(answer, sheet)),
    log: eventsOf(scope, session.id),
  };
}

export function locateAttachment(scope: Scope, token: string, questionId: number) {
  const { id, folder } = requireSession(scope, { session_token: token });
  const answer = answersOf(scope, id).find(({ question_id }) => question_id === questionId);
  if (answer?.attachment) return { ...answer.attachment, folder };
  throw new InputError('question_id', `the session has no file for question ${questionId}`);
}

function load(scope: Scope, session: Session) {
  const form = requireForm(scope, session.slug);
  const sheet = new Marker(scope, form).sheet(session);
  const { questions, answers, score } = sheet;
  const standing = [...standings(questions, answers).values()];
  const overview = {
    ...headingOf(session, scope.now),
    title: form.title,
    answered: answers.filter(({ is_dynamic, value }) => !is_dynamic && value !== null).length,
    remaining: standing.filter((each) => each === 'open' || each === 'waiting').length,
    score,
  };
  return { overview, sheet, rules: form.rules };
}

function inBrief(answer: StoredAnswer, questions: readonly FormQuestion[]) {
  const { question_id, is_dynamic, follow_up_question, value } = answer;
  const question = follow_up_question ?? questions.find(({ id }) => id === question_id)?.question;
  return { question_id, is_dynamic, question: question ?? '', value };
}

function inFull(answer: StoredAnswer, { questions, marked }: Sheet) {
  const { question_id, is_dynamic, typed, assessment, attachment: file, answered_at } = answer;
  const {
    verdict = null,
    decision,
    mark,
  } = (is_dynamic ? undefined : marked.get(question_id)) ?? {};
  return {
    ...inBrief(answer, questions),
    answer_value: typed,
    verdict,
    ...(assessment?.reason && { reason: assessment.reason }),
    ...flawOf(assessment),
    ...(decision && { decision }),
    ...(mark && { mark }),
    attachment: file && { name: file.name, mime: file.mime, size: file.size, sha256: file.sha256 },
    answered_at,
  };
}
