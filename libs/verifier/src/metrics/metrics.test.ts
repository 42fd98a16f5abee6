import { confidenceBins, riskCoverage } from './calibration.js';
import { outcomeOf } from './outcome.js';
import { signTest, wilsonInterval } from './statistics.js';
import { summarize } from './summarize.js';

function result(status, confidence, verdict, review_reason = null) {
  const correct = verdict === null ? null : verdict === 'equivalent';
  const answer = { status, confidence, correct, review_reason, grading: verdict && { verdict } };
  const usage = status === 'answered' ? { input_tokens: 10, output_tokens: 5 } : null;
  return { ...answer, outcome: outcomeOf(answer), latency_ms: confidence * 100, usage };
}

const RESULTS = [
  result('verified', 1, 'equivalent'),
  result('verified', 1, 'different'),
  result('answered', 0.6, 'equivalent'),
  result('answered', 0.6, 'equivalent'),
  result('answered', 0.4, 'undecided'),
  result('needs_review', 0, 'undecided', 'no_model'),
  result('needs_review', 0, 'undecided', 'provider_failure'),
  result('error', 0, 'undecided', 'internal_error'),
  result('answered', 0.6, null),
];

test('accuracy is over every keyed question, and the misses are counted apart', () => {
  expect(summarize(RESULTS)).toMatchObject({
    total: 9,
    evaluated: 8,
    correct: 3,
    incorrect: 1,
    undecided: 1,
    unanswered: 1,
    provider_failures: 1,
    failed: 1,
    accuracy: 3 / 8,
    coverage: 6 / 9,
    accuracy_when_answered: 3 / 5,
    verified_precision: 1 / 2,
    calibration_error: expect.closeTo((2 * 0.5 + 2 * 0.4 + 0.4) / 5),
    latency_ms: { p50: 60, max: 100 },
    tokens: { input_tokens: 40, output_tokens: 20 },
  });
});

test('with nothing to measure, a metric is null', () => {
  expect(summarize([])).toMatchObject({
    accuracy: null,
    accuracy_interval: null,
    calibration_error: null,
    latency_ms: null,
  });
});

test('repeats narrow no interval', () => {
  expect(summarize([...RESULTS, ...RESULTS], 2).accuracy_interval).toEqual(
    summarize(RESULTS).accuracy_interval,
  );
});

test('a bin holds its lower bound, and the last one holds 1', () => {
  expect(confidenceBins(RESULTS)).toMatchObject([
    { lower: 0, total: 3, evaluated: 0, accuracy: null },
    { lower: 0.2, total: 0 },
    { lower: 0.4, total: 1, overconfidence_gap: 0.4 },
    { lower: 0.6, total: 3, evaluated: 2, overconfidence_gap: -0.4 },
    { upper: 1, total: 2, accuracy: 0.5 },
  ]);
});

test('risk and coverage run from the most confident answers down', () => {
  expect(riskCoverage(RESULTS)).toEqual([
    { confidence: 1, coverage: 2 / 8, risk: 1 / 2 },
    { confidence: 0.6, coverage: 4 / 8, risk: 1 / 4 },
    { confidence: 0.4, coverage: 5 / 8, risk: 2 / 5 },
  ]);
});

test.each([
  [8, 10, 0.4902, 0.9433],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
])('the Wilson interval of %d in %d', (successes, trials, low, high) => {
  expect(wilsonInterval(successes, trials)).toEqual([
    expect.closeTo(low, 4),
    expect.closeTo(high, 4),
  ]);
});

test.each([
  [0, 3, 1],
  [5, 0, 1 / 32],
  [8, 2, 56 / 1024],
  [5001, 5000, 0.5],
])('the sign test of %d worse and %d better', (worse, better, chance) => {
  expect(signTest(worse, better)).toBeCloseTo(chance, 8);
});
