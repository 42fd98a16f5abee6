import { keyAsRead } from './answer-texts.js';
import type { AnswerRecord } from './record.js';

/** How our verdicts stand to those of the harness that wrote a log. */
export interface Rescoring {
  /** The answers that have both a key and a verdict of the harness. The other counts are of these. */
  compared: number;
  harness_correct: number;
  correct: number;
  only_harness_correct: number;
  only_correct_here: number;
}

export interface Disagreement extends Pick<
  AnswerRecord,
  'id' | 'place' | 'respondent' | 'repeat' | 'outcome'
> {
  scorer: string;
  harness_correct: boolean;
  harness_extracted: string | null;
  extracted_answer: string | null;
  key_as_read: string;
  why: string;
}

/** A longer text is the whole response, and no answer that was taken from it. */
const LONGEST_EXTRACT = 40;

const isCompared = ({ harnessCorrect, correct }: AnswerRecord) =>
  harnessCorrect != null && correct !== null;

export function disagreeing(records: readonly AnswerRecord[]): AnswerRecord[] {
  return records.filter((record) => isCompared(record) && record.harnessCorrect !== record.correct);
}

export function rescoringOf(records: readonly AnswerRecord[]): Rescoring | undefined {
  const compared = records.filter(isCompared);
  const count = (test: (record: AnswerRecord) => unknown) =>
    compared.reduce((total, record) => total + Number(Boolean(test(record))), 0);
  if (compared.length === 0) return undefined;
  return {
    compared: compared.length,
    harness_correct: count(({ harnessCorrect }) => harnessCorrect),
    correct: count(({ correct }) => correct),
    only_harness_correct: count(({ harnessCorrect, correct }) => harnessCorrect && !correct),
    only_correct_here: count(({ harnessCorrect, correct }) => correct && !harnessCorrect),
  };
}

export function disagreementOf(record: AnswerRecord): Disagreement {
  const { id, place, respondent, repeat, outcome, notes } = record;
  return {
    id,
    place,
    respondent,
    repeat,
    outcome,
    scorer: notes.harness?.scorer ?? '',
    harness_correct: !record.correct,
    harness_extracted: notes.harness?.extracted ?? null,
    extracted_answer: notes.grading?.extracted_answer ?? null,
    key_as_read: keyAsRead(record),
    why: [harnessReading(record), notes.grading?.reason].filter(Boolean).join(' '),
  };
}

/** What the log shows of the harness's side. */
function harnessReading({ notes: { harness, grading, answer }, correct }: AnswerRecord): string {
  const theirs = harness?.extracted?.trim();
  const verb = correct ? 'refused' : 'accepted';
  if (theirs === '' || theirs === '[invalid]')
    return 'The harness found no answer in the response.';
  if (theirs === undefined) return `The harness ${verb} the response.`;
  if (theirs.toLowerCase() === grading?.extracted_answer?.toLowerCase())
    return `The harness took the same answer, and ${verb} it.`;
  const isWhole = theirs.length > LONGEST_EXTRACT || theirs.toLowerCase() === answer?.toLowerCase();
  return isWhole
    ? `The harness ${verb} the response as a whole text.`
    : `The harness took "${theirs}" for the answer, and ${verb} it.`;
}
