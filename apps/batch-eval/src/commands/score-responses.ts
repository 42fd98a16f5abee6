import { type AnswerSheet, languageOfHeadings } from '@quaestio/extract';
import type { GradingOptions } from '@quaestio/verifier';
import type { Inputs } from '../input/read-inputs.js';
import type { Marking } from '../marking/marking.js';
import type { Facts } from '../report/facts.js';
import { respondentOf } from '../scoring/absent.js';
import { gradeAhead } from '../scoring/grade-ahead.js';
import { gradeResponses } from '../scoring/grade-responses.js';
import { proveKeys } from '../scoring/key-proofs.js';
import type { SetQuestion } from '../scoring/record.js';
import type { MarkingChoices } from './marking-flags.js';

interface Options {
  grading: GradingOptions;
  marking: MarkingChoices;
  jobs: number | undefined;
  /** The key must be audited by proof, however long that takes. */
  mustAudit: boolean | undefined;
}

/** Proving takes many times longer than grading, so a larger set's key is audited only on demand. */
const AUDITED_QUESTIONS = 2_000;

/** Grades the answers that were given, and audits the key by proof. */
export async function scoreResponses(
  questions: readonly SetQuestion[],
  inputs: Inputs & { sheets: AnswerSheet[] },
  { grading, marking, jobs, mustAudit }: Options,
): Promise<Pick<Facts, 'records' | 'absent' | 'marking' | 'key_proofs' | 'warnings'>> {
  const { sheets, arePupils, decisions, items } = inputs;
  const isAudited = mustAudit || arePupils || items.length <= AUDITED_QUESTIONS;
  const proofs = isAudited ? await proveKeys(questions, jobs) : [];
  const unaudited = `The key of over ${AUDITED_QUESTIONS} questions is audited by proof only with --fail-on-suspect-key.`;
  const gradings = await gradeAhead(questions, sheets, grading, jobs);
  return {
    ...gradeResponses(questions, sheets, { ...grading, gradings, arePupils, decisions }),
    marking: arePupils || sheets.length > 1 ? markingOf(questions, inputs, marking) : undefined,
    key_proofs: proofs.filter(({ confirms_key }) => arePupils || !confirms_key),
    warnings: isAudited ? inputs.warnings : [...inputs.warnings, unaudited],
  };
}

function markingOf(
  questions: readonly SetQuestion[],
  { sheets, arePupils, columns }: Inputs & { sheets: AnswerSheet[] },
  { scheme, language }: MarkingChoices,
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
