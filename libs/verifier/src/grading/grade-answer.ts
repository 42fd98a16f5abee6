import type { Grading, GradingRequest } from '@quaestio/contracts';

/** Are these two answers the same? */
export function gradeAnswer({ expected_answer, proposed_answer }: GradingRequest): Grading {
  const extracted_answer = proposed_answer.trim();
  return expected_answer.trim().toLowerCase() === extracted_answer.toLowerCase()
    ? { verdict: 'equivalent', extracted_answer, reason: 'The texts are the same.' }
    : { verdict: 'undecided', extracted_answer, reason: 'The texts differ.' };
}
