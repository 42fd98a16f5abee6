import { languageOfHeadings } from '@quaestio/extract';
import type { GradingOptions } from '@quaestio/verifier';
import type { Inputs } from '../input/read-inputs.js';
import type { Marking } from '../marking/marking.js';
import type { Facts } from '../report/facts.js';
import { runOf, type Shard } from '../run/run.js';
import { respondentOf } from '../scoring/absent.js';
import { gradeResponses } from '../scoring/grade-responses.js';
import { proveKeys } from '../scoring/key-proofs.js';
import type { SetQuestion } from '../scoring/set-question.js';
import type { MarkingChoices } from './marking-flags.js';

type MarkingWanted = Pick<MarkingChoices, 'scheme'> & Partial<MarkingChoices>;

interface Options {
  grading: GradingOptions;
  marking?: MarkingWanted;
  shard?: Shard | null;
  jobs: number | undefined;
  /** The key must be audited by proof, however long that takes. */
  mustAudit?: boolean | undefined;
}

/** Proving takes many times longer than grading, so a larger set's key is audited only on demand. */
const AUDITED_QUESTIONS = 2_000;

/** Models get points as a class does, while marks for them all take little memory. */
const MARKED_RESPONSES = 100_000;

/** Grades the answers that were given, and audits the key by proof. */
export async function scoreResponses(
  questions: readonly SetQuestion[],
  inputs: Inputs,
  { grading, marking = { scheme: {} }, jobs, mustAudit, shard = null }: Options,
): Promise<Facts> {
  const { sheets = [], arePupils, decisions, items } = inputs;
  const isAudited = mustAudit || arePupils || items.length <= AUDITED_QUESTIONS;
  const proofs = isAudited ? await proveKeys(questions, jobs) : [];
  const unaudited = `The key of over ${AUDITED_QUESTIONS} questions is audited by proof only with --fail-on-suspect-key.`;
  const graded = await gradeResponses(questions, sheets, {
    ...grading,
    jobs,
    arePupils,
    decisions,
    emptiesSheets: true,
  });
  const repeats = graded.records.reduce((most, { repeat }) => Math.max(most, repeat), 1);
  const areFewModels =
    sheets.length > 1 && repeats === 1 && graded.records.length <= MARKED_RESPONSES;
  return {
    ...graded,
    dataset_version: inputs.name,
    run: { ...runOf(inputs, shard), repeats },
    columns: inputs.columns,
    marking: arePupils || areFewModels ? markingOf(questions, inputs, marking) : undefined,
    key_proofs: proofs.filter(({ confirms_key }) => arePupils || !confirms_key),
    warnings: isAudited ? inputs.warnings : [...inputs.warnings, unaudited],
  };
}

function markingOf(
  questions: readonly SetQuestion[],
  { sheets = [], arePupils, columns }: Inputs,
  { scheme, language }: MarkingWanted,
): Marking {
  const hasVersions = sheets.some(({ version }) => version !== undefined);
  return {
    is_class: arePupils,
    scheme,
    language: language ?? languageOfHeadings(columns.map(({ name }) => name)),
    analysis_language: language ?? 'en',
    questions: questions.map(({ position, item }) => ({
      position,
      id: item.id,
      number: hasVersions ? item.number : undefined,
      version: hasVersions ? item.version : undefined,
      points: item.question.points ?? null,
      annulled: item.annulled,
      is_bare: item.isBare,
    })),
    respondents: sheets.map(({ answers, ...person }) => ({
      ...person,
      respondent: respondentOf(person),
    })),
  };
}
