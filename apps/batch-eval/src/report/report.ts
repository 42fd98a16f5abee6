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
import { type UnstableQuestion, unstableQuestions } from '../scoring/unstable.js';
import { type Facts, REPORT_FORMAT } from './facts.js';
import { applyGates, type Gates } from './gate.js';

export interface Finding extends Fault {
  id: string;
  place: string;
  question: string;
  evidence: Evidence | null;
}

export type Groups = Record<string, Summary>;

type KeyOf = (record: AnswerRecord) => string;

export interface Report extends Facts {
  format: string;
  format_version: number;
  summary: Summary;
  gate: GateResult;
  by_category: Groups;
  by_language: Groups;
  by_difficulty: Groups;
  /** These two are there when a class or several models were graded. */
  by_respondent?: Record<string, Summary & Partial<MarkTotal>>;
  by_question?: Groups;
  /** These three are there for a class. `marks` is not stored: it derives from the records. */
  item_analysis?: ItemAnalysis;
  review?: ReviewEntry[];
  marks?: ClassMarks;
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
  const summary = summarize(records, run.repeats, blanksBy(() => 'all')?.get('all'));
  const by = (keyOf: KeyOf, blanks: Map<string, Blanks> | undefined = blanksBy(keyOf)): Groups => {
    const groups = groupBy(records, keyOf);
    const names = [...new Set([...groups.keys(), ...(blanks?.keys() ?? [])])].sort();
    // A lone group is the whole set.
    if (names.length === 1) return Object.fromEntries(names.map((name) => [name, summary]));
    return Object.fromEntries(
      names.map((name) => [
        name,
        summarize(groups.get(name) ?? [], run.repeats, blanks?.get(name)),
      ]),
    );
  };
  const marks = marking && markClass(marking, records, absent);
  const areSeveral =
    marking || absent || records.some(({ respondent }) => respondent !== records[0]?.respondent);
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
        by(respondentOf, absent && absentByRespondent(absent, records)),
        marks,
      ),
      by_question: by(({ id }) => id),
    }),
    ...(marks &&
      marking.is_class && { item_analysis: analyseItems(marks), review: reviewOf(marks), marks }),
    confidence_bins: confidenceBins(records),
    risk_coverage: riskCoverage(records, summary.evaluated),
    audit,
    unstable: run.repeats > 1 ? unstableQuestions(records) : [],
    baseline,
    warnings,
    ...(columns && { columns }),
    ...(marking && { marking }),
    ...(key_proofs.length > 0 && { key_proofs }),
    ...(absent && { absent }),
    records,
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
  for (const { id, position, place, question, faults, notes } of records) {
    for (const fault of faults) {
      const key = `${position} ${fault.kind}`;
      const proof =
        fault.kind === 'duplicate_id' ? null : (proved.get(position) ?? notes.unpack().evidence);
      findings.set(key, { ...fault, id, place, question, evidence: proof });
    }
  }
  return [...findings.values()];
}
