import {
  type CallOptions,
  type CheckedLine,
  InputError,
  type Language,
  LIMITS,
  parseInput,
  type WorkingCheck,
  type WorkingRequest,
  WorkingRequestSchema,
} from '@quaestio/contracts';
import { DECIMAL_MARKS, everyReading } from '@quaestio/math';
import type { Dialect } from '../grammar/dialect.js';
import { languagesOf } from '../proof/read.js';
import type { Judged } from './line.js';
import { markWorking } from './mark-working.js';
import { SAYS } from './messages.js';
import { languagesOfWorking } from './read-line.js';
import { asOtherwiseMeant } from './spellings.js';
import { ifWithinBudget, type Exercise, exerciseOf } from './exercise.js';

/** Checks a pupil's working line by line. A line is wrong only by a counterexample or a proof. */
export function checkWorking(
  request: WorkingRequest,
  { explainIn = 'en' }: Pick<CallOptions, 'explainIn'> = {},
): WorkingCheck {
  const { lines: given, question } = parseInput(WorkingRequestSchema, request);
  const texts = linesOf(given);
  const exercise: Exercise = question?.trim() ? exerciseOf(question) : { start: { kind: 'none' } };
  const language = languageOf(exercise, question ?? '', texts);
  if (language) return checkIn({ language, decimalMark: DECIMAL_MARKS[language] }, texts, exercise);
  const check = checkIn({ language: 'en', decimalMark: undefined }, texts, exercise);
  if (explainIn === 'en') return check;
  // A language has habits of reading too, which must not change what is found.
  const worded = checkIn({ language: explainIn, decimalMark: undefined }, texts, exercise);
  return findingsOf(worded) === findingsOf(check) ? worded : check;
}

function findingsOf({ verdict, finished, lines }: WorkingCheck): string {
  return [verdict, finished, ...lines.map(({ status }) => status)].join();
}

function checkIn(
  dialect: Omit<Dialect, 'choose'>,
  texts: string[],
  exercise: Exercise,
): WorkingCheck {
  const { language, decimalMark } = dialect;
  const readingsOf = (all: string[]) =>
    ifWithinBudget(() =>
      everyReading((choose) => markWorking(all, exercise, { ...dialect, choose })),
    )?.map(({ result }) => result);
  const readings = readingsOf(texts);
  if (!readings)
    throw new InputError('lines', 'take too much work to check: send a shorter working');

  const respelled = texts.map((text) => asOtherwiseMeant(text, decimalMark && language));
  const otherwise = respelled.join() === texts.join() ? [] : (readingsOf(respelled) ?? []);
  const lines = texts.flatMap((text, index): CheckedLine[] => {
    const all = readings.flatMap((marked) => marked.lines[index] ?? []);
    const [first] = all;
    if (!first) return [];
    const mayBeRight = otherwise.some((marked) => marked.lines[index]?.status === 'follows');
    const isAgreed =
      all.every(({ status }) => status === first.status) &&
      !(first.status === 'wrong' && mayBeRight);
    const { status, reason, mistake }: Judged = isAgreed
      ? first
      : { status: 'unread', reason: SAYS.twoReadings[language] };
    return [{ line: index + 1, text, status, reason, mistake: mistake ?? null }];
  });
  const firstError = lines.find(({ status }) => status === 'wrong');
  const isUnchecked =
    exercise.start.kind === 'unknown' ||
    lines.every(({ reason }) => isOnlyAStart(reason, language));
  const isUndecided = isUnchecked || lines.some(({ status }) => status === 'unread');
  const [likeliest] = readings;
  return {
    verdict: firstError ? 'incorrect' : isUndecided ? 'undecided' : 'correct',
    first_error: firstError?.line ?? null,
    finished: likeliest?.finished ?? null,
    lines,
    hint: (firstError || !isUndecided ? likeliest?.hint() : undefined) ?? null,
    warnings: exercise.start.kind === 'unknown' ? [SAYS.questionUnread[language]] : [],
  };
}

const isOnlyAStart = (reason: string, language: Language) =>
  [SAYS.start, SAYS.remark].some((one) => one[language] === reason);

function linesOf(given: string | string[]): string[] {
  const lines = (typeof given === 'string' ? given.split(/\r\n?|\n/) : given).map((line) =>
    line.trim(),
  );
  if (lines.every((line) => line === ''))
    throw new InputError('lines', 'must hold at least one line of working');
  if (lines.length > LIMITS.workingLines)
    throw new InputError('lines', `must have at most ${LIMITS.workingLines} lines`);
  if (lines.some((line) => line.length > LIMITS.workingLineChars)) {
    throw new InputError('lines', `must each have at most ${LIMITS.workingLineChars} characters`);
  }
  return lines;
}

/** The pupil's words decide between the languages that the question could be in. */
function languageOf({ solved }: Exercise, question: string, lines: string[]): Language | undefined {
  const [ofQuestion, ofLines] = [languagesOf(question), languagesOfWorking(lines)];
  const agreed = ofQuestion.find((language) => ofLines.includes(language));
  return (
    agreed ?? (ofQuestion.length > 0 ? (solved?.dialect.language ?? ofQuestion[0]) : ofLines[0])
  );
}
