export { flakinessReport, type TestRun } from './flakiness/flakiness-report.js';
export { checkThresholds, gateResult, qualityGate } from './gate/quality-gate.js';
export { type JunitOptions, parseJunit, readJunitRun } from './junit/parse-junit.js';
