import {
  type Annulment,
  type CallOptions,
  type Correction,
  type FormQuestion,
  InputError,
  type KeyCorrection,
  type Language,
  type Regrading,
} from '@quaestio/contracts';
import { whatIsSet } from '../design/configure-form.js';
import { defineQuestion } from '../design/define-questions.js';
import type { Desk } from '../desk.js';
import { assess } from '../quiz/grade.js';
import { isMarked } from '../quiz/marked.js';
import { disprovedKeyWarnings, proveKey } from '../quiz/prove-keys.js';
import { answersOf, type Assessment, putAssessment } from '../store/answers.js';
import { addCorrection } from '../store/corrections.js';
import { addEdition, loadEdition, requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { allSessions, moveSessions } from '../store/sessions.js';
import { countingChanges } from './changes.js';
import { Marker } from './marker.js';

type Place = ReturnType<typeof locate>;

export function annul(scope: Scope, request: Annulment): Regrading {
  const place = locate(scope, request);
  const { annulled: wasAnnulled = false, ...question } = place.question;
  if (!isMarked(question)) throw new InputError('question_id', 'has no key or points to annul');
  const annulled = request.annulled ?? true;
  if (annulled === wasAnnulled) return { changed: 0, warnings: [] };
  const changed = countingChanges(scope, request.slug, question.id, () =>
    replace(scope, place, annulled ? { ...question, annulled } : question, {
      kind: annulled ? 'annulled' : 'restored',
      before: {},
      after: {},
    }),
  );
  return { changed, warnings: [] };
}

/** Grading is slow, so it is done between transactions, until one finds every answer graded. */
export async function correctKey(desk: Desk, request: KeyCorrection, call: CallOptions) {
  const assessed = new Map<string, Assessment | null>();
  for (;;) {
    const step = await desk.write((scope) => regrade(scope, request, assessed), call.signal);
    const { question, language } = step;
    if (step.done) {
      const disproved = disprovedKeyWarnings([await proveKey(desk, question, language, call)]);
      return { ...step.done, warnings: [...step.done.warnings, ...disproved] };
    }
    const grading = [...step.ungraded].map(async ([name, answer]) =>
      assessed.set(name, await assess(question, answer, desk)),
    );
    await Promise.all(grading);
  }
}

/** Changes nothing while `assessed` lacks an answer. */
function regrade(scope: Scope, request: KeyCorrection, assessed: Map<string, Assessment | null>) {
  const place = locate(scope, request);
  const { language } = place.edition;
  const question = corrected(place.question, request, language);
  // Each variant has its own key, which no correction touches.
  const given = question.variants ? [] : answersTo(scope, place, question);
  const ungraded = new Map(
    given.filter(({ name }) => !assessed.has(name)).map(({ name, answer }) => [name, answer]),
  );
  if (ungraded.size > 0) return { question, language, ungraded };

  const changed = countingChanges(scope, request.slug, question.id, () => {
    for (const { session, name } of given) {
      putAssessment(scope, session, question.id, assessed.get(name) ?? null);
    }
    const change = { before: keyOf(place.question), after: keyOf(question) };
    replace(scope, place, question, { kind: 'key_corrected', ...change });
  });
  const done: Regrading = { changed, warnings: decisionWarnings(scope, request) };
  return { question, language, ungraded, done };
}

function locate(scope: Scope, { slug, question_id }: Annulment) {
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

/** Equal answers to the same key share a `name`. */
function answersTo(scope: Scope, { form }: Place, question: FormQuestion) {
  const key = JSON.stringify(question);
  return allSessions(scope, form)
    .filter(({ edition }) => edition === form.edition)
    .flatMap(({ id }) =>
      answersOf(scope, id)
        .filter(({ question_id, is_dynamic }) => question_id === question.id && !is_dynamic)
        .map((answer) => ({
          session: id,
          answer,
          name: JSON.stringify([key, answer.value, answer.typed]),
        })),
    );
}

/** Moving the sessions makes an answer that is being graded by the old key start again. */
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
