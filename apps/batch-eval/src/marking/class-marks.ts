import type { Grading, Verdict } from '@quaestio/contracts';
import { hasKey } from '@quaestio/contracts/internal';
import {
  type ClassQuestion,
  markAnswer,
  type MarkedClass,
  type MarkedPupil,
  type PupilMark,
  totalOf,
  wasSet,
} from '@quaestio/marking';
import { copiesQuestion } from '@quaestio/verifier';
import { type Absent, respondentOf } from '../scoring/absent.js';
import { keyAsRead } from '../scoring/answer-texts.js';
import { groupBy } from '../scoring/groups.js';
import type { AnswerRecord } from '../scoring/record.js';
import { choicesOf } from './choices-shown.js';
import type { Marking, MarkingQuestion } from './marking.js';

export interface MarkedQuestion extends ClassQuestion {
  position: number;
  /** Any one of its records, for its words and its key. */
  sample: AnswerRecord;
  isBare: boolean;
  /** By respondent. A blank may have none. */
  records: ReadonlyMap<string, AnswerRecord>;
}

export interface ClassMarks extends MarkedClass {
  questions: readonly MarkedQuestion[];
  pupils: readonly (MarkedPupil & { respondent: string })[];
}

/** Gives each answer its points, and each respondent their total. */
export function markClass(
  marking: Marking,
  records: readonly AnswerRecord[],
  absent?: Absent,
): ClassMarks {
  const { scheme, respondents } = marking;
  const byPosition = groupBy(records, ({ position }) => position);
  const blanks = new Map(absent?.questions.map((blank) => [blank.position, blank]));
  const marks = new Map(
    respondents.map(({ respondent }) => [respondent, new Map<number, PupilMark>()]),
  );
  const questions: MarkedQuestion[] = [];
  const blankMarks: PupilMark[] = [];

  for (const terms of marking.questions) {
    const own = byPosition.get(terms.position) ?? [];
    const sample = own[0] ?? blanks.get(terms.position);
    if (!sample || !isMarked(terms, sample, marking)) continue;
    const { options, key, isChoice, chosenBy, choicesBy } = choicesOf(sample, own, terms.is_bare);
    const worth = { points: terms.points, annulled: terms.annulled, isChoice };
    const markOf = oncePerAnswer((record) => {
      const fault = scheme.wrong_form_credit ? creditedFault(record) : undefined;
      const judged = {
        verdict: verdictOf(record),
        fault,
        choices: choicesBy(record),
        decision: record.decision,
      };
      return { ...markAnswer(worth, judged, scheme), chosen: chosenBy(record) };
    });
    for (const record of own)
      marks.get(respondentOf(record))?.set(questions.length, markOf(record));

    const blank = markAnswer(worth, { verdict: null }, scheme);
    blankMarks.push(blank);
    questions.push({
      id: terms.id,
      label: terms.number,
      version: terms.version,
      annulled: terms.annulled,
      max_points: blank.max_points,
      options,
      key,
      position: terms.position,
      sample,
      isBare: terms.is_bare ?? false,
      records: new Map(own.map((record) => [respondentOf(record), record])),
    });
  }

  const pupils = respondents.map((person) => {
    const own = marks.get(person.respondent) ?? new Map<number, PupilMark>();
    const all = blankMarks
      .map((blank, index) => own.get(index) ?? blank)
      .filter((_mark, index) => wasSet(questions[index] ?? {}, person));
    return {
      ...person,
      name: person.name ?? person.respondent,
      marks: own,
      total: totalOf(all, scheme),
    };
  });
  return { questions, pupils };
}

/** A question with points and no key is the teacher's to mark. */
function isMarked(
  { annulled, points }: MarkingQuestion,
  sample: AnswerRecord,
  { is_class }: Marking,
): boolean {
  return hasKey(sample) || Boolean(annulled) || (is_class && points !== null);
}

function verdictOf({ answer, outcome }: AnswerRecord): Verdict | null {
  if (answer === null) return null;
  if (outcome === 'correct') return 'equivalent';
  return outcome === 'incorrect' ? 'different' : 'undecided';
}

/** A copy of the question has the right value too, and shows no work. */
function creditedFault(record: AnswerRecord): Grading['fault'] {
  const { fault, extracted_answer } = record.notes.grading ?? {};
  const isCopy =
    fault === 'form' && copiesQuestion(keyAsRead(record), extracted_answer ?? '', record.question);
  return isCopy ? undefined : fault;
}

function oncePerAnswer(markOf: (record: AnswerRecord) => PupilMark) {
  const known = new Map<string | null, PupilMark>();
  return (record: AnswerRecord): PupilMark => {
    if (record.decision || record.option_index !== null) return markOf(record);
    const mark = known.get(record.answer) ?? markOf(record);
    known.set(record.answer, mark);
    return mark;
  };
}
