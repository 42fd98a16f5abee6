import type { Answer, Batch } from './answer.js';

export type Tally = Omit<Batch, 'answers'>;

/** The one definition of accuracy: correct answers over all questions that have a key. */
export function tally(answers: readonly Pick<Answer, 'status' | 'correct'>[]): Tally {
  const withStatus = (status: Answer['status']) =>
    answers.filter((answer) => answer.status === status).length;
  const evaluated = answers.filter((answer) => answer.correct !== null).length;
  const correct = answers.filter((answer) => answer.correct).length;
  return {
    total: answers.length,
    verified: withStatus('verified'),
    needs_review: withStatus('needs_review'),
    failed: withStatus('error'),
    evaluated,
    correct,
    accuracy: evaluated === 0 ? null : correct / evaluated,
  };
}
