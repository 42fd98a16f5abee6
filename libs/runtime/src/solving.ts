import type { Answer, CallOptions, Question } from '@quaestio/contracts';
import type { Solver, SolverParts } from '@quaestio/solver';
import { once } from './once.js';
import type { BatchRequest } from './work/pooled-batch.js';
import { isShort, type Workplace } from './work/workplace.js';

interface SolvingParts {
  workplace: Workplace;
  /** What the solver of this process leans on. */
  parts(): Promise<SolverParts>;
  /** Whether a model or a sandbox may answer what is not proved. */
  hasBackends: boolean;
  hasMaterials(): boolean;
}

/** A shorter batch is done before a process could start. */
const LEAST_POOLED = 16;

/** A solver that loads on first use, and leaves long work to the pool. */
export function createSolving({
  workplace,
  parts,
  hasBackends,
  hasMaterials,
}: SolvingParts): Solver {
  const local = once(async () => {
    const { createSolver } = await import('@quaestio/solver');
    return createSolver({
      ...(await parts()),
      prove: (problem, call) =>
        workplace.run(
          'prove',
          [problem, { explainIn: call.explainIn }],
          isShort([problem.question, problem.options]),
          call,
        ),
    });
  });

  async function solveAll(
    call: BatchRequest['call'],
    questions: readonly unknown[],
    options: CallOptions = {},
  ) {
    const isLong = Array.isArray(questions) && questions.length >= LEAST_POOLED;
    if (workplace.lanes === undefined || hasBackends || !isLong)
      return (await local())[call](questions, options);
    const maySearch = hasMaterials();
    const again = async (question: unknown) =>
      (await (await local())[call]([question], { signal: options.signal })).answers[0] as Answer;
    const revisit = (question: unknown, answer: Answer) => {
      const isOpen = answer.review_reason === 'no_model';
      return isOpen && (maySearch || (question as Question).attachments?.length)
        ? again(question)
        : answer;
    };
    const { pooledBatch } = await import('./work/pooled-batch.js');
    return pooledBatch(workplace, { call, questions, revisit }, options);
  }

  return {
    solve: async (question, call) => (await local()).solve(question, call),
    solveBatch: (questions, call) => solveAll('solveBatch', questions, call),
    evaluate: (questions, call) => solveAll('evaluate', questions, call),
    verify: (request, call) => workplace.run('verify', [request], isShort(request), call),
    review: async (request, call) => (await local()).review(request, call),
    classify: async (problem) => (await local()).classify(problem),
  };
}
