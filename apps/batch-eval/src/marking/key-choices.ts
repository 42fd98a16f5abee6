import type { Key, Question } from '@quaestio/contracts';
import { acceptedAnswers } from '@quaestio/contracts/internal';
import { readChoices } from '@quaestio/extract';

type Keyed = Key & Pick<Question, 'options'>;

/** Each set of options that a key accepts, its own first. An open question's key has none. */
export function keyChoices(question: Keyed, isBare = false): number[][] {
  const { expected_option_index: index, expected_answer, options } = question;
  const own = index == null ? setsIn(expected_answer ?? '', options, isBare) : [[index]];
  if (own.length === 0) return [];
  return [
    ...own,
    ...acceptedAnswers(question).flatMap(({ answer }) => setsIn(answer, options, isBare)),
  ];
}

function setsIn(text: string, options: Question['options'], isBare: boolean): number[][] {
  const { indexes, isEither } = readChoices(text, options) ?? {};
  if (!indexes) return [];
  // With no options, "AB" may be a segment and "a/b" a quotient.
  const areLabels = isBare && !(isEither && /^[a-z/ ]+$/.test(text) && text.includes('/'));
  if (!options?.length && indexes.length > 1 && !areLabels) return [];
  return isEither ? indexes.map((one) => [one]) : [indexes];
}

/** The options that an answer plainly chooses. */
export function chosenIn(
  { options }: Keyed,
  { answer, option_index }: { answer: string | null; option_index?: number | null },
): number[] | undefined {
  if (option_index != null) return [option_index];
  const choices = readChoices(answer ?? '', options);
  return choices?.isEither ? undefined : choices?.indexes;
}
