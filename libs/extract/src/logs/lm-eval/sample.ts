// The samples that lm-evaluation-harness writes with --log_samples, as in lm_eval/evaluator.py.
import * as v from 'valibot';
import { Fields } from '../parse-record.js';

const numberIn = (name: string) => Number(/\d+$/.exec(name)?.[0]);

/** Newer releases number each list's members in an object, whose keys another tool may have sorted. */
const Listed = v.pipe(
  v.union([v.array(v.unknown()), Fields]),
  v.transform((members) =>
    Object.entries(members)
      .sort(([one], [other]) => numberIn(one) - numberIn(other))
      .map(([, member]) => member),
  ),
);

export const SampleSchema = v.looseObject({
  doc_id: v.number(),
  doc: Fields,
  target: v.unknown(),
  arguments: v.pipe(Listed, v.array(Listed)),
  resps: v.array(v.array(v.unknown())),
  filtered_resps: v.array(v.unknown()),
  filter: v.optional(v.string()),
  metrics: v.optional(v.array(v.string())),
});
export type Sample = v.InferOutput<typeof SampleSchema>;

export function isGenerated({ resps }: Sample): boolean {
  return resps.flat().every((response) => typeof response === 'string');
}

/** For mutual information, each option is asked again with no context. */
export function optionsOf(sample: Sample): string[] {
  return sample.arguments
    .filter(([context], index) => context !== '' || index === 0)
    .map(([, continuation]) => String(continuation).replace(/^ /, ''));
}
