import type { Question } from '@quaestio/contracts';
import type { AnswerSheet, GivenResponse } from '@quaestio/extract';
import { gradeAgainstKey, type GradingOptions } from '@quaestio/verifier';
import { type AnswerRecord, recordOf, type SetQuestion } from './record.js';
import type { Result } from './result.js';

/** Grades each respondent on each question. A response that is absent or blank is unanswered. */
export function gradeResponses(
  questions: readonly SetQuestion[],
  sheets: readonly AnswerSheet[],
  options: GradingOptions,
): AnswerRecord[] {
  return questions.flatMap((asked) =>
    sheets.map(({ respondent, answers }) =>
      recordOf(asked, grade(asked.item.question, answers.get(asked.position), options), {
        respondent,
      }),
    ),
  );
}

function grade(
  question: Question,
  given: GivenResponse | undefined,
  options: GradingOptions,
): Result {
  const option_index = given?.option_index ?? null;
  const chosen = option_index === null ? null : (question.options?.[option_index] ?? '');
  const answer = given?.text || chosen;
  const grading = gradeAgainstKey(question, { answer, option_index }, options);
  return {
    status: answer === null ? 'needs_review' : 'answered',
    correct: grading && grading.verdict === 'equivalent',
    confidence: given?.confidence ?? null,
    method: 'given_response',
    answer,
    option_index,
    review_reason: null,
    grading,
    explanation: null,
    evidence: null,
    warnings: [],
    latency_ms: null,
    usage: null,
  };
}
