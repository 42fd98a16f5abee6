import * as v from 'valibot';
import { Count, described, Lines, Proportion } from './fields.js';
import { LIMITS } from './limits.js';

export const TestStatusSchema = v.picklist(['passed', 'failed', 'error', 'skipped']);
export type TestStatus = v.InferOutput<typeof TestStatusSchema>;

const ReportSourceSchema = v.object({
  xml: described(v.nullish(v.string()), 'The text of a JUnit XML report.'),
  path: described(v.nullish(v.string()), 'A local report file, in place of xml.'),
});
export type ReportSource = v.InferOutput<typeof ReportSourceSchema>;

const MergeReruns = described(
  v.nullish(v.boolean()),
  'Read repeated test cases as reruns of one test, whose last attempt decides. Default false.',
);

export const JunitRequestSchema = v.object({
  ...ReportSourceSchema.entries,
  merge_reruns: MergeReruns,
});
export type JunitRequest = v.InferOutput<typeof JunitRequestSchema>;

const TestFailureSchema = v.object({
  name: v.string(),
  classname: v.nullable(v.string()),
  suite: v.nullable(v.string()),
  file: v.nullable(v.string()),
  status: v.picklist(['failed', 'error']),
  type: v.nullable(v.string()),
  message: v.string(),
  details: v.string(),
});
export type TestFailure = v.InferOutput<typeof TestFailureSchema>;

export const JunitSummarySchema = v.object({
  total: Count,
  passed: Count,
  failed: Count,
  errors: Count,
  skipped: Count,
  flaky: Count,
  duration_s: v.number(),
  failures: v.array(TestFailureSchema),
  warnings: Lines,
});
export type JunitSummary = v.InferOutput<typeof JunitSummarySchema>;

export const FlakinessRequestSchema = v.object({
  runs: described(
    v.pipe(
      v.array(
        v.object({
          ...ReportSourceSchema.entries,
          tests: described(
            v.nullish(v.array(v.object({ name: v.string(), status: TestStatusSchema }))),
            "Every test's result, when there is no JUnit report.",
          ),
        }),
      ),
      v.minLength(2, 'needs two or more runs of the same tests: one run cannot show flakiness'),
      v.maxLength(LIMITS.testRuns, `must have at most ${LIMITS.testRuns} items`),
    ),
    'Runs of the same tests, oldest first. Each has xml, path or tests.',
  ),
  merge_reruns: MergeReruns,
});
export type FlakinessRequest = v.InferOutput<typeof FlakinessRequestSchema>;

export const FlakinessReportSchema = v.object({
  runs: Count,
  tests: Count,
  flaky_count: Count,
  flaky: v.array(
    v.object({
      name: v.string(),
      passes: Count,
      failures: Count,
      failure_rate: Proportion,
      flips: Count,
      history: v.array(v.picklist([...TestStatusSchema.options, 'flaky', 'missing'])),
    }),
  ),
  always_failing: v.array(v.object({ name: v.string(), failures: Count })),
  missing: v.array(v.object({ name: v.string(), missing_from_runs: v.array(Count) })),
  warnings: Lines,
});
export type FlakinessReport = v.InferOutput<typeof FlakinessReportSchema>;

const RATE_REMEDY = 'must be from 0 to 1: write 95% as 0.95';
const Rate = v.nullish(v.pipe(v.number(), v.minValue(0, RATE_REMEDY), v.maxValue(1, RATE_REMEDY)));
const Seconds = v.nullish(v.pipe(v.number(), v.minValue(0)));
const Tests = v.nullish(Count);

const GateMetricsSchema = v.object({
  total: Count,
  passed: Tests,
  failed: Tests,
  errors: Tests,
  skipped: Tests,
  flaky: Tests,
  duration_s: Seconds,
  coverage: Rate,
  accuracy: Rate,
});
export type GateMetrics = v.InferOutput<typeof GateMetricsSchema>;

const THRESHOLDS = {
  min_tests: Tests,
  min_pass_rate: Rate,
  max_failed: Tests,
  max_errors: Tests,
  max_skipped: Tests,
  max_flaky: Tests,
  max_duration_s: Seconds,
  min_coverage: Rate,
  min_accuracy: Rate,
};

// Strict, because a misspelt threshold that was ignored would let a build through.
const GateThresholdsSchema = v.strictObject(
  THRESHOLDS,
  `is not a threshold: use ${Object.keys(THRESHOLDS).join(', ')}`,
);
export type GateThresholds = v.InferOutput<typeof GateThresholdsSchema>;

export const GateRequestSchema = v.object({
  metrics: described(GateMetricsSchema, "parse_junit's counts as they are. Rates go from 0 to 1."),
  thresholds: described(
    v.nullish(GateThresholdsSchema),
    'Without min_pass_rate or min_accuracy, max_failed and max_errors default to 0.',
  ),
});
export type GateRequest = v.InferOutput<typeof GateRequestSchema>;

const GateCheckSchema = v.object({
  name: v.string(),
  passed: v.boolean(),
  actual: v.nullable(v.number()),
  limit: v.number(),
  reason: v.string(),
});
export type GateCheck = v.InferOutput<typeof GateCheckSchema>;

export const GateResultSchema = v.object({
  status: v.picklist(['pass', 'fail']),
  passed: v.boolean(),
  reasons: Lines,
  checks: v.array(GateCheckSchema),
});
export type GateResult = v.InferOutput<typeof GateResultSchema>;
