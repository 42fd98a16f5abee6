import type { Answer, Batch, CallOptions } from '@quaestio/contracts';
import { tally } from '@quaestio/contracts/internal';
import pMap from 'p-map';
import { sharesOf } from './shares.js';
import type { Workplace } from './workplace.js';

export interface BatchRequest {
  call: 'solveBatch' | 'evaluate';
  questions: readonly unknown[];
  /** Answers a question again where the pool lacked something that this process has. */
  revisit(question: unknown, answer: Answer): Promise<Answer> | Answer;
}

const MOST_IN_A_SHARE = 100;

/** Answers a batch that needs no model, in shares, on every lane of the pool. */
export async function pooledBatch(
  workplace: Workplace,
  { call, questions, revisit }: BatchRequest,
  { signal, onProgress }: CallOptions = {},
): Promise<Batch> {
  const { lanes = 1 } = workplace;
  const size = Math.min(MOST_IN_A_SHARE, Math.ceil(questions.length / lanes));
  const shares = sharesOf(questions, size);
  let done = 0;

  async function solveShare(share: unknown[]): Promise<Answer[]> {
    const answers: Answer[] = [];
    while (answers.length < share.length) {
      signal?.throwIfAborted();
      // A job ends soon by itself, and cancelling it would cost a warm process.
      for (const answer of await workplace.run(
        'solveSome',
        [call, share.slice(answers.length)],
        false,
      )) {
        answers.push(await revisit(share[answers.length], answer));
        onProgress?.({ done: ++done, total: questions.length });
      }
    }
    return answers;
  }

  const answers = (await pMap(shares, solveShare, { concurrency: lanes, signal })).flat();
  return { answers, ...tally(answers) };
}
