import { type FormQuestion, InputError, type KeyLeeway, type Language } from '@quaestio/contracts';
import { acceptedAnswers, leewayOf } from '@quaestio/contracts/internal';
import { unambiguous } from '../quiz/pose.js';
import { readValue } from '../reading/read-value.js';

/** A key's tolerance and further answers, each read as an answer to its question is. */
export function defineLeeway(
  source: KeyLeeway,
  question: FormQuestion,
  language: Language | null,
  field: string,
): KeyLeeway {
  const [given] = Object.keys(leewayOf(source));
  if (given && question.expected_answer === undefined) {
    throw new InputError(`${field}.${given}`, 'needs a key: give expected_answer');
  }
  const accepted_answers = acceptedAnswers(source).map((accepted, at) => {
    const refusal = (remedy: string) => new InputError(`${field}.accepted_answers.${at}`, remedy);
    if (question.type === 'text' || question.type === 'math') return accepted;
    if (accepted.wildcards) throw refusal(`has wildcards, which are not for ${question.type}`);
    const reading = readValue(question, accepted.answer, language);
    if (!reading.ok) {
      throw refusal(`is not an answer that the question accepts. ${reading.refusal.message}`);
    }
    const { value } = reading;
    return { ...accepted, answer: typeof value === 'number' ? unambiguous(value) : String(value) };
  });
  return leewayOf({ absolute_tolerance: source.absolute_tolerance, accepted_answers });
}
