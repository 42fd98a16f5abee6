import type {
  Answer,
  Batch,
  CallOptions,
  Classification,
  Grading,
  GradingRequest,
  Problem,
  Proposal,
  Question,
  Semantic,
  Settings,
  Verification,
} from '@quaestio/contracts';

/** Everything Quaestio does. Invalid input rejects with an `InputError`. */
export interface Quaestio {
  readonly settings: Settings;
  solve(question: Question, options?: CallOptions): Promise<Answer>;
  /** Keeps the order. An invalid item becomes that item's `error`. */
  solveBatch(questions: readonly unknown[], options?: CallOptions): Promise<Batch>;
  /** As `solveBatch`, but an item without a key is invalid. */
  evaluate(questions: readonly unknown[], options?: CallOptions): Promise<Batch>;
  verify(request: Problem & Proposal, options?: CallOptions): Promise<Verification>;
  review(request: Problem & Proposal, options?: CallOptions): Promise<Semantic>;
  classify(problem: Problem): Promise<Classification>;
  grade(request: GradingRequest): Promise<Grading>;
}
