import type { Question } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import { readingsOf } from '../key/key-readings.js';
import { ANNULLED } from '../key/key-rows.js';
import { anyWord, bareName } from '../lexicon/words.js';

const ANNULLED_WORD = new RegExp(`^${anyWord('annulled')}$`);
const COMMENTED_LETTER = /^\(?([A-J])(?:\)|\.\s|\s[-–(])|^([a-j])\)/;

/** Writes a printed answer into its question, or returns why it is no key. */
export function applyAnswer(
  question: Question,
  answer: string,
  isNumbered: boolean,
): string | undefined {
  if (answer === ANNULLED || ANNULLED_WORD.test(bareName(answer)))
    return 'It is annulled, so it has no key.';
  const { options } = question;
  if (!options) {
    question.expected_answer = answer;
    return undefined;
  }
  const [, upper, lower] = COMMENTED_LETTER.exec(answer) ?? [];
  const readings = readingsOf(answer.replace(/^\((\d)\)$/, '$1'), options);
  const commented = readingsOf(upper ?? lower ?? '', options).letter;
  const index =
    readings.letter ?? (isNumbered ? readings.index1 : undefined) ?? readings.text ?? commented;
  if (index === undefined) {
    return `Its key "${answer.slice(0, 40)}" names none of its options, A to ${optionLabel(options.length - 1)}.`;
  }
  question.expected_option_index = index;
  question.expected_answer = options[index];
  return undefined;
}
