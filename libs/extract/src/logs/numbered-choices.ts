import type { Draft } from '../dataset/item.js';
import { readingsOf } from '../key/key-readings.js';
import type { GivenResponse } from '../responses/answer-sheet.js';

interface Answered {
  draft: Draft;
  responses: GivenResponse[];
}

const COUNTS = ['index0', 'index1'] as const;
type Count = (typeof COUNTS)[number];

/**
 * Where the keys are the positions of options, and every response is such a number too, reads the
 * responses as the keys are read, and gives a warning. Numbers that are all options' texts stay texts.
 */
export function readNumberedChoices(rows: readonly Answered[]): string | undefined {
  const choices = rows.filter(({ draft }) => draft.question.options && !draft.isUnordered);
  const count = COUNTS.find((one) => choices.every(({ draft }) => isKeyedBy(one, draft)));
  if (count === undefined) return undefined;
  const said = choices.flatMap(({ draft: { question }, responses }) =>
    responses
      .filter(({ text }) => text !== '')
      .map((given) => ({ given, readings: readingsOf(given.text, question.options ?? []) })),
  );
  const allFit = (style: string) => said.every(({ readings }) => style in readings);
  if (!allFit(count) || allFit('text')) return undefined;
  for (const { given, readings } of said)
    Object.assign(given, { text: '', option_index: readings[count] });
  return `The responses were read as the positions of options, from ${COUNTS.indexOf(count)}, as the keys are.`;
}

function isKeyedBy(count: Count, { question, writtenKey }: Draft): boolean {
  if (!writtenKey) return true;
  if (writtenKey.text === undefined) return count === 'index0';
  const index = readingsOf(writtenKey.text, question.options ?? [])[count];
  return index !== undefined && index === question.expected_option_index;
}
