import type { Grading, Verdict } from '@quaestio/contracts';

/** The grader's word on an answer. */
export interface Assessment extends Partial<Pick<Grading, 'fault' | 'reason'>> {
  verdict: Verdict;
  /** The first line of a working that does not follow. */
  first_error?: number;
}

/** Stands for the verdict of an answer that the grader has not yet seen. */
export const PENDING: Assessment = { verdict: 'undecided', reason: 'It has not been graded yet.' };

/** What is wrong with an answer, for programs: its `reason` says it for people. */
export function flawOf(assessment: Assessment | null | undefined) {
  const { fault, first_error } = assessment ?? {};
  return { ...(fault && { fault }), ...(first_error !== undefined && { first_error }) };
}
