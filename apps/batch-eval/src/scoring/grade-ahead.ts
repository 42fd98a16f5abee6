import { type Grading, parseSettings } from '@quaestio/contracts';
import type { DatasetItem, GivenResponse } from '@quaestio/extract';
import { createQuaestio, type Quaestio } from '@quaestio/runtime';
import type { GradingOptions } from '@quaestio/verifier';
import { jobsFor } from '../run/jobs-for.js';

/** A process takes about as long to start as this many open answers take to grade. */
const ANSWERS_A_JOB = 5_000;
/** Of a class's answers to a question, few differ. */
const ALIKE_AMONG_PUPILS = 10;

export interface Posed {
  item: DatasetItem;
  responses: readonly (GivenResponse | undefined)[];
}

/** For each question, the gradings of its responses by their texts. */
export type GradeAhead = (questions: readonly Posed[]) => Promise<Map<string, Grading | null>[]>;

interface Work {
  /** How many responses there are to questions with no options. */
  open: number;
  arePupils: boolean;
  jobs: number | undefined;
}

/** Grades open answers in other processes, where there are enough to be worth it. */
export function graderAhead(
  { open, arePupils, jobs: wanted }: Work,
  options: GradingOptions,
): GradeAhead | undefined {
  const jobs = wanted ?? jobsFor(open / (arePupils ? ALIKE_AMONG_PUPILS : 1), ANSWERS_A_JOB);
  if (jobs <= 1) return undefined;
  const quaestio = createQuaestio(parseSettings({}), { jobs });
  return (questions) => gradeTexts(quaestio, questions, options);
}

/** A choice is graded sooner than it is sent, and a question with its own form is graded by that. */
export function isOpen({ question, form }: DatasetItem): boolean {
  return !question.options?.length && !form;
}

async function gradeTexts(
  quaestio: Quaestio,
  questions: readonly Posed[],
  options: GradingOptions,
) {
  const gradings = questions.map(() => new Map<string, Grading | null>());
  const responses = questions.flatMap(({ item, responses: given }, index) => {
    const texts = isOpen(item) ? new Set(given.flatMap((one) => one?.text || [])) : [];
    return [...texts].map((answer) => ({
      index,
      question: item.question,
      answer,
      option_index: null,
    }));
  });
  const graded = await quaestio.gradeResponses(responses, options);
  responses.forEach(({ index, answer }, place) =>
    gradings[index]?.set(answer, graded[place] ?? null),
  );
  return gradings;
}
