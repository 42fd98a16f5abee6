import type { Answer, Verification } from '../answer.js';
import type { CallOptions } from '../ports.js';
import type { Problem, Proposal, Question } from '../question.js';

/** The part of a solver that checks a quiz's keys. */
export interface KeySolver {
  solve(question: Question, options?: CallOptions): Promise<Answer>;
  /** By proof alone, with no model. */
  verify(request: Problem & Proposal, options?: CallOptions): Promise<Verification>;
}
