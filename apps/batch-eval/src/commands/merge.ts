import { InputError } from '@quaestio/contracts';
import { mergeShards } from '../report/merge-shards.js';
import { buildReport } from '../report/report.js';
import { readStoredReport } from '../report/stored-report.js';
import { requireCommonQuestions } from '../scoring/baseline.js';
import { parseFlags } from './flags.js';
import { prepareReporting, REPORTING_FLAGS } from './reporting.js';

/** `quaestio-evaluate merge REPORT...` */
export async function merge(args: string[]): Promise<number> {
  const { values, positionals: paths } = parseFlags(args, REPORTING_FLAGS);
  const [first, ...others] = await Promise.all(
    paths.map(async (path) => ({ path, report: await readStoredReport(path) })),
  );
  if (!first) throw new InputError('merge', 'needs the JSON report of every shard');
  const merged = mergeShards([first, ...others]);
  const { gates, publish } = await prepareReporting(values, paths);
  if (gates.baseline) requireCommonQuestions(gates.baseline, merged.records);
  return publish(buildReport(merged, gates));
}
