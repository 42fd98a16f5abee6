import { InputError } from '@quaestio/contracts';
import { type Inputs, readInputs, readTogether } from '../input/read-inputs.js';
import { isClassFormat } from '../output/outputs.js';
import { buildReport } from '../report/report.js';
import { isInShard } from '../run/run.js';
import { requireCommonQuestions } from '../scoring/baseline.js';
import { describeQuestions } from '../scoring/set-question.js';
import { EXIT } from './exit-codes.js';
import { FIELD_FLAGS, fieldChoices } from './field-flags.js';
import { parseFlags, shardOf, TEXT, TEXTS, type Values, wholeNumber } from './flags.js';
import { GRADING_FLAGS, gradingChoices } from './grading-flags.js';
import { MARKING_FLAGS, markingChoices } from './marking-flags.js';
import { prepareReporting, REPORTING_FLAGS } from './reporting.js';
import { scoreResponses } from './score-responses.js';
import { solveDataset, SOLVING_FLAGS, solvingChoices } from './solve-dataset.js';

const SCORING_FLAGS = {
  shard: TEXT,
  jobs: TEXT,
  ...FIELD_FLAGS,
  ...GRADING_FLAGS,
  ...REPORTING_FLAGS,
};
const FLAGS = {
  key: TEXT,
  booklet: TEXT,
  'ocr-language': TEXT,
  responses: TEXTS,
  ...SCORING_FLAGS,
  ...SOLVING_FLAGS,
  ...MARKING_FLAGS,
};

/** `quaestio-evaluate DATASET` */
export async function evaluate(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, FLAGS);
  const [dataset, extra] = positionals;
  if (dataset === undefined || extra !== undefined) {
    const remedy = 'give one dataset: quaestio-evaluate DATASET, with a glob in quotes; see --help';
    throw new InputError('usage', remedy);
  }
  requireCompatible(values);
  const { key, responses = [], decisions, booklet } = values;
  const marking = markingFlagIn(values) ? markingChoices(values) : undefined;
  const options = { ...fieldChoices(values), booklet, language: values['ocr-language'], marking };
  return score(values, dataset, () =>
    readInputs({ dataset, key, responses: responses.map((path) => [path]), decisions }, options),
  );
}

/** `quaestio-evaluate rescore LOG...` */
export async function rescore(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, { ...SCORING_FLAGS, dataset: TEXT });
  const [log, ...others] = positionals;
  if (log === undefined)
    throw new InputError('usage', 'give a log: quaestio-evaluate rescore LOG; see --help');
  const { dataset } = values;
  const options = fieldChoices(values);
  return score(values, log, () =>
    dataset === undefined
      ? readTogether([log, ...others], options)
      : readInputs({ dataset, responses: [positionals] }, options),
  );
}

/** Every flag is checked before the files are read, which may take long. */
async function score(
  values: Values<typeof FLAGS>,
  dataset: string,
  read: () => Promise<Inputs>,
): Promise<number> {
  const shard = shardOf(values.shard);
  const jobs = wholeNumber('--jobs', values.jobs, 1);
  const grading = gradingChoices(values);
  const marking = markingChoices(values);
  const solving = await solvingChoices(values, grading);

  const inputs = await read();
  const { gates, publish } = await prepareReporting(values, [
    ...inputs.paths,
    values.journal,
    values.prompt,
  ]);
  if (gates.baseline) {
    requireCommonQuestions(
      gates.baseline,
      inputs.items.map(({ id, question }) => ({ id, question: question.question })),
    );
  }
  const questions = describeQuestions(inputs.items).filter(({ position }) =>
    isInShard(position, shard),
  );
  const facts = inputs.sheets
    ? await scoreResponses(questions, inputs, {
        grading,
        marking,
        jobs,
        shard,
        mustAudit: gates.failOnSuspectKey,
      })
    : await solveDataset(questions, inputs, {
        ...solving,
        dataset,
        jobs,
        shard,
        quiet: values.quiet ?? false,
      });
  return facts ? publish(buildReport(facts, gates)) : EXIT.interrupted;
}

/** Any of these says that the respondents are pupils. */
function markingFlagIn(values: Values<typeof FLAGS>): string | undefined {
  return Object.keys(values).find((flag) => flag in MARKING_FLAGS || isClassFormat(flag));
}

function requireCompatible(values: Values<typeof FLAGS>): void {
  const firstOf = (flags: object) => Object.keys(flags).find((flag) => flag in values);
  const solvingFlag = firstOf(SOLVING_FLAGS);
  if (values.responses !== undefined && solvingFlag !== undefined) {
    throw new InputError(`--${solvingFlag}`, 'has no use with --responses, which solves nothing');
  }
  const gradingFlag =
    (values.prompt === undefined ? firstOf(GRADING_FLAGS) : undefined) ??
    markingFlagIn(values) ??
    firstOf({ scorer: TEXT });
  if (values.responses === undefined && gradingFlag !== undefined) {
    throw new InputError(`--${gradingFlag}`, 'goes with --responses, whose answers it grades');
  }
}
