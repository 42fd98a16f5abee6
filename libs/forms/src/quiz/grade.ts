import { isDeepStrictEqual } from 'node:util';
import type { FormQuestion, FormValue } from '@quaestio/contracts';
import { acceptedAnswers } from '@quaestio/contracts/internal';
import type { FormPorts, OpenGrader } from '../desk.js';
import { measureIn } from '../reading/measure.js';
import { type Assessment, PENDING } from '../store/assessment.js';
import { gradedOnce } from './known-verdicts.js';
import { isGraded, isMarked } from './marked.js';
import { assessOpenAnswer, ECHO, repeatsQuestion } from './open-answer.js';
import { flawOfForm, formToJudge } from './typed-number.js';
import { assessWorking } from './working.js';

export interface Given {
  value: FormValue | null;
  /** What `value` was read from. */
  typed?: FormValue | null;
}

const OPEN_TYPES: readonly FormQuestion['type'][] = ['text', 'number', 'math', 'working'];
const FOR_THE_TEACHER: Assessment = { verdict: 'undecided', reason: 'The question has no key.' };

/**
 * What needs no grader, and otherwise `PENDING`. Null when the question is not marked, or there is
 * no answer.
 */
export function assessAtOnce(question: FormQuestion, given: Given): Assessment | null {
  const { value } = given;
  if (!isMarked(question) || value === null) return null;
  if (!isGraded(question)) return FOR_THE_TEACHER;
  const isPlain =
    question.type !== 'working' && !unitOf(question, given) && !typedForm(question, given);
  if (isPlain && isKey(question, value))
    return unlessEcho({ verdict: 'equivalent' }, question, given);
  return isOpen(question) ? PENDING : { verdict: 'different' };
}

export async function assess(
  question: FormQuestion,
  given: Given,
  { grader, tutor }: FormPorts = {},
): Promise<Assessment | null> {
  const atOnce = assessAtOnce(question, given);
  if (atOnce !== PENDING) return atOnce;
  const text = [String(given.value), unitOf(question, given)].filter(Boolean).join(' ');
  const open = (answer: string) => assessWith(grader, question, answer);
  const assessment = await gradedOnce(question, text, () =>
    question.type === 'working' ? assessWorking(question, text, tutor, open) : open(text),
  );
  const judged = assessment && unlessEcho(assessment, question, given);
  const typed = judged?.verdict === 'equivalent' ? typedForm(question, given) : undefined;
  if (typed === undefined) return judged;
  const asTyped = (asMath: FormQuestion) => assessWith(grader, asMath, typed);
  return gradedOnce(
    question,
    `${text} as ${typed}`,
    async () => (await flawOfForm(question, Number(given.value), asTyped)) ?? judged,
  );
}

/** Options, dates and yes or no have one spelling once they are read, and need no grader. */
export function isOpen(question: FormQuestion): boolean {
  return isGraded(question) && OPEN_TYPES.includes(question.type);
}

function unitOf({ type, question }: FormQuestion, { value, typed = value }: Given) {
  return type === 'number' ? measureIn(String(typed), question)?.unit : undefined;
}

function typedForm(question: FormQuestion, { value, typed = value }: Given) {
  return formToJudge(question, typed);
}

/** A number's reading has done any arithmetic that was typed, so the grader cannot see it. */
function unlessEcho(assessment: Assessment, question: FormQuestion, given: Given): Assessment {
  const typed = String(given.typed ?? given.value);
  const isEcho = question.type === 'number' && repeatsQuestion(typed, question);
  return isEcho && assessment.verdict === 'equivalent' ? ECHO : assessment;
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
