import { InputError, type JunitSummary, LIMITS, type TestFailure } from '@quaestio/contracts';
import { decodeText } from '@quaestio/contracts/internal';
import type { TestRun } from '../flakiness/flakiness-report.js';
import { ReportReader } from './report-reader.js';
import { scanXml } from './scan-xml.js';
import { fullName, isFailing, mergeReruns, type TestCase } from './test-case.js';

export interface JunitOptions {
  /** Read repeated test cases as reruns of one test. */
  mergeReruns?: boolean;
}

const COUNTERS = {
  passed: 'passed',
  failed: 'failed',
  error: 'errors',
  skipped: 'skipped',
} as const;
const SHOWN_WARNINGS = 20;

/** Counts a JUnit report's test cases and lists its failures. It gives no verdict. */
export function parseJunit(report: string | Uint8Array, options: JunitOptions = {}): JunitSummary {
  const counts = { total: 0, passed: 0, failed: 0, errors: 0, skipped: 0, flaky: 0 };
  const failures: TestFailure[] = [];
  let seconds = 0;
  const { warnings, claimedSeconds, unlisted } = readCases(report, options, (testCase) => {
    const { status } = testCase;
    counts.total += 1;
    counts[COUNTERS[status]] += 1;
    if (status === 'passed' && testCase.earlierFailures > 0) counts.flaky += 1;
    if (isFailing(status)) failures.push(toFailure(testCase, status));
    seconds += testCase.seconds;
  });
  if (counts.total === 0) warnings.push('The report holds no test cases.');
  for (const { testCase, count, amongPassed } of unlisted) {
    const moved = Math.min(amongPassed, counts.passed - counts.flaky);
    counts.total += count - moved;
    counts.passed -= moved;
    counts[COUNTERS[testCase.status]] += count;
    failures.push(toFailure(testCase, testCase.status));
  }
  const duration_s = Number((seconds || claimedSeconds).toFixed(6));
  return { ...counts, duration_s, failures, warnings };
}

/** Every test's result in a JUnit report, as one run for `flakinessReport`. */
export function readJunitRun(report: string | Uint8Array, options: JunitOptions = {}): TestRun {
  const run: TestRun[number][] = [];
  readCases(report, options, (testCase) => {
    const { status, earlierFailures } = testCase;
    run.push({ name: fullName(testCase), status, earlierFailures });
  });
  return run;
}

function readCases(
  report: string | Uint8Array,
  options: JunitOptions,
  onCase: (testCase: TestCase) => void,
) {
  const attempts: TestCase[] = [];
  const reader = new ReportReader(options.mergeReruns ? (one) => attempts.push(one) : onCase);
  const { hasCustomEntities } = scanXml(xmlOf(report), reader);
  reader.requireJunit();
  mergeReruns(attempts).forEach(onCase);

  const warnings = reader.warnings.slice(0, SHOWN_WARNINGS);
  const unshown = reader.warnings.length - warnings.length;
  if (unshown > 0) warnings.push(`There are ${unshown} more warnings like these.`);
  if (hasCustomEntities) warnings.push('Custom entities were left as written, not expanded.');
  return { warnings, claimedSeconds: reader.claimedSeconds, unlisted: reader.unlisted };
}

function xmlOf(report: string | Uint8Array): string {
  if (report.length > LIMITS.testReportBytes) {
    throw new InputError('xml', `is over the limit of ${LIMITS.testReportBytes / 2 ** 20} MiB`);
  }
  const text = (typeof report === 'string' ? report : decodeText(report)).trim();
  const xml = text.startsWith('```') ? text.replace(/^```\w*|```$/g, '').trim() : text;
  if (xml === '') throw new InputError('xml', 'is empty: the test run wrote no report');
  if (!xml.startsWith('<')) throw new InputError('xml', 'is not XML: it must start with "<"');
  return xml;
}

function toFailure(testCase: TestCase, status: TestFailure['status']): TestFailure {
  const { name, classname, suite, file, fault } = testCase;
  const details = fault?.details.trim() ?? '';
  return {
    name,
    classname: classname ?? null,
    suite: suite ?? null,
    file: file ?? null,
    status,
    type: fault?.type ?? null,
    message: fault?.message.trim() || (details.split('\n', 1)[0] ?? ''),
    details,
  };
}
