import { isDeepStrictEqual } from 'node:util';
import type { FormQuestion, FormValue, Verdict } from '@quaestio/contracts';

/** Null when there is no key, or no answer. */
export async function grade(question: FormQuestion, value: FormValue | null) {
  const key = question.expected_answer;
  if (key === undefined || value === null) return null;
  if (isDeepStrictEqual(key, value)) return 'equivalent' satisfies Verdict;
  // Options, dates and yes or no have one spelling once they are read.
  if (question.type !== 'text' && question.type !== 'number') return 'different' satisfies Verdict;

  const { gradeAnswer } = await import('@quaestio/verifier');
  return gradeAnswer({
    expected_answer: String(key),
    proposed_answer: String(value),
    // A number has been read already: the question's language must not make 1.125 a thousand.
    question: question.type === 'text' ? question.question : undefined,
  }).verdict;
}
