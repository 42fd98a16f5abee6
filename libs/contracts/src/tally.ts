import type { Answer, Batch } from './answer.js';

export type Tally = Omit<Batch, 'answers'>;

type Counted = Pick<Answer, 'status' | 'correct'>;

/** The one definition of accuracy: correct answers over all questions that have a key. */
export function tally(answers: readonly Pick<Answer, 'status' | 'correct'>[]): Tally {
  return tallyAmong(answers, () => true);
}

/** The same for some of the answers, without a copy of what may be a million. */
export function tallyAmong(
  answers: readonly Counted[],
  among: (answer: Counted) => boolean,
): Tally {
  const count = (test: (answer: Counted) => boolean) =>
    answers.reduce((total, answer) => total + Number(among(answer) && test(answer)), 0);
  const withStatus = (wanted: Answer['status']) => count(({ status }) => status === wanted);
  const evaluated = count((answer) => answer.correct !== null);
  const correct = count((answer) => answer.correct === true);
  return {
    total: count(() => true),
    verified: withStatus('verified'),
    needs_review: withStatus('needs_review'),
    failed: withStatus('error'),
    evaluated,
    correct,
    accuracy: evaluated === 0 ? null : correct / evaluated,
  };
}
