import type { AcceptedAnswer, Grading, Question } from '@quaestio/contracts';
import { acceptedAnswers, hasKey, optionLabel } from '@quaestio/contracts/internal';
import { isMatch } from './finding.js';
import { gradeWithKeyChoice } from './grade-answer.js';
import { fitsPattern } from './matching/wildcards.js';
import type { Choice } from './reading/option-letters.js';
import type { GradingOptions } from './setting.js';

export interface GivenAnswer {
  answer: string | null;
  option_index?: number | null;
}

type Answered = GivenAnswer & { answer: string };

/** Grades an answer against its question's key, or gives null when there is no key. */
export function gradeAgainstKey(
  question: Question,
  { answer, option_index }: GivenAnswer,
  options?: GradingOptions,
): Grading | null {
  if (!hasKey(question)) return null;
  if (answer === null) {
    return { verdict: 'undecided', extracted_answer: null, reason: 'No answer was given.' };
  }
  const given = { answer, option_index };
  let nearest = gradeByKey(question, given, options);
  if (isMatch(nearest)) return nearest;
  for (const accepted of acceptedAnswers(question)) {
    const graded = gradeByAccepted(question, accepted, given, options);
    if (!graded) continue;
    if (isMatch(graded)) {
      return { ...graded, reason: `The key also accepts "${accepted.answer}". ${graded.reason}` };
    }
    const isNearer = graded.verdict === 'undecided' || graded.fault !== undefined;
    if (isNearer && nearest.verdict === 'different' && !nearest.fault) nearest = graded;
  }
  return nearest;
}

function gradeByKey(question: Question, given: Answered, options?: GradingOptions): Grading {
  const keyIndex = question.expected_option_index;
  if (keyIndex != null && given.option_index != null) {
    return {
      verdict: keyIndex === given.option_index ? 'equivalent' : 'different',
      extracted_answer: given.answer,
      reason: `The key is option ${optionLabel(keyIndex)}; the answer is option ${optionLabel(given.option_index)}.`,
    };
  }
  const keyText = keyIndex == null ? question.expected_answer : question.options?.[keyIndex];
  return gradeWithKeyChoice(
    {
      expected_answer: keyText ?? '',
      proposed_answer: given.answer,
      question: question.question,
      options: question.options,
      absolute_tolerance: question.absolute_tolerance,
    },
    options ?? {},
    keyIndex == null || keyText == null ? undefined : optionsReading(keyText, question),
  );
}

/** An option that is listed twice is right in both places. */
function optionsReading(text: string, { options }: Question): Choice {
  const indexes = (options ?? []).flatMap((option, index) => (option === text ? index : []));
  return { indexes, isHedged: indexes.length > 1 };
}

/** An answer that a pattern does not match says nothing beside the key's own verdict. */
function gradeByAccepted(
  question: Question,
  { answer, absolute_tolerance, wildcards }: AcceptedAnswer,
  given: Answered,
  options?: GradingOptions,
): Grading | undefined {
  if (wildcards) {
    if (given.answer.trim() === '' || !fitsPattern(answer, given.answer)) return undefined;
    const extracted_answer = given.answer.slice(0, 1000);
    return { verdict: 'equivalent', extracted_answer, reason: 'The answer fits that pattern.' };
  }
  const index = question.options?.indexOf(answer) ?? -1;
  const key = { expected_answer: answer, expected_option_index: index < 0 ? null : index };
  return gradeByKey({ ...question, ...key, absolute_tolerance }, given, options);
}
