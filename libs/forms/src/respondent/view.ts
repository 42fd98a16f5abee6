import type { FormQuestion, PublicForm, PublicSession, RespondentView } from '@quaestio/contracts';
import { stateOf } from '../design/timetable.js';
import type { Desk } from '../desk.js';
import { admissionTo } from '../interview/admit.js';
import { paperAt } from '../interview/recent-editions.js';
import { asAsked, nextQuestion, standings } from '../interview/route.js';
import { disclosure } from '../marks/feedback.js';
import { isMarked } from '../quiz/marked.js';
import { answersOf, type StoredAnswer } from '../store/answers.js';
import type { FormRow } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { ranOutOfTime, type Session, statusOf } from '../store/sessions.js';

export interface Place {
  form: FormRow;
  session: Session | undefined;
  /** The session's, if they have been read already. */
  answers?: StoredAnswer[];
}

/** Fields are picked, not dropped, so that no key or mark can come along. */
export function viewOf(scope: Scope, desk: Desk, place: Place): RespondentView {
  const { form, session } = place;
  const { language, questions } = paperAt(scope, desk, session ?? form);
  const { opens_at, closes_at, time_limit_minutes, ask_name } = form.rules;
  const is_quiz = questions.some(isMarked);
  const shown: PublicForm = {
    title: form.title,
    description: form.description,
    language,
    is_quiz,
    question_count: questions.length,
    state: session ? stateOf(form.rules, scope.now) : admissionTo(scope, form),
    opens_at,
    closes_at,
    time_limit_minutes,
    ask_name: ask_name ?? is_quiz,
    attachment_max_kb: desk.attachmentMaxKb,
  };
  return {
    form: shown,
    session: session ? sessionView(scope, { ...place, session }, questions) : null,
  };
}

function sessionView(
  scope: Scope,
  { form, session, answers = answersOf(scope, session.id) }: Place & { session: Session },
  questions: readonly FormQuestion[],
): PublicSession {
  const { now } = scope;
  const status = statusOf(session, now);
  const standing = standings(questions, answers);
  const reached = questions.filter(({ id }) =>
    ['open', 'answered'].includes(standing.get(id) ?? ''),
  );
  const answerTo = ({ id }: FormQuestion) =>
    answers.find(({ question_id, is_dynamic }) => question_id === id && !is_dynamic);
  const isLacking = (question: FormQuestion) =>
    question.required && !isMarked(question) && (answerTo(question)?.value ?? null) === null;
  const marks = questions.some(isMarked) ? disclosure(form.rules, session, now) : 'withheld';
  const deadline = status === 'active' ? session.deadline : null;
  return {
    status,
    es_prueba: Boolean(session.is_test),
    respondent: session.respondent,
    is_revisable: Boolean(session.is_revisable),
    seconds_left: deadline === null ? null : (Date.parse(deadline) - Date.parse(now)) / 1000,
    ran_out_of_time: ranOutOfTime(session, now),
    questions: reached.map((each) => ({ ...asAsked(each), answer: ownAnswer(answerTo(each)) })),
    next_question: status === 'active' ? nextQuestion(questions, answers) : null,
    missing: reached.filter(isLacking).map(({ id }) => id),
    feedback: null,
    awaits_closing: marks === 'awaits_closing',
  };
}

function ownAnswer(answer: StoredAnswer | undefined) {
  if (!answer) return null;
  return { typed: answer.typed, value: answer.value, file_name: answer.attachment?.name ?? null };
}
