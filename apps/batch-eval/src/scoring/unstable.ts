import { gradeAnswer } from '@quaestio/verifier';
import { attemptGroups } from './groups.js';
import { shownAnswer } from './answer-texts.js';
import type { AnswerRecord } from './record.js';

export interface UnstableQuestion {
  id: string;
  question: string;
  correct: number;
  attempts: number;
  answers: string[];
}

/** Questions whose repeats differ in outcome, or in the answer. A provider's failure is no difference. */
export function unstableQuestions(records: readonly AnswerRecord[]): UnstableQuestion[] {
  return attemptGroups(records).flatMap((group) => {
    const attempts = group.filter(({ review_reason }) => review_reason !== 'provider_failure');
    const [first] = attempts;
    if (!first || !attempts.some((attempt) => differ(first, attempt))) return [];
    return {
      id: first.id,
      question: first.question,
      correct: attempts.filter(({ correct }) => correct).length,
      attempts: attempts.length,
      answers: attempts.map(shownAnswer),
    };
  });
}

function differ(one: AnswerRecord, other: AnswerRecord): boolean {
  if (one.outcome !== other.outcome || one.option_index !== other.option_index) return true;
  if (one.correct || !one.answer || !other.answer || one.answer === other.answer) return false;
  const request = {
    expected_answer: shownAnswer(one),
    proposed_answer: shownAnswer(other),
    question: one.question,
  };
  return gradeAnswer(request, { form: 'any' }).verdict === 'different';
}
