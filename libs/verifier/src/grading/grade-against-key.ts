import type { Grading, Question } from '@quaestio/contracts';
import { hasKey, optionLabel } from '@quaestio/contracts/internal';
import { gradeAnswer } from './grade-answer.js';
import type { GradingOptions } from './setting.js';

export interface GivenAnswer {
  answer: string | null;
  option_index?: number | null;
}

/** Grades an answer against its question's key, or gives null when there is no key. */
export function gradeAgainstKey(
  question: Question,
  given: GivenAnswer,
  options?: GradingOptions,
): Grading | null {
  if (!hasKey(question)) return null;
  if (given.answer === null) {
    return { verdict: 'undecided', extracted_answer: null, reason: 'No answer was given.' };
  }
  const keyIndex = question.expected_option_index;
  if (keyIndex != null && given.option_index != null) {
    return {
      verdict: keyIndex === given.option_index ? 'equivalent' : 'different',
      extracted_answer: given.answer,
      reason: `The key is option ${optionLabel(keyIndex)}; the answer is option ${optionLabel(given.option_index)}.`,
    };
  }
  const keyText = keyIndex == null ? question.expected_answer : question.options?.[keyIndex];
  return gradeAnswer(
    {
      expected_answer: keyText ?? '',
      proposed_answer: given.answer,
      question: question.question,
      options: question.options,
    },
    options,
  );
}
