import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ItemAnalysis } from '@quaestio/contracts';
import { measureEvaluator } from '../../harness/evaluator.js';
import { inScratchFolder } from '../../harness/scratch.js';
import { dataPath, type SuiteOptions } from '../../harness/suite.js';
import { printTable, type Row } from '../../harness/table.js';
import { choices, type MadeClass, openAnswers, wideAndSparse } from './classes.js';
import { wrongKeys } from './wrong-keys.js';

const REPORT = ['--output', 'report.json'];
const WITH_GRADEBOOK = [...REPORT, '--gradebook', 'gradebook.xlsx'];

const CLASSES: [name: string, make: () => MadeClass, flags: string[]][] = [
  ['1,000 × 100 choices', () => choices(1000, 100), WITH_GRADEBOOK],
  ['1,000 × 100 open, 30 wrong answers each', () => openAnswers(1000, 100, 30), WITH_GRADEBOOK],
  ['1,000 × 100 open, no wrong answer twice', () => openAnswers(1000, 100, 1e6), WITH_GRADEBOOK],
  ['5,000 × 2,000, two answers a pupil', () => wideAndSparse(5000, 2000), REPORT],
];

/** `marking`: the cost of marking large classes and, with `--data`, the item analysis of sat12. */
export async function run(options: SuiteOptions): Promise<void> {
  const rows: Row[] = [];
  for (const [name, make, flags] of CLASSES)
    rows.push({ Class: name, ...(await cost(make(), flags)) });
  printTable('Marking and analysing a class', rows);
  if (options.data === undefined) return;
  printTable('sat12', [await sat12(options)]);
  printTable('One key made wrong, in classes drawn from sat12', wrongKeys(options));
}

function cost({ key, responses }: MadeClass, flags: string[]): Promise<Row> {
  return inScratchFolder(async (folder) => {
    writeFileSync(join(folder, 'key.csv'), key);
    writeFileSync(join(folder, 'class.csv'), responses);
    const args = ['key.csv', '--responses', 'class.csv', '--jobs', '1', ...flags];
    const { seconds, cpuSeconds, megabytes } = await measureEvaluator(folder, args);
    return { Seconds: seconds, 'CPU seconds': cpuSeconds, MB: megabytes };
  });
}

function sat12(options: SuiteOptions): Promise<Row> {
  const path = (name: string) => dataPath(options, 'classes', 'sat12', name);
  return inScratchFolder(async (folder) => {
    await measureEvaluator(folder, [
      path('key.txt'),
      '--responses',
      path('responses.csv'),
      ...REPORT,
    ]);
    const report = readFileSync(join(folder, 'report.json'), 'utf8');
    const { item_analysis: analysis } = JSON.parse(report) as { item_analysis: ItemAnalysis };
    const flags = analysis.items.flatMap(({ question_id, flags, likely_key }) =>
      flags.map((flag) => `${question_id} ${flag} ${likely_key ?? ''}`.trim()),
    );
    const figure = (value: number | null) => value?.toFixed(3) ?? '–';
    return {
      Alpha: figure(analysis.alpha),
      Mean: figure(analysis.mean),
      'Standard deviation': figure(analysis.standard_deviation),
      'Standard error': figure(analysis.standard_error),
      Flags: flags.join(', '),
    };
  });
}
