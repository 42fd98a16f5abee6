import { isDeepStrictEqual } from 'node:util';
import type { FormQuestion, FormValue } from '@quaestio/contracts';
import { acceptedAnswers } from '@quaestio/contracts/internal';
import type { FormPorts, OpenGrader } from '../desk.js';
import { measureIn } from '../reading/measure.js';
import type { Assessment } from '../store/answers.js';
import { gradedOnce } from './known-verdicts.js';
import { isGraded, isMarked } from './marked.js';
import { assessOpenAnswer, ECHO, repeatsQuestion } from './open-answer.js';
import { assessWorking } from './working.js';

export interface Given {
  value: FormValue | null;
  /** What `value` was read from. */
  typed?: FormValue | null;
}

const OPEN_TYPES: readonly FormQuestion['type'][] = ['text', 'number', 'math', 'working'];
const FOR_THE_TEACHER: Assessment = { verdict: 'undecided', reason: 'The question has no key.' };

/** Null when the question is not marked, or there is no answer. */
export async function assess(
  question: FormQuestion,
  { value, typed = value }: Given,
  { grader, tutor }: FormPorts = {},
): Promise<Assessment | null> {
  if (!isMarked(question) || value === null) return null;
  if (!isGraded(question)) return FOR_THE_TEACHER;
  const open = (given: string) => assessWith(grader, question, given);
  if (question.type === 'working') {
    const lines = String(value);
    return gradedOnce(question, lines, () => assessWorking(question, lines, tutor, open));
  }
  const isNumber = question.type === 'number';
  const unit = isNumber ? measureIn(String(typed), question.question)?.unit : undefined;
  const given = unit ? `${String(value)} ${unit}` : String(value);

  let assessment: Assessment | null = { verdict: 'different' };
  if (!unit && isKey(question, value)) assessment = { verdict: 'equivalent' };
  else if (isOpen(question)) assessment = await gradedOnce(question, given, () => open(given));
  const isEcho = isNumber && repeatsQuestion(String(typed), question);
  return isEcho && assessment?.verdict === 'equivalent' ? ECHO : assessment;
}

/** Options, dates and yes or no have one spelling once they are read, and need no grader. */
export function isOpen(question: FormQuestion): boolean {
  return isGraded(question) && OPEN_TYPES.includes(question.type);
}

/** Several options are read in the order in which the pupil was shown them. */
function isKey(question: FormQuestion, value: FormValue): boolean {
  const inOrder = (given?: FormValue) => (Array.isArray(given) ? given.toSorted() : given);
  return (
    isDeepStrictEqual(inOrder(question.expected_answer), inOrder(value)) ||
    acceptedAnswers(question).some(({ answer }) => answer === value)
  );
}

async function assessWith(grader: OpenGrader | undefined, question: FormQuestion, given: string) {
  if (!grader) return assessOpenAnswer(question, given);
  if (grader.assess) return grader.assess(question, given);
  const verdict = await grader.grade(question, given);
  return verdict && { verdict };
}
