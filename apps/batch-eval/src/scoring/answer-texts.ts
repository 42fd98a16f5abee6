import type { KeyLeeway, Question } from '@quaestio/contracts';
import { acceptedAnswers, optionLabel } from '@quaestio/contracts/internal';
import { answerStatedIn } from '@quaestio/verifier';
import type { Result } from './result.js';

type Keyed = Pick<Question, 'options' | 'expected_answer' | 'expected_option_index'> & KeyLeeway;

/** "B) 36" for an option, and otherwise "36", "36 ± 0.5" or "36 or 37". */
export function keyText(key: Keyed, read = (written: string) => written): string {
  const index = key.expected_option_index ?? null;
  const text = index === null ? read(key.expected_answer ?? '') : key.options?.[index];
  const main = {
    answer: labelled(index, text ?? null),
    absolute_tolerance: key.absolute_tolerance,
  };
  return [main, ...acceptedAnswers(key)]
    .map(({ answer, absolute_tolerance: margin }) => (margin ? `${answer} ± ${margin}` : answer))
    .join(' or ');
}

let lastKey = { written: '', read: '' };

/** The same, with only the answer of a key that is a worked solution. */
export function keyAsRead(key: Keyed): string {
  return keyText(key, (written) => {
    // The records of one question come together.
    if (written !== lastKey.written) lastKey = { written, read: answerStatedIn(written) };
    return lastKey.read;
  });
}

export function answerText({
  answer,
  option_index,
}: Pick<Result, 'answer' | 'option_index'>): string {
  return labelled(option_index, answer);
}

/** The value that was extracted from a response, where there is one. */
export function shownAnswer(
  record: Pick<Result, 'answer' | 'option_index'> & { notes: Pick<Result, 'grading'> },
): string {
  const extracted =
    record.option_index === null ? record.notes.grading?.extracted_answer : undefined;
  return extracted ?? answerText(record);
}

function labelled(index: number | null, text: string | null): string {
  return index === null ? (text ?? '') : `${optionLabel(index)}) ${text ?? ''}`.trim();
}
