import { ANSWER_FORMS, InputError } from '@quaestio/contracts';
import { KEY_STYLES } from '@quaestio/extract';
import { loadSettings } from '@quaestio/runtime';
import { type Inputs, readInputs } from '../input/read-inputs.js';
import { isClassFormat } from '../output/outputs.js';
import type { Facts } from '../report/facts.js';
import { buildReport } from '../report/report.js';
import { baseConfiguration, configurationOf } from '../run/configuration.js';
import type { Run, Shard } from '../run/run.js';
import { say } from '../run/progress.js';
import { solveQuestions } from '../run/solve-questions.js';
import { requireCommonQuestions } from '../scoring/baseline.js';
import { describeQuestions } from '../scoring/record.js';
import { EXIT } from './exit-codes.js';
import {
  oneOf,
  parseFlags,
  QUEUE_FLAGS,
  queueOf,
  shardOf,
  SWITCH,
  TEXT,
  type Values,
  wholeNumber,
} from './flags.js';
import { MARKING_FLAGS, markingChoices } from './marking-flags.js';
import { prepareReporting, REPORTING_FLAGS } from './reporting.js';
import { scoreResponses } from './score-responses.js';

const SOLVING_FLAGS = {
  repeat: TEXT,

  resume: SWITCH,
  journal: TEXT,
  cache: TEXT,
  ...QUEUE_FLAGS,
};
const GRADING_FLAGS = { strict: SWITCH, form: TEXT, places: TEXT };
const FLAGS = {
  key: TEXT,
  'key-style': TEXT,
  booklet: TEXT,
  'ocr-language': TEXT,
  responses: TEXT,
  shard: TEXT,
  jobs: TEXT,
  ...SOLVING_FLAGS,
  ...GRADING_FLAGS,
  ...MARKING_FLAGS,
  ...REPORTING_FLAGS,
};

/** `quaestio-evaluate DATASET` */
export async function evaluate(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, FLAGS);
  const [dataset, extra] = positionals;
  if (dataset === undefined || extra !== undefined) {
    throw new InputError('usage', 'give one dataset: quaestio-evaluate DATASET; see --help');
  }
  requireCompatible(values);
  const shard = shardOf(values.shard);
  const repeats = wholeNumber('--repeat', values.repeat, 1) ?? 1;
  const jobs = wholeNumber('--jobs', values.jobs, 1);
  const queue = queueOf(values);
  const keyStyle = oneOf('--key-style', values['key-style'], KEY_STYLES);
  const grading = {
    mode: values.strict ? ('strict' as const) : undefined,
    form: oneOf('--form', values.form, ANSWER_FORMS),
    places: wholeNumber('--places', values.places, 0),
  };
  const marking = markingChoices(values);
  const { key, responses, journal, decisions = [] } = values;

  const inputs = await readInputs(
    { dataset, key, responses, decisions },
    {
      keyStyle,
      booklet: values.booklet,
      language: values['ocr-language'],
      marking: markingFlagIn(values) ? marking : undefined,
    },
  );
  const reporting = await prepareReporting(values, [
    dataset,
    key,
    responses,
    journal,
    ...decisions,
  ]);
  const described = describeQuestions(inputs.items);
  if (reporting.gates.baseline) requireCommonQuestions(reporting.gates.baseline, described);
  const questions = described.filter(({ position }) => isInShard(position, shard));
  const run = runOf(inputs, repeats, shard);
  const { name: dataset_version, sheets, columns, warnings } = inputs;
  const finish = (facts: Omit<Facts, 'dataset_version' | 'columns'>) =>
    reporting.publish(buildReport({ dataset_version, columns, ...facts }, reporting.gates));

  if (sheets) {
    const options = { grading, marking, jobs, mustAudit: reporting.gates.failOnSuspectKey };
    return finish({ run, ...(await scoreResponses(questions, { ...inputs, sheets }, options)) });
  }
  const settings = loadSettings();
  settings.warnings.forEach(say);
  const solved = await solveQuestions(questions, {
    run: { ...run, configuration: await configurationOf(settings) },
    settings,
    dataset,
    queue,
    journal,
    jobs,
    cache: values.cache,
    resume: values.resume ?? false,
    quiet: values.quiet ?? false,
  });
  if (!solved) return EXIT.interrupted;
  return finish({
    run: { ...run, configuration: solved.configuration },
    warnings,
    records: solved.records,
  });
}

/** Any of these says that the respondents are pupils. */
function markingFlagIn(values: Values<typeof FLAGS>): string | undefined {
  return Object.keys(values).find((flag) => flag in MARKING_FLAGS || isClassFormat(flag));
}

function requireCompatible(values: Values<typeof FLAGS>): void {
  const solvingFlag = Object.keys(SOLVING_FLAGS).find((flag) => flag in values);
  if (values.responses !== undefined && solvingFlag !== undefined) {
    throw new InputError(`--${solvingFlag}`, 'has no use with --responses, which solves nothing');
  }
  const gradingFlag =
    Object.keys(GRADING_FLAGS).find((flag) => flag in values) ?? markingFlagIn(values);
  if (values.responses === undefined && gradingFlag !== undefined) {
    throw new InputError(`--${gradingFlag}`, 'goes with --responses, whose answers it grades');
  }
  if (values.queue !== undefined && values.cache !== undefined) {
    throw new InputError('--cache', 'goes on the workers, which are the ones that ask the models');
  }
}

function runOf({ sheets, digest, items }: Inputs, repeats: number, shard: Shard | null): Run {
  const job = sheets ? 'responses' : 'solve';
  return {
    job,
    dataset_sha256: digest,
    questions: items.length,
    repeats,
    shard,
    configuration: baseConfiguration(),
  };
}

function isInShard(position: number, shard: Shard | null): boolean {
  return shard === null || position % shard.count === shard.index - 1;
}
