import { open } from 'node:fs/promises';
import { decodeText } from '@quaestio/contracts/internal';
import { shortNames } from '@quaestio/extract';
import type { GradingOptions } from '@quaestio/verifier';
import type { FieldChoices } from '../commands/field-flags.js';
import { readInputs, readTogether } from '../input/read-inputs.js';
import { type Baseline, readBaseline } from '../report/stored-report.js';
import { filledInFor } from '../scoring/absent.js';
import { scoresOf } from '../scoring/baseline.js';
import { gradeResponses } from '../scoring/grade-responses.js';
import { groupBy } from '../scoring/groups.js';
import { describeQuestions } from '../scoring/set-question.js';
import type { Contestant } from './compare-models.js';

interface Options extends FieldChoices {
  /** For outputs that lack their questions and keys. */
  dataset: string | undefined;
  grading: GradingOptions;
  warn(message: string): void;
}

/** Each model of each file: a report, a log or outputs. */
export async function readContestants(
  paths: readonly string[],
  options: Options,
): Promise<Contestant[]> {
  const labels = shortNames(paths);
  const found = [];
  for (const [index, path] of paths.entries()) {
    const side = (await isReport(path)) ? await readBaseline(path) : await graded(path, options);
    const { respondents = [], questions = [] } = side.absent ?? {};
    const everyAnswer = respondents.flatMap((respondent) =>
      questions.map(({ id, position, question }) => ({ id, position, question, respondent })),
    );
    const models = groupBy(
      scoresOf(filledInFor(everyAnswer, side)),
      ({ respondent }) => respondent,
    );
    for (const [model, scores] of models)
      found.push({ model, label: labels[index] ?? path, scores });
  }
  const byModel = groupBy(found, ({ model }) => model);
  return found.map(({ model, label, scores }) => ({
    name: model === null ? label : byModel.get(model)?.length === 1 ? model : `${model} (${label})`,
    scores: scores.map((score) => ({ ...score, respondent: null })),
  }));
}

async function isReport(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  const start = await file?.read().catch(() => undefined);
  await file?.close();
  return (
    start !== undefined && /"quaestio-report"|"dataset_version"/.test(decodeText(start.buffer))
  );
}

async function graded(
  path: string,
  { dataset, grading, warn, ...choices }: Options,
): Promise<Omit<Baseline, 'path'>> {
  const inputs =
    dataset === undefined
      ? await readTogether([path], choices)
      : await readInputs({ dataset, responses: [[path]] }, choices);
  const { items, sheets = [], warnings, arePupils } = inputs;
  for (const warning of warnings) warn(`${path}: ${warning}`);
  return gradeResponses(describeQuestions(items), sheets, { ...grading, arePupils });
}
