import type { FlakinessReport, GateResult, JunitSummary } from '@quaestio/contracts';

const LISTED_TESTS = 20;
const LINE_CHARS = 200;

export function formatVerdict(
  gate: GateResult,
  { failures }: JunitSummary,
  flakiness: FlakinessReport | null,
): string {
  const failed = failures.map(({ classname, name, message }) =>
    [classname, name, message].filter(Boolean).join(': '),
  );
  const flaky = (flakiness?.flaky ?? []).map(
    ({ name, history }) => `${name}: ${history.join(', ')}`,
  );
  return [
    `The gate ${gate.passed ? 'passed' : 'failed'}.`,
    ...gate.checks.map(({ passed, reason }) => `  ${passed ? 'ok  ' : 'FAIL'}  ${reason}`),
    ...section('Failed', failed),
    ...section('Flaky', flaky),
  ].join('\n');
}

function section(title: string, tests: readonly string[]): string[] {
  if (tests.length === 0) return [];
  const lines = tests
    .slice(0, LISTED_TESTS)
    .map((test) => `  ${test.slice(0, LINE_CHARS).replace(/\s+/g, ' ')}`);
  const more = tests.length - lines.length;
  return ['', title, ...lines, ...(more > 0 ? [`  and ${more} more; --json lists all`] : [])];
}
