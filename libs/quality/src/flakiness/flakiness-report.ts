import { type FlakinessReport, InputError, type TestStatus } from '@quaestio/contracts';
import { isFailing } from '../junit/test-case.js';

interface TestResult {
  name: string;
  status: TestStatus;
  /** Attempts that failed in the same run, before the one that decided. */
  earlierFailures?: number;
}

export type TestRun = readonly TestResult[];

type History = (TestResult | undefined)[];
type FlakyTest = FlakinessReport['flaky'][number];

const SEVERITY: Record<TestStatus, number> = { skipped: 0, passed: 1, failed: 2, error: 3 };

/** Finds the tests that both passed and failed across runs, given oldest first. */
export function flakinessReport(runs: readonly TestRun[]): FlakinessReport {
  if (runs.length < 2) {
    const remedy = 'needs two or more runs of the same tests: one run cannot show flakiness';
    throw new InputError('runs', remedy);
  }
  const { histories, warnings } = collectHistories(runs);
  const flaky: FlakyTest[] = [];
  const always_failing: FlakinessReport['always_failing'] = [];
  const missing: FlakinessReport['missing'] = [];
  for (const [name, history] of histories) {
    const test = measure(name, history);
    if (test.failures > 0 && test.passes > 0) flaky.push(test);
    else if (test.failures > 0) always_failing.push({ name, failures: test.failures });
    const missing_from_runs = history.flatMap((result, run) => (result ? [] : run));
    if (missing_from_runs.length > 0) missing.push({ name, missing_from_runs });
  }
  flaky.sort((a, b) => b.flips - a.flips || b.failure_rate - a.failure_rate);
  const counts = { runs: runs.length, tests: histories.size, flaky_count: flaky.length };
  return { ...counts, flaky, always_failing, missing, warnings };
}

function collectHistories(runs: readonly TestRun[]) {
  const histories = new Map<string, History>();
  const repeated = new Set<string>();
  const warnings: string[] = [];
  runs.forEach((run, index) => {
    if (run.length === 0) warnings.push(`Run ${index} holds no tests.`);
    for (const result of run) {
      const history: History = histories.get(result.name) ?? runs.map(() => undefined);
      histories.set(result.name, history);
      const namesake = history[index];
      if (namesake) repeated.add(result.name);
      if (!namesake || SEVERITY[result.status] > SEVERITY[namesake.status]) history[index] = result;
    }
  });
  const [example] = repeated;
  if (example !== undefined) {
    warnings.push(
      `Tests that share a name within a run count as one, by their worst result (${repeated.size}, such as "${example}"). If they are reruns, set merge_reruns.`,
    );
  }
  return { histories, warnings };
}

function measure(name: string, history: History): FlakyTest {
  const failed = history.flatMap(attemptsOf);
  const failures = failed.filter(Boolean).length;
  return {
    name,
    passes: failed.length - failures,
    failures,
    failure_rate: failures / Math.max(failed.length, 1),
    flips: failed.filter((outcome, index) => index > 0 && outcome !== failed[index - 1]).length,
    history: history.map(historyWord),
  };
}

/** For each attempt in a run, whether it failed. */
function attemptsOf(result: TestResult | undefined): boolean[] {
  if (!result || result.status === 'skipped') return [];
  return [...Array<boolean>(result.earlierFailures ?? 0).fill(true), isFailing(result.status)];
}

function historyWord(result: TestResult | undefined): FlakyTest['history'][number] {
  if (!result) return 'missing';
  return result.status === 'passed' && result.earlierFailures ? 'flaky' : result.status;
}
