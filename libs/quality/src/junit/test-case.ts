import type { TestStatus } from '@quaestio/contracts';

export interface Fault {
  type: string | undefined;
  message: string;
  details: string;
}

export interface TestCase {
  name: string;
  classname: string | undefined;
  suite: string | undefined;
  file: string | undefined;
  status: TestStatus;
  seconds: number;
  /** Attempts that failed before the one that decided the status. */
  earlierFailures: number;
  fault: Fault | undefined;
}

/** Failures that no test case shows: a suite's own, or those that only its header counts. */
export interface UnlistedFailure {
  testCase: TestCase & { status: 'failed' | 'error' };
  count: number;
  /** How many of them the header places among the test cases that seem to have passed. */
  amongPassed: number;
}

export function isFailing(status: TestStatus): status is 'failed' | 'error' {
  return status === 'failed' || status === 'error';
}

/** Suite, class and name, less the parts that a reporter repeats from one to the next. */
export function fullName({ suite, classname, name }: TestCase): string {
  const parts = [suite, classname, name].filter((part) => part !== undefined && part !== '');
  return [...new Set(parts)].join(' › ');
}

/** Folds repeated test cases into one each. The last attempt that ran decides. */
export function mergeReruns(cases: readonly TestCase[]): TestCase[] {
  const merged = new Map<string, TestCase>();
  for (const attempt of cases) {
    const identity = `${attempt.file ?? ''}\0${fullName(attempt)}`;
    const earlier = merged.get(identity);
    merged.set(identity, earlier ? followedBy(earlier, attempt) : attempt);
  }
  return [...merged.values()];
}

function followedBy(earlier: TestCase, later: TestCase): TestCase {
  const seconds = earlier.seconds + later.seconds;
  if (later.status === 'skipped') return { ...earlier, seconds };
  const earlierFailures =
    earlier.earlierFailures + Number(isFailing(earlier.status)) + later.earlierFailures;
  return { ...later, seconds, earlierFailures };
}
