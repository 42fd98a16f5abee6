import {
  type Annulment,
  type Correction,
  type FormQuestion,
  InputError,
  type KeyCorrection,
  type Language,
} from '@quaestio/contracts';
import { whatIsSet } from '../design/configure-form.js';
import { defineQuestion } from '../design/define-questions.js';
import { assessAtOnce } from '../quiz/grade.js';
import { isMarked } from '../quiz/marked.js';
import { answersOf, putAssessment } from '../store/answers.js';
import { addCorrection } from '../store/corrections.js';
import { addEdition, type FormRow, loadEdition, requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { allSessions, moveSessions } from '../store/sessions.js';
import { Marker } from './marker.js';

type Place = ReturnType<typeof locate>;

/** Gives its warnings, as does `correctKey`. */
export function annul(scope: Scope, request: Annulment): string[] {
  const place = locate(scope, request);
  const { annulled: wasAnnulled = false, ...question } = place.question;
  if (!isMarked(question)) throw new InputError('question_id', 'has no key or points to annul');
  const annulled = request.annulled ?? true;
  if (annulled === wasAnnulled)
    return [`Question ${question.id} is ${annulled ? 'already' : 'not'} annulled.`];
  const correction = { kind: annulled ? 'annulled' : 'restored', before: {}, after: {} } as const;
  replace(scope, place, annulled ? { ...question, annulled } : question, correction);
  return [];
}

export function correctKey(scope: Scope, request: KeyCorrection): string[] {
  const place = locate(scope, request);
  const question = corrected(place.question, request, place.edition.language);
  // Each variant has its own key, which no correction touches.
  if (!question.variants) reassess(scope, place.form, question);
  const change = { before: keyOf(place.question), after: keyOf(question) };
  replace(scope, place, question, { kind: 'key_corrected', ...change });
  return decisionWarnings(scope, request);
}

export function locate(scope: Scope, { slug, question_id }: Annulment) {
  const form = requireForm(scope, slug);
  const edition = loadEdition(scope, form.edition);
  const question = edition.questions.find(({ id }) => id === question_id);
  if (!question) throw new InputError('question_id', `the form has no question ${question_id}`);
  return { form, edition, question };
}

function corrected(old: FormQuestion, request: KeyCorrection, language: Language | null) {
  const { slug, question_id, ...change } = request;
  const [given, ...others] = Object.keys(whatIsSet(change));
  if (!given) throw new InputError('expected_answer', 'is required, unless more of the key is');
  if (old.variants && (given !== 'points' || others.length > 0)) {
    const remedy = 'has variants, whose keys are proved: only its points can change';
    throw new InputError('question_id', remedy);
  }
  const source = { ...old, ...whatIsSet(change) };
  if (!source.absolute_tolerance) delete source.absolute_tolerance;
  const { depends_on, annulled } = old;
  const question = defineQuestion(
    { ...source, id: old.id, question: old.question },
    language,
    'key',
  );
  return { ...question, ...whatIsSet({ depends_on, annulled }) };
}

function keyOf(question: FormQuestion) {
  const { expected_answer, absolute_tolerance, accepted_answers, form, points } = question;
  return whatIsSet({ expected_answer, absolute_tolerance, accepted_answers, form, points });
}

function reassess(scope: Scope, form: FormRow, question: FormQuestion): void {
  for (const { id } of allSessions(scope, form).filter(({ edition }) => edition === form.edition)) {
    const answer = answersOf(scope, id).find(({ question_id }) => question_id === question.id);
    if (answer) putAssessment(scope, id, question.id, assessAtOnce(question, answer));
  }
}

/** In a new edition, so that a verdict that is being found by the old key is not kept. */
function replace(
  scope: Scope,
  { form, edition }: Place,
  question: FormQuestion,
  correction: Pick<Correction, 'kind' | 'before' | 'after'>,
): void {
  const questions = edition.questions.map((each) => (each.id === question.id ? question : each));
  moveSessions(scope, form, addEdition(scope, form.id, { ...edition, questions }));
  addCorrection(scope, form.id, { ...correction, question_id: question.id });
}

function decisionWarnings(scope: Scope, { slug, question_id }: KeyCorrection): string[] {
  const decided = new Marker(scope, requireForm(scope, slug))
    .classSheets()
    .filter(({ marked }) => marked.get(question_id)?.mark.by_teacher)
    .map(({ session }) => session.number);
  const warning = `Your decisions outrank the new key in these sessions: ${decided.join(', ')}.`;
  return decided.length > 0 ? [warning] : [];
}
