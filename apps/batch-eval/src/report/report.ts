import type { Evidence, GateResult } from '@quaestio/contracts';
import {
  type Blanks,
  type ConfidenceBin,
  confidenceBins,
  riskCoverage,
  type RiskPoint,
  summarize,
  type Summary,
} from '@quaestio/verifier';
import { absentByQuestions, absentByRespondent, respondentOf } from '../scoring/absent.js';
import type { Fault } from '../scoring/audit.js';
import { compareWithBaseline, type Comparison } from '../scoring/baseline.js';
import { groupBy } from '../scoring/groups.js';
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
  /** These two are there when several respondents were graded. */
  by_respondent?: Groups;
  by_question?: Groups;
  confidence_bins: ConfidenceBin[];
  risk_coverage: RiskPoint[];
  audit: Finding[];
  unstable: UnstableQuestion[];
  baseline: Comparison | null;
}

export function buildReport(
  { dataset_version, run, warnings, absent, records }: Facts,
  gates: Gates,
): Report {
  const blanksBy = (keyOf: KeyOf) => absent && absentByQuestions(absent, records, keyOf);
  const by = (keyOf: KeyOf, blanks: Map<string, Blanks> | undefined = blanksBy(keyOf)): Groups => {
    const groups = groupBy(records, keyOf);
    const names = [...new Set([...groups.keys(), ...(blanks?.keys() ?? [])])].sort();
    return Object.fromEntries(
      names.map((name) => [
        name,
        summarize(groups.get(name) ?? [], run.repeats, blanks?.get(name)),
      ]),
    );
  };
  const isClass = absent || records.some(({ respondent }) => respondent !== records[0]?.respondent);
  const summary = summarize(records, run.repeats, blanksBy(() => 'all')?.get('all'));
  const audit = findingsOf(absent ? inOrder([...absent.questions, ...records]) : records);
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
    ...(isClass && {
      by_respondent: by(respondentOf, absent && absentByRespondent(absent, records)),
      by_question: by(({ id }) => id),
    }),
    confidence_bins: confidenceBins(records),
    risk_coverage: riskCoverage(records, summary.evaluated),
    audit,
    unstable: run.repeats > 1 ? unstableQuestions(records) : [],
    baseline,
    warnings,
    ...(absent && { absent }),
    records,
  };
}

/** Each question's faults once, however many times it was answered. */
function findingsOf(records: readonly AnswerRecord[]): Finding[] {
  const findings = new Map<string, Finding>();
  for (const { id, position, place, question, faults, notes } of records) {
    for (const fault of faults) {
      const proof = fault.kind === 'duplicate_id' ? null : notes.unpack().evidence;
      findings.set(`${position} ${fault.kind}`, { ...fault, id, place, question, evidence: proof });
    }
  }
  return [...findings.values()];
}
