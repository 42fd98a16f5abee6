import { optionLabel } from '@quaestio/contracts/internal';
import { answerSignature, type JudgedAnswer } from '@quaestio/marking';
import { excerpt } from '../output/plain-text.js';
import { groupBy } from '../scoring/groups.js';
import { keyText } from '../scoring/answer-texts.js';
import type { AnswerRecord } from '../scoring/record.js';
import { chosenIn, keyChoices } from './key-choices.js';

/** What marks and item analysis take to be a question's options. */
interface Shown {
  isChoice: boolean;
  options: string[];
  /** Like what `chosenBy` gives, these are indexes of `options`. */
  key: number[];
  chosenBy(record: AnswerRecord): number[] | undefined;
  /** For part of the points, where several options are right. */
  choicesBy(record: AnswerRecord): JudgedAnswer['choices'];
}

const WRONG_ANSWERS_SHOWN = 3;
const LABEL_CHARS = 40;

export function choicesOf(
  sample: AnswerRecord,
  records: readonly AnswerRecord[],
  isBare?: boolean,
): Shown {
  const accepted = keyChoices(sample, isBare);
  const [own] = accepted;
  if (!own) return commonestAnswers(sample, records);

  const chosen = (record: AnswerRecord) =>
    chosenIn(sample, record) ??
    (record.outcome === 'correct' && !record.decision ? own : undefined);
  // A bare key does not say which letters there were, so they are those that anybody used.
  const different = new Map(
    records.map((record) => [record.option_index ?? record.answer, record]),
  );
  const used = [
    ...accepted.flat(),
    ...[...different.values()].flatMap((record) => chosen(record) ?? []),
  ];
  const indexes = [...new Set(sample.options?.keys() ?? used)].sort((one, other) => one - other);
  const shownAt = (index: number) => indexes.indexOf(index);
  return {
    isChoice: true,
    options: indexes.map(optionLabel),
    key: accepted.flat().map(shownAt),
    chosenBy: (record) => chosen(record)?.map(shownAt),
    choicesBy: (record) =>
      own.length > 1 ? { chosen: chosen(record) ?? [], key: own } : undefined,
  };
}

/** An open question's options are its key and the commonest other answers, which may show the key wrong. */
function commonestAnswers(sample: AnswerRecord, records: readonly AnswerRecord[]): Shown {
  const missed = records.filter(
    ({ outcome }) => outcome === 'incorrect' || outcome === 'undecided',
  );
  const groups = [...groupBy(missed, ({ answer }) => answerSignature(answer ?? ''))]
    .filter(([, { length }]) => length > 1)
    .sort(([, one], [, other]) => other.length - one.length)
    .slice(0, WRONG_ANSWERS_SHOWN);
  const labels = [keyText(sample), ...groups.map(([, [{ answer }]]) => answer ?? '')];
  return {
    isChoice: false,
    options: groups.length === 0 ? [] : labels.map((label) => excerpt(label, LABEL_CHARS)),
    key: [0],
    chosenBy({ outcome, answer }) {
      if (outcome === 'correct') return [0];
      const index = groups.findIndex(([signature]) => signature === answerSignature(answer ?? ''));
      return index < 0 ? undefined : [index + 1];
    },
    choicesBy: () => undefined,
  };
}
