import type { Decision } from '@quaestio/contracts';
import { type AnswerSheet, type GivenResponse, isBlankResponse } from '@quaestio/extract';
import type { GradingOptions } from '@quaestio/verifier';
import { pMapIterable } from 'p-map';
import type { Decisions } from '../marking/decisions.js';
import { type Absent, respondentOf } from './absent.js';
import { graderAhead, isOpen, type Posed } from './grade-ahead.js';
import { gradeResponse, type ResponseOptions } from './grade-response.js';
import { type AnswerRecord, recordOf } from './record.js';
import { wasSetTo } from './responses.js';
import type { SetQuestion } from './set-question.js';

/** Up to this many absent responses each get a record, as do any number that the given ones outnumber. */
const LISTED_ABSENCES = 100_000;
/** About how many responses are in memory, with their texts, at a time. */
const SHARE_SIZE = 1_000;

interface Options extends GradingOptions {
  arePupils?: boolean;
  decisions?: Decisions | undefined;
  jobs?: number | undefined;
  /** Takes each response out of its sheet once it is graded, so that its record can have its memory. */
  emptiesSheets?: boolean;
}

/** One response to grade, or the lack of one. */
interface Slot {
  respondent: string | null;
  repeat: number;
  given: GivenResponse | undefined;
  decision: Decision | undefined;
}

interface Share extends Posed {
  asked: SetQuestion;
  slots: Slot[];
}

/** Grades each respondent on each question, in the questions' order. */
export async function gradeResponses(
  questions: readonly SetQuestion[],
  sheets: readonly AnswerSheet[],
  { decisions, jobs, emptiesSheets, arePupils = false, ...grading }: Options,
  listedAbsences = LISTED_ABSENCES,
): Promise<{ records: AnswerRecord[]; absent?: Absent }> {
  const givers = isSparse(questions, sheets, listedAbsences)
    ? giversOf(sheets, decisions)
    : undefined;
  function slotsOf({ position, item }: SetQuestion): Slot[] {
    const own = givers
      ? (givers.get(position) ?? [])
      : sheets.filter((sheet) => wasSetTo(item, sheet));
    const slots = own.flatMap((sheet) => slotsIn(sheet, position, decisions));
    if (emptiesSheets) for (const { answers } of own) answers.delete(position);
    return slots;
  }
  const gradeAhead = graderAhead(
    { open: openResponses(questions, sheets), arePupils, jobs },
    grading,
  );
  const withGradings = async (shares: Share[]) => ({ shares, known: await gradeAhead?.(shares) });
  const records: AnswerRecord[] = [];
  // While one share is recorded here, the next are graded elsewhere.
  for await (const { shares, known } of pMapIterable(sharesOf(questions, slotsOf), withGradings, {
    concurrency: gradeAhead ? 4 : 1,
  })) {
    for (const [index, share] of shares.entries())
      records.push(...recordsOf(share, { ...grading, arePupils, known: known?.[index] }));
  }
  if (!givers) return { records };
  const blankOf = (asked: SetQuestion) =>
    recordOf(asked, gradeResponse(asked.item, undefined, grading), {});
  return {
    records,
    absent: { respondents: sheets.map(respondentOf), questions: questions.map(blankOf) },
  };
}

/** `absent` stands for every respondent on every question, which versions belie. */
function isSparse(
  questions: readonly SetQuestion[],
  sheets: readonly AnswerSheet[],
  listedAbsences: number,
): boolean {
  const possible = questions.length * sheets.length;
  if (
    sheets.length === 1 ||
    possible <= listedAbsences ||
    sheets.some(({ version }) => version !== undefined)
  )
    return false;
  const positions = new Set(questions.map(({ position }) => position));
  let given = 0;
  for (const { answers } of sheets) {
    for (const [position, response] of answers)
      if (positions.has(position) && isGiven(response)) given++;
  }
  return possible - given > Math.max(given, listedAbsences);
}

const isGiven = (response: GivenResponse) =>
  response.others !== undefined || response.failure !== undefined || !isBlankResponse(response);

/** By each question's position, the sheets that give something for it, or that the teacher marked. */
function giversOf(sheets: readonly AnswerSheet[], decisions?: Decisions) {
  const givers = new Map<number, AnswerSheet[]>();
  for (const sheet of sheets) {
    const positions = new Set(decisions?.get(sheet)?.keys());
    for (const [position, given] of sheet.answers) if (isGiven(given)) positions.add(position);
    for (const position of positions) {
      if (!givers.has(position)) givers.set(position, []);
      givers.get(position)?.push(sheet);
    }
  }
  return givers;
}

function slotsIn(sheet: AnswerSheet, position: number, decisions?: Decisions): Slot[] {
  const first = sheet.answers.get(position);
  const decision = decisions?.get(sheet)?.get(position);
  const { respondent } = sheet;
  return [first, ...(first?.others ?? [])].map((given, index) => ({
    respondent,
    repeat: index + 1,
    given,
    decision,
  }));
}

function openResponses(questions: readonly SetQuestion[], sheets: readonly AnswerSheet[]): number {
  let count = 0;
  for (const { answers } of sheets)
    for (const { others = [] } of answers.values()) count += 1 + others.length;
  const sample = questions.slice(0, SHARE_SIZE);
  return (count * sample.filter(({ item }) => isOpen(item)).length) / Math.max(1, sample.length);
}

function* sharesOf(
  questions: readonly SetQuestion[],
  slotsOf: (asked: SetQuestion) => Slot[],
): Generator<Share[]> {
  let shares: Share[] = [];
  let size = 0;
  for (const asked of questions) {
    const all = slotsOf(asked);
    for (let start = 0; start < all.length; start += SHARE_SIZE) {
      const slots = all.slice(start, start + SHARE_SIZE);
      shares.push({ asked, item: asked.item, slots, responses: slots.map(({ given }) => given) });
      size += slots.length;
      if (size < SHARE_SIZE) continue;
      yield shares;
      [shares, size] = [[], 0];
    }
  }
  yield shares;
}

/** Equal responses are graded once, and share their notes. */
function recordsOf({ asked, slots }: Share, options: ResponseOptions): AnswerRecord[] {
  const byText = new Map<string, AnswerRecord>();
  return slots.map(({ given, ...attempt }) => {
    const { text = '', option_index, confidence, failure, harness } = given ?? {};
    const isPlain =
      (attempt.decision ?? option_index ?? confidence ?? failure ?? harness) === undefined;
    const equal = isPlain ? byText.get(text) : undefined;
    if (equal) return equal.givenAgain(attempt.respondent, attempt.repeat);
    const result = gradeResponse(asked.item, given, options, attempt.decision);
    const record = recordOf(asked, result, { ...attempt, harness });
    if (isPlain) byText.set(text, record);
    return record;
  });
}
