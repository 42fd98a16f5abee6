import { availableParallelism } from 'node:os';
import { parseSettings } from '@quaestio/contracts';
import type { AnswerSheet } from '@quaestio/extract';
import { createQuaestio } from '@quaestio/runtime';
import type { GradingOptions } from '@quaestio/verifier';
import { type Gradings, responseTo } from './grade-responses.js';
import type { SetQuestion } from './record.js';

/** A process takes about as long to start as this many open answers take to grade. */
const ANSWERS_A_JOB = 5_000;

/** Grades the open answers in other processes, where there are enough to be worth it. */
export async function gradeAhead(
  questions: readonly SetQuestion[],
  sheets: readonly AnswerSheet[],
  options: GradingOptions,
  wanted: number | undefined,
): Promise<Gradings | undefined> {
  const byPosition = new Map(questions.map(({ position, item }) => [position, item.question]));
  const open = sheets.flatMap(({ answers }) =>
    [...answers].flatMap(([position, given]) => {
      const question = byPosition.get(position);
      // A choice is graded sooner than it is sent.
      return question && !question.options?.length && given.text ? { question, given } : [];
    }),
  );
  const jobs = wanted ?? Math.min(availableParallelism(), Math.ceil(open.length / ANSWERS_A_JOB));
  if (jobs <= 1) return undefined;
  const gradings = await createQuaestio(parseSettings({}), { jobs }).gradeResponses(
    open.map(({ question, given }) => ({ question, ...responseTo(question, given) })),
    options,
  );
  return new Map(open.map(({ given }, index) => [given, gradings[index] ?? null]));
}
