import type { Evidence } from '@quaestio/contracts';
import type { Interval, Summary } from '@quaestio/verifier';
import { type Groups, isClassReport, type Report } from '../report/report.js';
import type { Change } from '../scoring/baseline.js';
import { groupBy } from '../scoring/groups.js';
import { keyAsRead, shownAnswer } from '../scoring/answer-texts.js';
import type { AnswerRecord } from '../scoring/record.js';
import { attemptName } from './attempt-name.js';
import { classSections } from './class/sections.js';
import { columnSection } from './column-section.js';
import { rescoringSections, samplingSection } from './model-sections.js';
import { excerpt, percent } from './plain-text.js';
import { listSection, type Section, tableSection } from './section.js';

export function headline({ dataset_version, run, summary }: Report): string {
  const shard = run.shard ? `, shard ${run.shard.index}/${run.shard.count}` : '';
  return `${excerpt(dataset_version)}${shard}: ${summary.correct} of ${summary.evaluated} correct (${percent(summary.accuracy)})`;
}

export function sectionsOf(report: Report, maxItems: number): Section[] {
  const list = <Item>(
    title: string,
    all: readonly Item[],
    describe: (item: Item) => [string, ...string[]],
  ) => listSection(title, all, maxItems, describe);
  const isShown = ({ outcome }: AnswerRecord) => outcome === 'incorrect' || outcome === 'undecided';
  const misses = isClassReport(report) ? [] : report.records.filter(isShown);
  return [
    ...(isClassReport(report)
      ? classSections(report, maxItems)
      : [
          { title: 'Metrics', table: metricsTable(report) },
          ...groupSection('Respondent', report.by_respondent),
          ...samplingSection(report),
          ...rescoringSections(report, maxItems),
          ...groupSection('Question', report.by_question),
        ]),
    ...groupSection('Category', report.by_category),
    ...groupSection('Language', report.by_language),
    ...groupSection('Difficulty', report.by_difficulty),
    ...list('Key audit', report.audit, ({ id, place, kind, message, question, evidence }) => [
      `${excerpt(id)} (${place}), ${kind.replaceAll('_', ' ')}: ${excerpt(message, 400)}`,
      excerpt(question),
      ...proofLines(evidence).map((line) => excerpt(line)),
    ]),
    ...list('Incorrect or undecided', misses, (record) => describeMiss(record, report.run.repeats)),
    ...list('Why questions have no answer', causesOf(report.records), ([cause, { length }]) => [
      `${length} × ${excerpt(cause, 400)}`,
    ]),
    ...list('Unstable questions', report.unstable, ({ id, correct, attempts, answers }) => [
      `${excerpt(id)}: ${correct} of ${attempts} correct (${excerpt(answers.map((answer) => answer || 'no answer').join('; '))})`,
    ]),
    ...list('Regressed since the baseline', report.baseline?.regressed ?? [], (change) => [
      describeChange(change),
    ]),
    ...columnSection(report.columns ?? [], maxItems),
    ...list('Warnings', [...report.warnings, ...absenceNotes(report)], (warning) => [
      excerpt(warning, 400),
    ]),
    ...list(report.gate.passed ? 'Gates passed' : 'Gates failed', report.gate.checks, (check) => [
      `${check.passed ? 'Pass' : 'FAIL'}. ${check.reason}`,
    ]),
  ];
}

function describeMiss(record: AnswerRecord, repeats: number): [string, string] {
  const [answer, key] = [shownAnswer(record), keyAsRead(record)].map((text) => excerpt(text, 60));
  return [
    `${excerpt(attemptName(record, repeats))}, ${record.outcome}: answered ${answer}; the key is ${key}`,
    excerpt(record.notes.grading?.reason ?? ''),
  ];
}

function absenceNotes({ summary, records, absent }: Report): string[] {
  const count = summary.total - records.length;
  return absent
    ? [`${count} responses were not given. Every figure counts them, but they are not listed.`]
    : [];
}

export function proofLines(evidence: Evidence | null): string[] {
  return evidence ? [...evidence.reading, ...evidence.steps, ...evidence.checks] : [];
}

function metricsTable({ summary, run }: Report): string[][] {
  const rate = (name: string, value: number | null, interval: Interval | null) =>
    value === null ? [] : [[name, percent(value), range(interval)]];
  const figure = (name: string, value: string | number | undefined) =>
    value ? [[name, String(value), '']] : [];
  const { latency_ms: latency, tokens } = summary;
  return [
    ['Metric', 'Value', '95% interval'],
    ...rate('Accuracy', summary.accuracy, summary.accuracy_interval),
    ...figure(
      'Standard error, by question',
      summary.standard_error ? percent(summary.standard_error) : 0,
    ),
    ...rate('Coverage', summary.coverage, summary.coverage_interval),
    ...rate(
      'Accuracy when answered',
      summary.accuracy_when_answered,
      summary.accuracy_when_answered_interval,
    ),
    ...rate('Verified precision', summary.verified_precision, summary.verified_precision_interval),
    ...figure('Calibration error', summary.calibration_error?.toFixed(3)),
    ...figure(
      'Questions',
      run.repeats > 1 && run.job === 'solve'
        ? `${summary.total / run.repeats} × ${run.repeats}`
        : 0,
    ),
    ...figure('Verified', summary.verified),
    ...figure('Correct', String(summary.correct)),
    ...figure('Incorrect', String(summary.incorrect)),
    ...figure('Undecided gradings', summary.undecided),
    ...figure('Unanswered', summary.unanswered),
    ...figure('Provider failures', summary.provider_failures),
    ...figure('Errors', summary.failed),
    ...figure('Without a key', summary.total - summary.evaluated),
    ...figure('Latency, median and p95', latency ? `${latency.p50} ms, ${latency.p95} ms` : 0),
    ...figure(
      'Tokens, in and out',
      tokens.input_tokens && `${tokens.input_tokens}, ${tokens.output_tokens}`,
    ),
  ];
}

/** A lone group would only repeat the metrics. */
function groupSection(name: string, groups: Groups = {}): Section[] {
  const all = Object.entries(groups);
  const header = [name, 'Correct', 'Accuracy', '95% interval', 'Coverage'];
  return all.length < 2 ? [] : [tableSection(`By ${name.toLowerCase()}`, header, all, groupRow)];
}

function groupRow([label, summary]: [string, Summary]): string[] {
  const { correct, evaluated, accuracy, accuracy_interval, coverage } = summary;
  return [
    excerpt(label, 50),
    `${correct}/${evaluated}`,
    percent(accuracy),
    range(accuracy_interval),
    percent(coverage),
  ];
}

function range(interval: Interval | null): string {
  return interval ? interval.map(percent).join(' to ') : '–';
}

/** One line for each reason, in the words of its first question. The audit has those of faulty questions. */
function causesOf(records: readonly AnswerRecord[]): [string, AnswerRecord[]][] {
  const withheld = records.filter(
    ({ review_reason, faults }) => review_reason !== null && faults.length === 0,
  );
  return [...groupBy(withheld, ({ review_reason }) => review_reason)].map(([reason, group]) => [
    `${reason?.replaceAll('_', ' ')}, as in ${group[0].id}: ${group[0].notes.warnings.join(' ')}`,
    group,
  ]);
}

function describeChange({ id, respondent, question, before, after, outcome }: Change): string {
  const name = respondent === null ? id : `${respondent}, ${id}`;
  const change =
    before === 1 && after === 0
      ? `now ${outcome.replace('_', ' ')}`
      : `${percent(before)} to ${percent(after)}`;
  return `${excerpt(name)} (${change}): ${excerpt(question, 100)}`;
}

export function omittedNote(omitted: number): string {
  return `…and ${omitted} more, in the JSON report.`;
}
