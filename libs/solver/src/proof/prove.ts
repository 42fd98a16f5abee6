import type { Problem } from '@quaestio/contracts';
import type { ProofOutcome } from './outcome.js';

/** Tries to prove a question's answer with no model. */
export function prove(problem: Problem): ProofOutcome {
  return { kind: 'abstained', reason: `Could not read "${problem.question.slice(0, 20)}".` };
}
