import type { FormQuestion, Verdict } from '@quaestio/contracts';
import { leewayOf } from '@quaestio/contracts/internal';
import { inAnyLanguage, wordsOf } from '../lexicon/lexicons.js';
import type { Assessment } from '../store/assessment.js';
import { unambiguous } from './pose.js';

const FORM_STEMS = inAnyLanguage(({ asksForm }) => asksForm);
const OPERATION = /.[-+*/^×÷·]|[√²³]/;

const undecided = (reason: string): Assessment => ({ verdict: 'undecided', reason });
export const ECHO = undecided('The value is right, but the answer only repeats the question.');
export const UNFINISHED = undecided('The value is right, but some arithmetic is left undone.');
const FORM_UNJUDGED = undecided('It matches the key, but may not be written as is asked.');

export async function gradeOpenAnswer(
  question: FormQuestion,
  given: string,
): Promise<Verdict | null> {
  return (await assessOpenAnswer(question, given))?.verdict ?? null;
}

/** As `gradeOpenAnswer`, with the grounds. A number's unit, if it has one, follows it after a space. */
export async function assessOpenAnswer(
  question: FormQuestion,
  given: string,
): Promise<Assessment | null> {
  const [amount = '', unit] = question.type === 'number' ? given.split(' ') : [given];
  const assessment = await assessValue(question, amount);
  if (unit === undefined || assessment?.verdict !== 'equivalent') return assessment;
  const { gradeAnswer } = await import('@quaestio/verifier');
  const number = unambiguous(Number(amount));
  const { verdict, fault, reason } = gradeAnswer({
    expected_answer: number,
    proposed_answer: `${number} ${unit}`,
    question: question.question,
  });
  return fault === 'unit' ? { verdict, fault, reason } : assessment;
}

/** Where the way of writing a value is tested and the verifier did not judge it, the owner must. */
async function assessValue(question: FormQuestion, given: string): Promise<Assessment | null> {
  const key = String(question.expected_answer);
  const { copiesQuestion, gradeAgainstKey, gradeAnswer } = await import('@quaestio/verifier');
  const keyed = {
    ...leewayOf(question),
    expected_answer: key,
    // A number has been read already: the question's language must not make 1.125 a thousand.
    question: question.type === 'number' ? '' : question.question,
  };
  const grading = gradeAgainstKey(keyed, { answer: given }, { form: question.form });
  if (!grading) return null;
  const { verdict, fault, reason, extracted_answer, form = question.form } = grading;
  const answer = extracted_answer ?? given;
  // A copy of the question has the right value too, and earns no share for it.
  const isCopy = fault === 'form' && copiesQuestion(key, answer, question.question);
  const assessment = { verdict, reason, ...(fault && !isCopy && { fault }) };
  if (verdict !== 'equivalent' || form !== undefined || spelling(answer) === spelling(key))
    return assessment;

  const isWorkedOut = (text: string) =>
    gradeAnswer({ expected_answer: text, proposed_answer: text }, { mode: 'strict' }).verdict !==
    'different';
  if (!isWorkedOut(answer) && isWorkedOut(key)) return UNFINISHED;
  if (asksForm(question)) return FORM_UNJUDGED;
  return repeatsQuestion(answer, question) ? ECHO : assessment;
}

export function asksForm({ question }: FormQuestion): boolean {
  return wordsOf(question).some((word) => FORM_STEMS.some((stem) => word.startsWith(stem)));
}

/** "7/2" has the right value for "What is 7/2?", and shows nothing. */
export function repeatsQuestion(answer: string, { question }: FormQuestion): boolean {
  return OPERATION.test(answer) && spelling(question).includes(spelling(answer));
}

function spelling(text: string): string {
  return text
    .normalize()
    .replace(/\s+/g, '')
    .replace(/(?<=\d),(?=\d)/g, '.');
}
