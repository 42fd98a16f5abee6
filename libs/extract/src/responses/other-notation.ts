import type { DatasetItem } from '../dataset/item.js';
import { readChoices } from '../key/choices.js';
import type { AnswerSheet } from './answer-sheet.js';

const NUMBER = /^\d+(?:[.,]\d+)?$/;

/** Whether every answer to a choice is a number that can name no option, as in an export of points. */
export function holdPoints(sheets: readonly AnswerSheet[], items: readonly DatasetItem[]): boolean {
  const isWordedChoice = items.map(
    ({ question: { options, expected_answer } }) =>
      !options?.some((option) => /\d/.test(option)) &&
      readChoices(expected_answer ?? '', options) !== undefined,
  );
  let isNumberSeen = false;
  for (const { answers } of sheets) {
    for (const [position, { text }] of answers) {
      if (text === '' || !isWordedChoice[position]) continue;
      if (!NUMBER.test(text)) return false;
      isNumberSeen = true;
    }
  }
  return isNumberSeen;
}

/** Whether every answer is a letter and every key a number, as when a key counts the options. */
export function holdLettersForNumbers(
  sheets: readonly AnswerSheet[],
  items: readonly DatasetItem[],
): boolean {
  const isNumbered = ({ isBare, annulled, question }: DatasetItem) =>
    isBare && (annulled || /^\d$/.test(question.expected_answer ?? ''));
  if (!items.every(isNumbered)) return false;
  const texts = sheets.flatMap(({ answers }) =>
    [...answers.values()].flatMap(({ text }) => text || []),
  );
  return texts.length > 0 && texts.every((text) => readChoices(text) !== undefined);
}
