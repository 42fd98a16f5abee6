import { InputError } from '@quaestio/contracts';
import { compareModels } from '../comparing/compare-models.js';
import { comparisonSections } from '../comparing/comparison-sections.js';
import { readContestants } from '../comparing/read-contestants.js';
import { markdownOf } from '../output/markdown.js';
import { prepareOutputs } from '../output/outputs.js';
import { terminalOf } from '../output/terminal.js';
import { print, writeFile } from '../output/write.js';
import { say } from '../run/progress.js';
import { EXIT } from './exit-codes.js';
import { FIELD_FLAGS, fieldChoices } from './field-flags.js';
import { parseFlags, SWITCH, TEXT } from './flags.js';
import { GRADING_FLAGS, gradingChoices } from './grading-flags.js';

const FLAGS = {
  dataset: TEXT,
  output: TEXT,
  markdown: TEXT,
  json: SWITCH,
  quiet: SWITCH,
  ...FIELD_FLAGS,
  ...GRADING_FLAGS,
};

/** `quaestio-evaluate compare A B...`: each later model against the first. */
export async function compare(args: string[]): Promise<number> {
  const { values, positionals: paths } = parseFlags(args, FLAGS);
  const { dataset, output, markdown } = values;
  const outputs = (['output', 'markdown'] as const).flatMap((format) =>
    values[format] ? { format, path: values[format] } : [],
  );
  prepareOutputs(outputs, [...paths, dataset]);
  const options = { ...fieldChoices(values), dataset, grading: gradingChoices(values), warn: say };
  const [first, ...others] = await readContestants(paths, options);
  if (!first || others.length === 0)
    throw new InputError(
      'compare',
      'needs two models or more: reports written by --output, logs, or outputs with --dataset FILE',
    );

  const comparisons = others.map((other) => compareModels(first, other));
  const json = [
    `${JSON.stringify({ format: 'quaestio-comparison', format_version: 1, comparisons }, null, 2)}\n`,
  ];
  const headline = `${others.length + 1} models, compared question by question`;
  const sectionsOf = (maxItems: number) =>
    comparisons.flatMap((one) => comparisonSections(one, maxItems));
  if (output) await writeFile(output, json, true);
  if (markdown) await writeFile(markdown, markdownOf(headline, sectionsOf), false);
  await print(values.json ? json : terminalOf(headline, sectionsOf), values.json ?? false);
  return EXIT.passed;
}
