import { isDeepStrictEqual } from 'node:util';
import type { FormQuestion, FormValue, Verdict } from '@quaestio/contracts';
import { acceptedAnswers, leewayOf } from '@quaestio/contracts/internal';
import type { OpenGrader } from '../desk.js';
import { inAnyLanguage, wordsOf } from '../lexicon/lexicons.js';
import { gradedOnce } from './known-verdicts.js';

const FORM_STEMS = inAnyLanguage(({ asksForm }) => asksForm);
const OPERATION = /.[-+*/^×÷·]|[√²³]/;

/** Null when there is no key, or no answer. `typed` is what `value` was read from. */
export async function grade(
  question: FormQuestion,
  value: FormValue | null,
  typed = value,
  grader: OpenGrader = { grade: gradeOpenAnswer },
): Promise<Verdict | null> {
  const key = question.expected_answer;
  if (key === undefined || value === null) return null;
  const accepted = acceptedAnswers(question);
  if (isDeepStrictEqual(key, value) || accepted.some(({ answer }) => answer === value)) {
    const isEcho = question.type === 'number' && repeatsQuestion(String(typed), question);
    return isEcho ? 'undecided' : 'equivalent';
  }
  if (!isOpen(question)) return 'different';
  const given = String(value);
  return gradedOnce(question, given, () => grader.grade(question, given));
}

/** Options, dates and yes or no have one spelling once they are read, and need no grader. */
export function isOpen({ type, expected_answer }: FormQuestion): boolean {
  return expected_answer !== undefined && (type === 'text' || type === 'number');
}

/** Where the way of writing a value is tested and the verifier did not judge it, the owner must. */
export async function gradeOpenAnswer(
  question: FormQuestion,
  given: string,
): Promise<Verdict | null> {
  const key = String(question.expected_answer);
  const { gradeAgainstKey, gradeAnswer } = await import('@quaestio/verifier');
  const keyed = {
    ...leewayOf(question),
    expected_answer: key,
    // A number has been read already: the question's language must not make 1.125 a thousand.
    question: question.type === 'text' ? question.question : '',
  };
  const grading = gradeAgainstKey(keyed, { answer: given });
  if (!grading) return null;
  const { verdict, extracted_answer, form } = grading;
  const answer = extracted_answer ?? given;
  if (verdict !== 'equivalent' || form !== undefined || spelling(answer) === spelling(key))
    return verdict;

  const isWorkedOut = (text: string) =>
    gradeAnswer({ expected_answer: text, proposed_answer: text }, { mode: 'strict' }).verdict !==
    'different';
  const isUnfinished = !isWorkedOut(answer) && isWorkedOut(key);
  return isUnfinished || asksForm(question) || repeatsQuestion(answer, question)
    ? 'undecided'
    : verdict;
}

function asksForm({ question }: FormQuestion): boolean {
  return wordsOf(question).some((word) => FORM_STEMS.some((stem) => word.startsWith(stem)));
}

/** "7/2" has the right value for "What is 7/2?", and shows nothing. */
function repeatsQuestion(answer: string, { question }: FormQuestion): boolean {
  return OPERATION.test(answer) && spelling(question).includes(spelling(answer));
}

function spelling(text: string): string {
  return text
    .normalize()
    .replace(/\s+/g, '')
    .replace(/(?<=\d),(?=\d)/g, '.');
}
