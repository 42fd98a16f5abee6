import type { Grading, Question } from '@quaestio/contracts';
import type { AnswerSheet, GivenResponse } from '@quaestio/extract';
import { gradeAgainstKey, type GradingOptions } from '@quaestio/verifier';
import { type Absent, respondentOf } from './absent.js';
import { type AnswerRecord, recordOf, type SetQuestion } from './record.js';
import type { Result } from './result.js';

/** Up to this many absent responses each get a record, as do any number that the given ones outnumber. */
const LISTED_ABSENCES = 100_000;

export type Gradings = ReadonlyMap<GivenResponse, Grading | null>;

interface Options extends GradingOptions {
  /** The responses that have been graded already. */
  gradings?: Gradings | undefined;
}

/** Grades each respondent on each question. A response that is absent or blank is unanswered. */
export function gradeResponses(
  questions: readonly SetQuestion[],
  sheets: readonly AnswerSheet[],
  options: Options,
  listedAbsences = LISTED_ABSENCES,
): { records: AnswerRecord[]; absent?: Absent } {
  const recordFor = (asked: SetQuestion, sheet?: AnswerSheet) =>
    recordOf(asked, grade(asked.item.question, sheet?.answers.get(asked.position), options), {
      respondent: sheet?.respondent,
    });
  const givers = giversOf(questions, sheets);
  const given = [...givers.values()].reduce((sum, { length }) => sum + length, 0);
  const absences = questions.length * sheets.length - given;
  if (sheets.length === 1 || absences <= Math.max(given, listedAbsences)) {
    return {
      records: questions.flatMap((asked) => sheets.map((sheet) => recordFor(asked, sheet))),
    };
  }
  return {
    records: questions.flatMap((asked) =>
      (givers.get(asked.position) ?? []).map((sheet) => recordFor(asked, sheet)),
    ),
    absent: {
      respondents: sheets.map(respondentOf),
      questions: questions.map((asked) => recordFor(asked)),
    },
  };
}

/** By each question's position, the sheets that give something for it. */
function giversOf(questions: readonly SetQuestion[], sheets: readonly AnswerSheet[]) {
  const givers = new Map<number, AnswerSheet[]>(questions.map(({ position }) => [position, []]));
  for (const sheet of sheets) {
    for (const [position, { text, option_index, confidence }] of sheet.answers) {
      if (text || (option_index ?? confidence) !== undefined) givers.get(position)?.push(sheet);
    }
  }
  return givers;
}

export function responseTo(question: Question, given: GivenResponse | undefined) {
  const option_index = given?.option_index ?? null;
  const chosen = option_index === null ? null : (question.options?.[option_index] ?? '');
  return { answer: given?.text || chosen, option_index };
}

function grade(
  question: Question,
  given: GivenResponse | undefined,
  { gradings, ...options }: Options,
): Result {
  const { answer, option_index } = responseTo(question, given);
  const grading =
    (given && gradings?.get(given)) ?? gradeAgainstKey(question, { answer, option_index }, options);
  return {
    status: answer === null ? 'needs_review' : 'answered',
    correct: grading && grading.verdict === 'equivalent',
    confidence: given?.confidence ?? null,
    method: 'given_response',
    answer,
    option_index,
    review_reason: null,
    grading,
    explanation: null,
    evidence: null,
    warnings: [],
    latency_ms: null,
    usage: null,
  };
}
