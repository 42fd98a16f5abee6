import {
  FlakinessReportSchema,
  FlakinessRequestSchema,
  GateRequestSchema,
  GateResultSchema,
  JunitRequestSchema,
  JunitSummarySchema,
} from '@quaestio/contracts';
import { defineTool, LOCAL_READ, type ToolGroup } from './tool.js';

const parseJunit = defineTool({
  name: 'parse_junit',
  title: 'Read a JUnit report',
  description:
    'Step 1 of judging a test run: counts the tests of one JUnit XML report, given as xml or path, and lists its failures. ' +
    'It gives no verdict: next call flakiness_report if you have two or more runs, then quality_gate with these counts.',
  annotations: LOCAL_READ,
  input: JunitRequestSchema,
  output: JunitSummarySchema,
  shed: [
    {
      detail: "each failure's details",
      from: (summary) => ({
        ...summary,
        failures: summary.failures.map((failure) => ({ ...failure, details: '' })),
      }),
    },
  ],
  run: (request, { quaestio }) => quaestio.quality.parseJunit(request),
});

const flakinessReport = defineTool({
  name: 'flakiness_report',
  title: 'Find flaky tests',
  description:
    'Step 2, after parse_junit, when you have two or more runs of the same tests: lists the tests that both passed and failed, ' +
    'apart from those always failing or missing from a run. Not for a single run. Next call quality_gate, with flaky_count as metrics.flaky.',
  annotations: LOCAL_READ,
  input: FlakinessRequestSchema,
  output: FlakinessReportSchema,
  run: (request, { quaestio, call }) => quaestio.quality.flakinessReport(request, call),
});

const qualityGate = defineTool({
  name: 'quality_gate',
  title: 'Pass or fail a test run',
  description:
    "Step 3, the verdict: holds parse_junit's counts against thresholds, and says pass or fail with each reason. " +
    'Zero tests does not pass. Not for XML: it parses nothing, so call parse_junit first.',
  annotations: LOCAL_READ,
  input: GateRequestSchema,
  output: GateResultSchema,
  run: (request, { quaestio }) => quaestio.quality.gate(request),
});

export const QUALITY: ToolGroup = {
  name: 'quality',
  tools: [parseJunit, flakinessReport, qualityGate],
  features: () => ['junit_parsing', 'flakiness_detection', 'quality_gates'],
};
