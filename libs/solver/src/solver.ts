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
import { mapBatch } from './pipeline/batch.js';
import { errorAnswer } from './pipeline/error-answer.js';
import { unsettled } from './pipeline/finding.js';
import { parseKeyedQuestion, parseProposed, parseQuestion } from './pipeline/parse-question.js';
import { type Fallback, solveQuestion } from './pipeline/solve-question.js';
import { verifyProposal } from './pipeline/verify-proposal.js';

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

export interface SolverParts {
  /** How many of a batch's questions are under way at once. */
  concurrency?: number;
}

const NO_MODEL =
  'No proof was found and no model is configured. Set QUAESTIO_LLM_BASE_URL, QUAESTIO_LLM_API_KEY and QUAESTIO_LLM_MODEL to have one answer.';

export function createSolver(parts: SolverParts = {}): Solver {
  const fallback: Fallback = async (_problem, trace) => {
    trace.add('solver', 'skipped', 'no_backend');
    return unsettled('no_model', [NO_MODEL]);
  };

  async function solveAll(
    items: readonly unknown[],
    parse: (item: unknown) => Question,
    options: CallOptions = {},
  ): Promise<Batch> {
    if (!Array.isArray(items)) throw new InputError('questions', 'must be an array');
    const solveItem = async (item: unknown) => {
      try {
        return await solveQuestion(parse(item), fallback, { signal: options.signal });
      } catch (error) {
        options.signal?.throwIfAborted();
        return errorAnswer(item, error);
      }
    };
    const answers = await mapBatch(items, parts.concurrency ?? 8, solveItem, options);
    return { answers, ...tally(answers) };
  }

  return {
    solve: async (question, options = {}) =>
      solveQuestion(parseQuestion(question), fallback, options),
    solveBatch: (questions, options) => solveAll(questions, parseQuestion, options),
    evaluate: (questions, options) => solveAll(questions, parseKeyedQuestion, options),
    async verify(request, options) {
      options?.signal?.throwIfAborted();
      const { problem, proposal } = parseProposed(request);
      return verifyProposal(problem, proposal);
    },
    async review(request) {
      parseProposed(request);
      return { status: 'not_configured', confidence: 0, reason: 'No reviewer is configured.' };
    },
    classify: async (problem) => classify(parseInput(ProblemSchema, problem, 'question')),
  };
}
