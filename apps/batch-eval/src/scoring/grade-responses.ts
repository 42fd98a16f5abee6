import type { Decision, Grading } from '@quaestio/contracts';
import {
  type AnswerSheet,
  type DatasetItem,
  type GivenResponse,
  isBlankResponse,
} from '@quaestio/extract';
import { gradeAgainstKey, type GradingOptions } from '@quaestio/verifier';
import { type Decisions, verdictOf } from '../marking/decisions.js';
import { gradeChoice, heldToBeWorked } from '../marking/grade-pupil.js';
import { type Absent, respondentOf } from './absent.js';
import { type AnswerRecord, recordOf, type SetQuestion } from './record.js';
import { responseTo, wasSetTo } from './responses.js';
import type { Result } from './result.js';

/** Up to this many absent responses each get a record, as do any number that the given ones outnumber. */
const LISTED_ABSENCES = 100_000;

/** By the position of the question, and then by the text of the response. */
export type Gradings = ReadonlyMap<number, ReadonlyMap<string, Grading | null>>;

interface Options extends GradingOptions {
  /** The responses that have been graded already. */
  gradings?: Gradings | undefined;
  arePupils?: boolean;
  decisions?: Decisions | undefined;
}

/** Grades each respondent on each question. A response that is absent or blank is unanswered. */
export function gradeResponses(
  questions: readonly SetQuestion[],
  sheets: readonly AnswerSheet[],
  options: Options,
  listedAbsences = LISTED_ABSENCES,
): { records: AnswerRecord[]; absent?: Absent } {
  const givers = giversOf(questions, sheets, options.decisions);
  const given = [...givers.values()].reduce((sum, { length }) => sum + length, 0);
  const absences = questions.length * sheets.length - given;
  // `absent` stands for every respondent on every question, which versions belie.
  const hasVersions = sheets.some(({ version }) => version !== undefined);
  if (sheets.length === 1 || hasVersions || absences <= Math.max(given, listedAbsences)) {
    const setTo = ({ item }: SetQuestion) => sheets.filter((sheet) => wasSetTo(item, sheet));
    return { records: questions.flatMap((asked) => recordsOf(asked, setTo(asked), options)) };
  }
  return {
    records: questions.flatMap((asked) =>
      recordsOf(asked, givers.get(asked.position) ?? [], options),
    ),
    absent: {
      respondents: sheets.map(respondentOf),
      questions: questions.map((asked) => recordOf(asked, grade(asked, undefined, options), {})),
    },
  };
}

/** By each question's position, the sheets that give something for it, or that the teacher marked. */
function giversOf(
  questions: readonly SetQuestion[],
  sheets: readonly AnswerSheet[],
  decisions?: Decisions,
) {
  const givers = new Map<number, AnswerSheet[]>(questions.map(({ position }) => [position, []]));
  for (const sheet of sheets) {
    const positions = new Set(decisions?.get(sheet)?.keys());
    for (const [position, given] of sheet.answers)
      if (!isBlankResponse(given)) positions.add(position);
    for (const position of positions) givers.get(position)?.push(sheet);
  }
  return givers;
}

/** Equal responses are graded once, and share their notes. */
function recordsOf(
  asked: SetQuestion,
  sheets: readonly AnswerSheet[],
  options: Options,
): AnswerRecord[] {
  const byText = new Map<string, AnswerRecord>();
  return sheets.map((sheet) => {
    const { respondent } = sheet;
    const given = sheet.answers.get(asked.position);
    const decision = options.decisions?.get(sheet)?.get(asked.position);
    const graded = () => recordOf(asked, grade(asked, given, options, decision), { respondent });
    if (decision) return { ...graded(), decision };
    if ((given?.option_index ?? given?.confidence) !== undefined) return graded();

    const equal = byText.get(given?.text ?? '');
    if (equal) return { ...equal, respondent };
    const record = graded();
    byText.set(given?.text ?? '', record);
    return record;
  });
}

function grade(
  asked: SetQuestion,
  given: GivenResponse | undefined,
  options: Options,
  decision?: Decision,
): Result {
  const { answer, option_index } = responseTo(asked.item.question, given);
  const grading = overruled(gradingOf(asked, given, options), asked.item, decision);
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

function gradingOf(
  { item, position }: SetQuestion,
  given: GivenResponse | undefined,
  { gradings, arePupils, mode, form, places }: Options,
): Grading | null {
  const response = responseTo(item.question, given);
  const byChoice = arePupils ? gradeChoice(item, response) : undefined;
  if (byChoice) return byChoice;
  const wanted = { mode, places, form: item.form ?? form };
  const grading =
    gradings?.get(position)?.get(given?.text ?? '') ??
    gradeAgainstKey(item.question, response, wanted);
  return grading && arePupils ? heldToBeWorked(grading, item, response, wanted) : grading;
}

function overruled(
  grading: Grading | null,
  { question }: DatasetItem,
  decision?: Decision,
): Grading | null {
  const verdict = decision && verdictOf(decision, question.points ?? 1);
  if (!grading || !verdict) return grading;
  const reason = `The teacher decided. The grader had said: ${grading.reason}`;
  return { verdict, extracted_answer: grading.extracted_answer, reason };
}
