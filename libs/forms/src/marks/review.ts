import type { AnswerGroup, ReviewRequest } from '@quaestio/contracts';
import { flawOf } from '../store/assessment.js';
import { requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { Marker } from './marker.js';
import { signatureOf, textOf } from './signature.js';

/** In the order of the questions, with the commonest answer to each first. */
export function answerGroups(scope: Scope, request: ReviewRequest): AnswerGroup[] {
  const marker = new Marker(scope, requireForm(scope, request.slug));
  const groups = new Map<string, AnswerGroup>();
  for (const { session, marked } of marker.classSheets()) {
    for (const { question, answer, mark } of marked.values()) {
      const isWanted = request.include_decided || mark.result === 'undecided';
      const isAsked = (request.question_id ?? question.id) === question.id;
      if (!answer?.assessment || !isWanted || !isAsked) continue;
      const name = signatureOf(question, answer) + JSON.stringify(mark);
      const key = question.expected_answer;
      const group = groups.get(name) ?? {
        question_id: question.id,
        question: question.question,
        expected_answer: key === undefined ? null : [key].flat().join(' | '),
        answer: textOf(question, answer),
        verdict: answer.assessment.verdict,
        reason: answer.assessment.reason ?? null,
        ...flawOf(answer.assessment),
        mark,
        session_ids: [],
      };
      group.session_ids.push(session.number);
      groups.set(name, group);
    }
  }
  const order = marker.edition().questions.map(({ id }) => id);
  return [...groups.values()].sort(
    (one, other) =>
      order.indexOf(one.question_id) - order.indexOf(other.question_id) ||
      other.session_ids.length - one.session_ids.length,
  );
}
