import type { Question } from '@quaestio/contracts';
import { someOf } from '../dataset/some-of.js';
import { applyAnswer } from '../exam/apply-answer.js';
import { ANNULLED } from './key-rows.js';

/** Writes a printed key into the questions that it numbers, and returns warnings. */
export function applyKey(
  items: readonly { id: string; question: Question; annulled?: boolean }[],
  answers: ReadonlyMap<string, string>,
): string[] {
  const warnings: string[] = [];
  const unkeyed: string[] = [];
  for (const item of items) {
    const { id, question } = item;
    const answer = answers.get(id);
    if (answer === undefined) {
      unkeyed.push(id);
      continue;
    }
    delete question.expected_answer;
    delete question.expected_option_index;
    delete question.absolute_tolerance;
    delete question.accepted_answers;
    if (answer === ANNULLED) item.annulled = true;
    const fault = applyAnswer(question, answer, true);
    if (fault) warnings.push(`Question ${id}: ${fault}`);
  }
  return unkeyed.length > 0
    ? [...warnings, `The key has no answer for ${someOf(unkeyed)}.`]
    : warnings;
}
