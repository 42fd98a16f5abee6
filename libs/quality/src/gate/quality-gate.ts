import {
  type GateCheck,
  type GateMetrics,
  type GateRequest,
  GateRequestSchema,
  type GateResult,
  type GateThresholds,
  InputError,
  parseInput,
} from '@quaestio/contracts';

interface Rule {
  label: string;
  measure: (metrics: GateMetrics) => number | null | undefined;
}

const RULES: Record<keyof GateThresholds, Rule> = {
  min_tests: { label: 'Tests run', measure: testsRun },
  min_pass_rate: { label: 'Pass rate', measure: passRate },
  max_failed: { label: 'Failed tests', measure: (metrics) => notPassed(metrics).failed },
  max_errors: { label: 'Tests with errors', measure: (metrics) => notPassed(metrics).errors },
  max_skipped: { label: 'Skipped tests', measure: ({ skipped }) => skipped },
  max_flaky: { label: 'Flaky tests', measure: ({ flaky }) => flaky },
  max_duration_s: { label: 'Duration in seconds', measure: ({ duration_s }) => duration_s },
  min_coverage: { label: 'Coverage', measure: ({ coverage }) => coverage },
  min_accuracy: { label: 'Accuracy', measure: ({ accuracy }) => accuracy },
};

/** Passes or fails a test run's metrics, with each reason. Zero tests never passes. */
export function qualityGate(request: GateRequest): GateResult {
  const { metrics, thresholds } = parseInput(GateRequestSchema, request);
  requireConsistent(metrics);
  const allowed = (thresholds?.min_pass_rate ?? thresholds?.min_accuracy) == null ? 0 : undefined;
  return gateResult(
    checkThresholds(metrics, {
      ...thresholds,
      min_tests: Math.max(thresholds?.min_tests ?? 1, 1),
      max_failed: thresholds?.max_failed ?? allowed,
      max_errors: thresholds?.max_errors ?? allowed,
    }),
  );
}

/** One check for each threshold given, with no defaults. A metric that is missing fails. */
export function checkThresholds(metrics: GateMetrics, thresholds: GateThresholds): GateCheck[] {
  return (Object.keys(RULES) as (keyof GateThresholds)[]).flatMap((name) => {
    const limit = thresholds[name];
    return limit == null ? [] : check(name, RULES[name].measure(metrics) ?? null, limit);
  });
}

export function gateResult(checks: GateCheck[]): GateResult {
  const reasons = checks.filter(({ passed }) => !passed).map(({ reason }) => reason);
  const passed = reasons.length === 0;
  return { status: passed ? 'pass' : 'fail', passed, reasons, checks };
}

function check(name: keyof GateThresholds, actual: number | null, limit: number): GateCheck {
  const { label } = RULES[name];
  if (actual === null) {
    const reason = `${label}: not in the metrics, so ${name} cannot be met.`;
    return { name, passed: false, actual, limit, reason };
  }
  const isMinimum = name.startsWith('min_');
  const passed = isMinimum ? actual >= limit : actual <= limit;
  const relation = passed ? (isMinimum ? 'meets' : 'within') : isMinimum ? 'below' : 'above';
  const bound = `the ${isMinimum ? 'minimum' : 'maximum'} of ${limit}`;
  const reason = `${label}: ${shown(actual, limit)}, ${relation} ${bound}.`;
  return { name, passed, actual, limit, reason };
}

/** Rounds for reading, but never onto the limit. */
function shown(actual: number, limit: number): number {
  const rounded = Number(actual.toFixed(4));
  return rounded === limit ? actual : rounded;
}

function testsRun({ total, skipped }: GateMetrics): number {
  return total - (skipped ?? 0);
}

function passRate(metrics: GateMetrics): number | undefined {
  const { failed, errors } = notPassed(metrics);
  const run = testsRun(metrics);
  if (failed === undefined || errors === undefined) return undefined;
  return run === 0 ? 0 : (run - failed - errors) / run;
}

/** A test that ran and is not accounted for as passed counts as failed. */
function notPassed(metrics: GateMetrics): { failed?: number; errors?: number } {
  if (metrics.passed == null && metrics.failed == null) {
    return { errors: metrics.errors ?? undefined };
  }
  const errors = metrics.errors ?? 0;
  if (metrics.passed == null) return { failed: metrics.failed ?? 0, errors };
  return { failed: testsRun(metrics) - metrics.passed - errors, errors };
}

function requireConsistent({ total, passed, failed, errors, skipped }: GateMetrics): void {
  const counted = (passed ?? 0) + (failed ?? 0) + (errors ?? 0) + (skipped ?? 0);
  if (counted <= total) return;
  const remedy = `passed, failed, errors and skipped add up to ${counted}, more than the total of ${total}`;
  throw new InputError('metrics', remedy);
}
