import { type FormQuestion, InputError, type KeyLeeway, type Language } from '@quaestio/contracts';
import { acceptedAnswers, leewayOf } from '@quaestio/contracts/internal';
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
    if (question.type === 'text') return accepted;
    if (accepted.wildcards) throw refusal(`has wildcards, which are not for ${question.type}`);
    const reading = readValue(question, accepted.answer, language);
    if (!reading.ok) {
      throw refusal(`is not an answer that the question accepts. ${reading.refusal.message}`);
    }
    // With a fourth decimal, 1.125 is a thousand in no language when the form is saved again.
    const answer = String(reading.value);
    const isNumber = question.type === 'number';
    return { ...accepted, answer: isNumber ? answer.replace(/\.\d{3}$/, '$&0') : answer };
  });
  return leewayOf({ absolute_tolerance: source.absolute_tolerance, accepted_answers });
}
