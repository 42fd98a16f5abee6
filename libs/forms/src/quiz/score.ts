import type { FormQuestion, QuizScore, Verdict } from '@quaestio/contracts';
import { standings } from '../interview/route.js';
import type { StoredAnswer } from '../store/answers.js';

/** Over the keyed questions that no answer has ruled out. Null for a form with no key. */
export function scoreOf(
  questions: readonly FormQuestion[],
  answers: readonly StoredAnswer[],
): QuizScore | null {
  const keyed = questions.filter(({ expected_answer }) => expected_answer !== undefined);
  if (keyed.length === 0) return null;
  const standing = standings(questions, answers);
  const total = keyed.filter(({ id }) => standing.get(id) !== 'ruled_out').length;
  const count = (wanted: Verdict | null) =>
    answers.filter(({ verdict }) => verdict === wanted).length;
  return {
    correct: count('equivalent'),
    incorrect: count('different'),
    undecided: count('undecided'),
    unanswered: total - (answers.length - count(null)),
    total,
  };
}
