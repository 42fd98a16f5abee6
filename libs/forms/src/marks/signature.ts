import type { FormQuestion } from '@quaestio/contracts';
import { answerSignature } from '@quaestio/marking';
import { repeatsQuestion } from '../quiz/open-answer.js';
import { formToJudge } from '../quiz/typed-number.js';
import { measureIn } from '../reading/measure.js';
import type { StoredAnswer } from '../store/answers.js';

/** What equal answers to one question share. Each variant is a question of its own. */
export function signatureOf(question: FormQuestion, answer: StoredAnswer | undefined): string {
  return JSON.stringify([
    question.id,
    question.question,
    answer ? essenceOf(question, answer) : null,
  ]);
}

function essenceOf(question: FormQuestion, { value, typed, attachment }: StoredAnswer) {
  if (attachment) return attachment.sha256;
  if (Array.isArray(value)) return value.toSorted();
  if (typeof value === 'number') {
    const text = String(typed);
    const unit = measureIn(text, question.question)?.unit;
    return [
      value,
      unit,
      repeatsQuestion(text, question),
      formToJudge(question, text)?.replace(',', '.'),
    ];
  }
  // Two options may differ in case alone.
  if (typeof value !== 'string' || question.options) return value;
  return value.split('\n').map(answerSignature);
}

/** An answer for a teacher to read: as it was typed, unless that was an option's letter. */
export function textOf(question: FormQuestion, answer: StoredAnswer | undefined): string {
  const given = question.type === 'number' ? answer?.typed : answer?.value;
  return [given ?? []].flat().join(' | ');
}
