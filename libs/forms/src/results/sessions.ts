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
import { scoreOf } from '../quiz/score.js';
import { answersOf, type StoredAnswer } from '../store/answers.js';
import { eventsOf } from '../store/events.js';
import { loadEdition, requireForm } from '../store/forms.js';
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

/** It may be shown to the respondent, so it does not say which answers were right. */
export function summarizeSession(scope: Scope, request: SessionRequest): SessionSummary {
  const { overview, questions, answers } = load(scope, requireSession(scope, request));
  const given = answers.filter(({ answered_at }) => answered_at !== null);
  return { ...overview, answers: given.map((answer) => inBrief(answer, questions)) };
}

export function reportSession(scope: Scope, request: SessionRequest): SessionReport {
  const session = requireSession(scope, request);
  const { overview, questions, answers } = load(scope, session);
  return {
    ...overview,
    answers: answers.map((answer) => {
      const { typed, verdict, attachment: file, answered_at } = answer;
      const attachment = file && {
        name: file.name,
        mime: file.mime,
        size: file.size,
        sha256: file.sha256,
      };
      return {
        ...inBrief(answer, questions),
        answer_value: typed,
        verdict,
        attachment,
        answered_at,
      };
    }),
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
  const { questions } = loadEdition(scope, session.edition);
  const answers = answersOf(scope, session.id);
  const standing = [...standings(questions, answers).values()];
  const overview = {
    ...headingOf(session, scope.now),
    title: requireForm(scope, session.slug).title,
    answered: answers.filter(({ is_dynamic, value }) => !is_dynamic && value !== null).length,
    remaining: standing.filter((each) => each === 'open' || each === 'waiting').length,
    score: scoreOf(questions, answers),
  };
  return { overview, questions, answers };
}

function inBrief(answer: StoredAnswer, questions: readonly FormQuestion[]) {
  const { question_id, is_dynamic, follow_up_question, value } = answer;
  const question = follow_up_question ?? questions.find(({ id }) => id === question_id)?.question;
  return { question_id, is_dynamic, question: question ?? '', value };
}
