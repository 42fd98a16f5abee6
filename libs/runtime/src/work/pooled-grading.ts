import type { Grading } from '@quaestio/contracts';
import type { GradingOptions } from '@quaestio/verifier';
import pMap from 'p-map';
import type { KeyedResponse } from './jobs.js';
import { sharesOf } from './shares.js';
import type { Workplace } from './workplace.js';

const SHARE_SIZE = 500;

/** Grades responses in shares, on every lane of the pool. */
export async function pooledGrading(
  workplace: Workplace,
  responses: readonly KeyedResponse[],
  options: GradingOptions,
): Promise<(Grading | null)[]> {
  const shares = sharesOf(responses, SHARE_SIZE);
  const grade = (share: KeyedResponse[]) =>
    workplace.run('gradeResponses', [share, options], false);
  return (await pMap(shares, grade, { concurrency: (workplace.lanes ?? 1) * 2 })).flat();
}
