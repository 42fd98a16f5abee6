import { type Grading, parseSettings } from '@quaestio/contracts';
import type { AnswerSheet } from '@quaestio/extract';
import { createQuaestio } from '@quaestio/runtime';
import type { GradingOptions } from '@quaestio/verifier';
import { jobsFor } from '../run/jobs-for.js';
import type { Gradings } from './grade-responses.js';
import type { SetQuestion } from './record.js';

/** A process takes about as long to start as this many open answers take to grade. */
const ANSWERS_A_JOB = 5_000;

/** Grades the different open answers in other processes, where there are enough to be worth it. */
export async function gradeAhead(
  questions: readonly SetQuestion[],
  sheets: readonly AnswerSheet[],
  options: GradingOptions,
  wanted: number | undefined,
): Promise<Gradings | undefined> {
  // A choice is graded sooner than it is sent, and a question with its own form is graded by that.
  const open = questions.filter(({ item }) => !item.question.options?.length && !item.form);
  const gradings = new Map(
    open.map(({ position }) => [position, new Map<string, Grading | null>()]),
  );
  for (const { answers } of sheets) {
    for (const [position, { text }] of answers) if (text) gradings.get(position)?.set(text, null);
  }
  const responses = open.flatMap(({ position, item: { question } }) =>
    [...(gradings.get(position)?.keys() ?? [])].map((answer) => ({
      position,
      question,
      answer,
      option_index: null,
    })),
  );
  const jobs = wanted ?? jobsFor(responses.length, ANSWERS_A_JOB);
  if (jobs <= 1) return undefined;
  const graded = await createQuaestio(parseSettings({}), { jobs }).gradeResponses(
    responses,
    options,
  );
  responses.forEach(({ position, answer }, index) =>
    gradings.get(position)?.set(answer, graded[index] ?? null),
  );
  return gradings;
}
