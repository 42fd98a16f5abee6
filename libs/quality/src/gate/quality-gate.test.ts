import { qualityGate } from './quality-gate.js';

const METRICS = { total: 21, passed: 19, failed: 1, errors: 0, skipped: 1, flaky: 2 };

test('by default no test may fail', () => {
  expect(qualityGate({ metrics: METRICS })).toMatchObject({
    status: 'fail',
    reasons: ['Failed tests: 1, above the maximum of 0.'],
  });
  expect(qualityGate({ metrics: { total: 3, passed: 3 } }).status).toBe('pass');
});

test('a pass rate counts the tests that ran, and its limit is inclusive', () => {
  expect(qualityGate({ metrics: METRICS, thresholds: { min_pass_rate: 0.95 } }).passed).toBe(true);
});

test('gives every reason', () => {
  const thresholds = { min_pass_rate: 0.99, max_flaky: 1, min_coverage: 0.8 };
  expect(qualityGate({ metrics: METRICS, thresholds }).reasons).toEqual([
    'Pass rate: 0.95, below the minimum of 0.99.',
    'Flaky tests: 2, above the maximum of 1.',
    'Coverage: not in the metrics, so min_coverage cannot be met.',
  ]);
});

test.each([
  ['no tests', { total: 0, passed: 0, failed: 0 }],
  ['only skipped tests', { total: 4, passed: 0, skipped: 4 }],
  ['tests that are not accounted for', { total: 4, passed: 2, failed: 0 }],
  ['a total alone', { total: 4 }],
])('%s does not pass', (_name, metrics) => {
  expect(qualityGate({ metrics, thresholds: { min_tests: 0 } }).passed).toBe(false);
});

test.each([
  [{ metrics: METRICS, thresholds: { max_flakes: 0 } }, /max_flakes: is not a threshold/],
  [{ metrics: METRICS, thresholds: { min_pass_rate: 95 } }, /write 95% as 0.95/],
  [{ metrics: { total: 1, passed: 2 } }, /more than the total/],
])('refuses %j', (request, cause) => {
  expect(() => qualityGate(request)).toThrow(cause);
});
