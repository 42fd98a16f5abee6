import { InputError } from '@quaestio/contracts';
import { loadSettings } from '@quaestio/runtime';
import type { GradingOptions } from '@quaestio/verifier';
import type { Inputs } from '../input/read-inputs.js';
import type { Facts } from '../report/facts.js';
import { type Configuration, configurationOf, shortDigest } from '../run/configuration.js';
import { say } from '../run/progress.js';
import { type Prompting, readTemplate } from '../run/prompting.js';
import { runOf, type Shard } from '../run/run.js';
import { solveQuestions } from '../run/solve-questions.js';
import type { SetQuestion } from '../scoring/set-question.js';
import { QUEUE_FLAGS, queueOf, SWITCH, TEXT, type Values, wholeNumber } from './flags.js';

export const SOLVING_FLAGS = {
  repeat: TEXT,
  prompt: TEXT,
  temperature: TEXT,
  resume: SWITCH,
  journal: TEXT,
  cache: TEXT,
  ...QUEUE_FLAGS,
};

export async function solvingChoices(
  values: Values<typeof SOLVING_FLAGS>,
  grading: GradingOptions,
) {
  const { prompt, temperature = '0', journal, cache, resume = false } = values;
  if (values.queue !== undefined && cache !== undefined)
    throw new InputError('--cache', 'goes on the workers, which are the ones that ask the models');
  if (prompt === undefined && 'temperature' in values)
    throw new InputError('--temperature', 'goes with --prompt');
  if (!/^\d*\.?\d+$/.test(temperature) || Number(temperature) > 2)
    throw new InputError('--temperature', `must be from 0 to 2, not "${temperature}"`);
  const prompting: Prompting | undefined =
    prompt === undefined
      ? undefined
      : { template: await readTemplate(prompt), temperature: Number(temperature), grading };
  const repeats = wholeNumber('--repeat', values.repeat, 1) ?? 1;
  return { repeats, prompting, queue: queueOf(values), journal, cache, resume };
}

interface Options extends Awaited<ReturnType<typeof solvingChoices>> {
  dataset: string;
  shard: Shard | null;
  jobs: number | undefined;
  quiet: boolean;
}

/** Gives nothing when the run was interrupted. */
export async function solveDataset(
  questions: readonly SetQuestion[],
  inputs: Inputs,
  { repeats, shard, ...options }: Options,
): Promise<Facts | undefined> {
  const settings = loadSettings();
  settings.warnings.forEach(say);
  const { prompting, queue } = options;
  if (prompting && !queue && !settings.providers.LLM)
    throw new InputError(
      '--prompt',
      'needs a model: set QUAESTIO_LLM_BASE_URL and QUAESTIO_LLM_MODEL',
    );
  const runWith = (configuration: Configuration) => ({
    ...runOf(inputs, shard),
    repeats,
    configuration: {
      ...configuration,
      ...(prompting && { prompt: shortDigest(JSON.stringify(prompting)) }),
    },
  });
  const run = runWith(await configurationOf(settings));
  const solved = await solveQuestions(questions, { ...options, run, settings });
  if (!solved) return undefined;
  const attached = prompting
    ? questions.filter(({ item }) => item.question.attachments?.length).length
    : 0;
  const unsent = `--prompt sends text alone, and ${attached} of the questions have attachments.`;
  return {
    dataset_version: inputs.name,
    run: runWith(solved.configuration),
    columns: inputs.columns,
    warnings: attached > 0 ? [...inputs.warnings, unsent] : inputs.warnings,
    records: solved.records,
  };
}
