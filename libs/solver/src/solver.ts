import {
  type Answer,
  type Batch,
  type CallOptions,
  type Classification,
  InputError,
  parseInput,
  type Problem,
  ProblemSchema,
  type Proposal,
  type Question,
  type Semantic,
  type Verification,
} from '@quaestio/contracts';
import { tally } from '@quaestio/verifier';
import { classify } from './classification/classify.js';
import { Inquiry } from './models/inquiry.js';
import { modelSetup, type SolverParts } from './models/model-setup.js';
import { mapBatch } from './pipeline/batch.js';
import { errorAnswer } from './pipeline/error-answer.js';
import { parseKeyedQuestion, parseProposed, parseQuestion } from './pipeline/parse-question.js';
import { solveQuestion } from './pipeline/solve-question.js';
import { Trace } from './pipeline/trace.js';
import { verifyProposal } from './pipeline/verify-proposal.js';
import { reviewProposal } from './review/review-proposal.js';

/** Invalid input rejects with an `InputError`; an expected failure is a status and warnings. */
export interface Solver {
  solve(question: Question, options?: CallOptions): Promise<Answer>;
  /** Keeps the order. An invalid item becomes that item's `error`. */
  solveBatch(questions: readonly unknown[], options?: CallOptions): Promise<Batch>;
  /** As `solveBatch`, but an item without a key is invalid. */
  evaluate(questions: readonly unknown[], options?: CallOptions): Promise<Batch>;
  /** Checks a proposed answer against a proof, with no model. */
  verify(request: Problem & Proposal, options?: CallOptions): Promise<Verification>;
  /** Asks the reviewing model about a proposed answer. */
  review(request: Problem & Proposal, options?: CallOptions): Promise<Semantic>;
  classify(problem: Problem): Promise<Classification>;
}

const DEFAULT_CONCURRENCY = 8;

export function createSolver(parts: SolverParts = {}): Solver {
  const setup = modelSetup(parts);

  async function solveAll(
    items: readonly unknown[],
    parse: (item: unknown) => Question,
    options: CallOptions = {},
  ): Promise<Batch> {
    if (!Array.isArray(items)) throw new InputError('questions', 'must be an array');
    const solveItem = async (item: unknown) => {
      try {
        return await solveQuestion(parse(item), setup, { ...options, onProgress: undefined });
      } catch (error) {
        options.signal?.throwIfAborted();
        return errorAnswer(item, error);
      }
    };
    const answers = await mapBatch(
      items,
      parts.concurrency ?? DEFAULT_CONCURRENCY,
      solveItem,
      options,
    );
    return { answers, ...tally(answers) };
  }

  return {
    solve: async (question, options = {}) => solveQuestion(parseQuestion(question), setup, options),
    solveBatch: (questions, options) => solveAll(questions, parseQuestion, options),
    evaluate: (questions, options) => solveAll(questions, parseKeyedQuestion, options),
    async verify(request, options) {
      options?.signal?.throwIfAborted();
      const { problem, proposal } = parseProposed(request);
      return verifyProposal(problem, proposal);
    },
    review: async (request, options = {}) =>
      reviewProposal(parseProposed(request), setup, new Inquiry(new Trace(), options)),
    classify: async (problem) => classify(parseInput(ProblemSchema, problem, 'question')),
  };
}
