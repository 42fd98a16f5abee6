import { Count } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import {
  baseConfiguration,
  configurationDifference,
  ConfigurationSchema,
} from './configuration.js';

const ShardSchema = v.object({ index: Count, count: Count });
export type Shard = v.InferOutput<typeof ShardSchema>;

/** What was run. Results may be joined, by resuming or merging, only where this agrees. */
export const RunSchema = v.object({
  job: v.picklist(['solve', 'responses']),
  dataset_sha256: v.string(),
  questions: Count,
  repeats: Count,
  shard: v.nullable(ShardSchema),
  configuration: ConfigurationSchema,
});
export type Run = v.InferOutput<typeof RunSchema>;

/** What sets two runs apart, in words, or undefined when they are the same run. */
export function runDifference(one: Run, other: Run): string | undefined {
  if (one.dataset_sha256 !== other.dataset_sha256) return 'the dataset or its key';
  // A later release may find more questions in one file, and results are kept by position.
  if (one.questions !== other.questions) return 'the number of questions read from the dataset';
  // Given responses have as many samples as their file, of which each shard sees a part.
  if (one.job === 'solve' && one.repeats !== other.repeats) return '--repeat';
  if (JSON.stringify(one.shard) !== JSON.stringify(other.shard)) return '--shard';
  return configurationDifference(one.configuration, other.configuration);
}

export function runOf(
  { sheets, digest, items }: { sheets: unknown; digest: string; items: readonly unknown[] },
  shard: Shard | null,
): Run {
  return {
    job: sheets ? 'responses' : 'solve',
    dataset_sha256: digest,
    questions: items.length,
    repeats: 1,
    shard,
    configuration: baseConfiguration(),
  };
}

export function isInShard(position: number, shard: Shard | null): boolean {
  return shard === null || position % shard.count === shard.index - 1;
}
