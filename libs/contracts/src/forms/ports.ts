import type { Answer, Verification } from '../answer.js';
import type { CallOptions } from '../ports.js';
import type { Practice, PracticeRequest } from '../practice.js';
import type { Problem, Proposal, Question } from '../question.js';
import type { WorkingCheck, WorkingRequest } from '../working.js';

/** The part of a solver that checks a quiz's keys. */
export interface KeySolver {
  solve(question: Question, options?: CallOptions): Promise<Answer>;
  /** By proof alone, with no model. */
  verify(request: Problem & Proposal, options?: CallOptions): Promise<Verification>;
}

/** The part of a solver that marks a quiz's workings, and makes its variants. */
export interface Tutor {
  checkWorking(request: WorkingRequest): Promise<WorkingCheck>;
  practice(request: PracticeRequest): Promise<Practice>;
}
