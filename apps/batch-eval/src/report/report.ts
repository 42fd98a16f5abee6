import type { Evidence, GateResult, ItemAnalysis, MarkTotal } from '@quaestio/contracts';
import { analyseItems } from '@quaestio/marking';
import {
  type Blanks,
  type ConfidenceBin,
  confidenceBins,
  riskCoverage,
  type RiskPoint,
  summarize,
  type Summary,
} from '@quaestio/verifier';
import { type ClassMarks, markClass } from '../marking/class-marks.js';
import type { Marking } from '../marking/marking.js';
import { type ReviewEntry, reviewOf } from '../marking/review.js';
import { absentByQuestions, absentByRespondent, respondentOf } from '../scoring/absent.js';
import type { Fault } from '../scoring/audit.js';
import { compareWithBaseline, type Comparison } from '../scoring/baseline.js';
import { groupBy } from '../scoring/groups.js';
import type { KeyProof } from '../scoring/key-proofs.js';
import { type AnswerRecord, inOrder } from '../scoring/record.js';
import { type Rescoring, rescoringOf } from '../scoring/rescoring.js';
import { type Sampling, samplingOf, standardErrorOf } from '../scoring/sampling.js';
import { type UnstableQuestion, unstableQuestions } from '../scoring/unstable.js';
import { type Facts, REPORT_FORMAT } from './facts.js';
import { applyGates, type Gates } from './gate.js';

export interface Finding extends Fault {
  id: string;
  place: string;
  question: string;
  evidence: Evidence | null;
}

export interface Figures extends Summary {
  /** Of the accuracy, clustered by question. */
  standard_error: number | null;
}

export type Groups = Record<string, Figures>;

/** A larger set has no `by_question`, which would take more memory than its records. */
const LISTED_QUESTIONS = 20_000;

type KeyOf = (record: AnswerRecord) => string;

export interface Report extends Facts {
  format: string;
  format_version: number;
  summary: Figures;
  gate: GateResult;
  by_category: Groups;
  by_language: Groups;
  by_difficulty: Groups;
  /** These two are there when a class or several models were graded. */
  by_respondent?: Record<string, Figures & Partial<MarkTotal>>;
  by_question?: Groups;
  /** These three are there for a class. `marks` is not stored: it derives from the records. */
  item_analysis?: ItemAnalysis;
  review?: ReviewEntry[];
  marks?: ClassMarks;
  /** For each model, where questions have several samples. */
  sampling?: Sampling[];
  /** For a log with verdicts of its own. */
  rescoring?: Rescoring;
  confidence_bins: ConfidenceBin[];
  risk_coverage: RiskPoint[];
  audit: Finding[];
  unstable: UnstableQuestion[];
  baseline: Comparison | null;
}

export interface ClassReport extends Report {
  marking: Marking;
  item_analysis: ItemAnalysis;
  review: ReviewEntry[];
  marks: ClassMarks;
}

export function isClassReport(report: Report): report is ClassReport {
  return report.marks !== undefined;
}

export function buildReport(
  { dataset_version, run, warnings, columns, marking, key_proofs = [], absent, records }: Facts,
  gates: Gates,
): Report {
  const blanksBy = (keyOf: KeyOf) => absent && absentByQuestions(absent, records, keyOf);
  const everyone = absent?.respondents.length ?? 1;
  const summary = figuresOf(records, blanksBy(() => 'all')?.get('all'), everyone);
  const by = (keyOf: KeyOf, blanks = blanksBy(keyOf), respondents = everyone): Groups => {
    const [lone] = records.slice(0, 1).map(keyOf);
    // A lone group is the whole set.
    if (lone !== undefined && !blanks && records.every((record) => keyOf(record) === lone))
      return { [lone]: summary };
    const groups = groupBy(records, keyOf);
    const names = [...new Set([...groups.keys(), ...(blanks?.keys() ?? [])])].sort();
    return Object.fromEntries(
      names.map((name) => [
        name,
        figuresOf(groups.get(name) ?? [], blanks?.get(name), respondents),
      ]),
    );
  };
  const marks = marking && markClass(marking, records, absent);
  const areSeveral =
    marking || absent || records.some(({ respondent }) => respondent !== records[0]?.respondent);
  const rescoring = rescoringOf(records);
  const audit = findingsOf(
    absent ? inOrder([...absent.questions, ...records]) : records,
    key_proofs,
  );
  const baseline = gates.baseline ? compareWithBaseline(gates.baseline, records, absent) : null;
  return {
    ...REPORT_FORMAT,
    ...(!absent && { format_version: 1 }),
    dataset_version,
    run,
    summary,
    gate: applyGates(gates, { summary, audit, baseline }),
    by_category: by(({ category }) => category),
    by_language: by(({ language }) => language),
    by_difficulty: by(({ difficulty }) => difficulty),
    ...(areSeveral && {
      by_respondent: withTotals(
        by(respondentOf, absent && absentByRespondent(absent, records), 1),
        marks,
      ),
      ...(run.questions <= LISTED_QUESTIONS && { by_question: by(({ id }) => id) }),
    }),
    ...(marks &&
      marking.is_class && { item_analysis: analyseItems(marks), review: reviewOf(marks), marks }),
    ...(run.repeats > 1 && { sampling: samplingOf(records, absent) }),
    ...(rescoring && { rescoring }),
    confidence_bins: confidenceBins(records),
    risk_coverage: riskCoverage(records, summary.evaluated),
    audit,
    unstable: run.repeats > 1 && run.job === 'solve' ? unstableQuestions(records) : [],
    baseline,
    warnings,
    ...(columns && { columns }),
    ...(marking && { marking }),
    ...(key_proofs.length > 0 && { key_proofs }),
    ...(absent && { absent }),
    records,
  };
}

function figuresOf(
  records: readonly AnswerRecord[],
  blanks: Blanks | undefined,
  respondents: number,
): Figures {
  const firsts = records.reduce((count, { repeat }) => count + Number(repeat === 1), 0);
  return {
    ...summarize(records, records.length / firsts || 1, blanks),
    standard_error: standardErrorOf(records, blanks?.keyed ?? 0, respondents),
  };
}

function withTotals(groups: Groups, marks: ClassMarks | undefined): Groups {
  const totals = new Map(marks?.pupils.map(({ respondent, total }) => [respondent, total]));
  return Object.fromEntries(
    Object.entries(groups).map(([name, summary]) => [name, { ...summary, ...totals.get(name) }]),
  );
}

/** Each question's faults once, however many times it was answered. */
function findingsOf(records: readonly AnswerRecord[], proofs: readonly KeyProof[]): Finding[] {
  const proved = new Map(proofs.map(({ position, evidence }) => [position, evidence]));
  const findings = new Map<string, Finding>();
  for (const record of records) {
    for (const fault of record.faults) {
      const { id, position, place, question, notes } = record;
      const key = `${position} ${fault.kind}`;
      const proof = fault.kind === 'duplicate_id' ? null : (proved.get(position) ?? notes.evidence);
      findings.set(key, { ...fault, id, place, question, evidence: proof });
    }
  }
  return [...findings.values()];
}
