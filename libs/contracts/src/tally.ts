import type { Answer, Batch } from './answer.js';

export type Tally = Omit<Batch, 'answers'>;

/** The one definition of accuracy: correct answers over all questions that have a key. */
export function tally(answers: readonly Pick<Answer, 'status' | 'correct'>[]): Tally {
  const count = (test: (answer: (typeof answers)[number]) => boolean) =>
    answers.reduce((total, answer) => total + Number(test(answer)), 0);
  const withStatus = (wanted: Answer['status']) => count(({ status }) => status === wanted);
  const evaluated = count((answer) => answer.correct !== null);
  const correct = count((answer) => answer.correct === true);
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
