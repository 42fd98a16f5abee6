import { escapeMarkup } from '@quaestio/contracts/internal';
import type { Report } from '../report/report.js';
import { attemptRuns, groupBy } from '../scoring/groups.js';
import { keyAsRead, shownAnswer } from '../scoring/answer-texts.js';
import type { AnswerRecord } from '../scoring/record.js';
import { excerpt } from './plain-text.js';
import { proofLines } from './sections.js';

type Attempts = [AnswerRecord, ...AnswerRecord[]];

const ELEMENTS = {
  correct: undefined,
  incorrect: 'failure',
  undecided: 'failure',
  unanswered: 'failure',
  provider_failure: 'error',
  error: 'error',
  no_key: 'skipped',
} as const;

/** One test case a question, whatever its repeats, in one suite a respondent. */
export function* junitReport({ dataset_version, records }: Report): Generator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes({ name: dataset_version, ...countsOf(records) })}>\n`;
  for (const [respondent, own] of groupBy(records, (record) => record.respondent)) {
    const suite = respondent ?? dataset_version;
    yield `  <testsuite${attributes({ name: suite, ...countsOf(own) })}>\n`;
    for (const attempts of attemptRuns(own)) yield testCase(suite, attempts);
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}

/** The attempt that speaks for a question: a failure, else an error, else the first. */
function deciding(attempts: Attempts): AnswerRecord {
  const withElement = (element: string) =>
    attempts.find(({ outcome }) => ELEMENTS[outcome] === element);
  return withElement('failure') ?? withElement('error') ?? attempts[0];
}

function countsOf(records: readonly AnswerRecord[]) {
  const elements = Array.from(
    attemptRuns(records),
    (attempts) => ELEMENTS[deciding(attempts).outcome],
  );
  const count = (wanted: string) => elements.filter((element) => element === wanted).length;
  const counts = { failures: count('failure'), errors: count('error'), skipped: count('skipped') };
  return { tests: elements.length, ...counts, time: secondsOf(records) };
}

function secondsOf(records: readonly AnswerRecord[]): string {
  return (records.reduce((sum, { latency_ms }) => sum + (latency_ms ?? 0), 0) / 1000).toFixed(3);
}

function testCase(suite: string, attempts: Attempts): string {
  const record = deciding(attempts);
  const isRepeatedId = record.faults.some(({ kind }) => kind === 'duplicate_id');
  const name = isRepeatedId ? `${record.id} (${record.place})` : record.id;
  const opening = `    <testcase${attributes({ classname: `${suite}.${record.category}`, name, time: secondsOf(attempts) })}`;
  const element = ELEMENTS[record.outcome];
  if (element === undefined) return `${opening}/>\n`;

  const fault = record.faults.findLast(({ kind }) => kind !== 'duplicate_id');
  const result = attributes({
    type: fault?.kind ?? record.outcome,
    message: excerpt(fault?.message ?? messageOf(record), 400),
  });
  return `${opening}>\n      <${element}${result}>${escapeMarkup(detailsOf(record, attempts))}</${element}>\n    </testcase>\n`;
}

function messageOf(record: AnswerRecord): string {
  if (record.outcome === 'no_key') return 'It has no key.';
  if (record.answer === null) return `No answer. ${record.notes.warnings.join(' ')}`;
  return `Expected ${keyAsRead(record)}, got ${shownAnswer(record)}.`;
}

function detailsOf(record: AnswerRecord, attempts: Attempts): string {
  const correct = attempts.filter((attempt) => attempt.correct).length;
  const repeats =
    attempts.length > 1 ? `${correct} of ${attempts.length} repeats were correct.` : '';
  const { grading, evidence, warnings } = record.notes;
  const lines = [record.question, repeats, grading?.reason, ...proofLines(evidence), ...warnings];
  return lines.filter(Boolean).join('\n');
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeMarkup(String(value))}"`)
    .join('');
}
