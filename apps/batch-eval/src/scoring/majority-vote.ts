import { gradeAnswer } from '@quaestio/verifier';
import { groupBy } from './groups.js';
import type { AnswerRecord } from './record.js';

/** A wrong answer is compared with only so many others, so that the cost follows the samples. */
const LEADING_ANSWERS = 20;

interface Camp {
  answer: string;
  votes: number;
}

/**
 * The credit for the most common answer among one model's samples of a question. Equivalent answers
 * vote together, a sample with none does not vote, and a tie is settled by lot, so it earns its share.
 */
export function majorityCredit(samples: readonly [AnswerRecord, ...AnswerRecord[]]): number {
  const right = samples.filter(({ correct }) => correct).length;
  if (right === 0 || right * 2 > samples.length) return Math.sign(right);
  const wrong = samples.flatMap((sample) =>
    sample.correct ? [] : (sample.notes.grading?.extracted_answer ?? []),
  );
  const camps = [...groupBy(wrong, (answer) => answer)]
    .map(([answer, { length }]) => ({ answer, votes: length }))
    .sort((one, other) => other.votes - one.votes);
  if ((camps[0]?.votes ?? 0) > right) return 0;
  const votes = joined(camps, samples[0]).map((camp) => camp.votes);
  if (votes.some((count) => count > right)) return 0;
  return 1 / (1 + votes.filter((count) => count === right).length);
}

function joined(camps: readonly Camp[], { question, options }: AnswerRecord): Camp[] {
  const areSame = (expected_answer: string, proposed_answer: string) =>
    ![expected_answer, proposed_answer].every((answer) => /^[1-9]\d*$/.test(answer)) &&
    gradeAnswer({ expected_answer, proposed_answer, question, options }, { form: 'any' })
      .verdict === 'equivalent';
  const distinct: Camp[] = [];
  for (const camp of camps) {
    const same = distinct
      .slice(0, LEADING_ANSWERS)
      .find(({ answer }) => areSame(answer, camp.answer));
    if (same) same.votes += camp.votes;
    else distinct.push(camp);
  }
  return distinct;
}
