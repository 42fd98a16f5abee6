import { InputError } from '@quaestio/contracts';
import { runDifference } from '../run/run.js';
import { inOrder } from '../scoring/record.js';
import type { Facts } from './facts.js';

interface Part {
  path: string;
  report: Facts;
}

/** Joins the reports of one run's shards, refusing a stranger, a repeat or a gap. */
export function mergeShards(parts: readonly [Part, ...Part[]]): Facts {
  const [first] = parts;
  const count = first.report.run.shard?.count ?? 1;
  const paths = new Map<number, string>();
  for (const { path, report } of parts) {
    const { index, count: ownCount } = report.run.shard ?? { index: 1, count: 1 };
    const difference =
      ownCount === count
        ? runDifference(first.report.run, { ...report.run, shard: first.report.run.shard })
        : 'the number of shards';
    if (difference)
      throw new InputError(
        path,
        `is not of the same run as ${first.path}: they differ in ${difference}`,
      );
    if (paths.has(index))
      throw new InputError(path, `is shard ${index}/${count}, and so is ${paths.get(index)}`);
    paths.set(index, path);
  }
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter(
    (index) => !paths.has(index),
  );
  if (missing.length > 0) {
    throw new InputError(
      'merge',
      `lacks the report of shard ${missing.map((index) => `${index}/${count}`).join(', ')}`,
    );
  }

  const records = inOrder(parts.flatMap(({ report }) => report.records));
  const absences = parts.flatMap(({ report }) => report.absent ?? []);
  const blanks = inOrder(absences.flatMap(({ questions }) => questions));
  const absent = absences[0] && { respondents: absences[0].respondents, questions: blanks };
  const { questions } = first.report.run;
  const asked = inOrder(parts.flatMap(({ report }) => report.marking?.questions ?? []));
  const marking = first.report.marking && { ...first.report.marking, questions: asked };
  const key_proofs = inOrder(parts.flatMap(({ report }) => report.key_proofs ?? []));
  // A version that nobody sat has no records.
  const found = new Set([...records, ...blanks, ...asked].map(({ position }) => position)).size;
  if (found !== questions)
    throw new InputError('merge', `the reports hold ${found} of ${questions} questions`);
  return {
    ...first.report,
    run: {
      ...first.report.run,
      shard: null,
      repeats: Math.max(...parts.map(({ report }) => report.run.repeats)),
    },
    marking,
    key_proofs,
    absent,
    records,
  };
}
