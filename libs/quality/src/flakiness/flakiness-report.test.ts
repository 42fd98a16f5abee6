import { readJunitRun } from '../junit/parse-junit.js';
import { flakinessReport } from './flakiness-report.js';

const run = (results) => Object.entries(results).map(([name, status]) => ({ name, status }));

test('sets flaky tests apart from those always failing or missing', () => {
  const report = flakinessReport([
    run({ steady: 'passed', shaky: 'passed', broken: 'failed', gone: 'passed' }),
    run({ steady: 'skipped', shaky: 'error', broken: 'error' }),
    run({ steady: 'passed', shaky: 'passed', broken: 'failed', gone: 'passed' }),
  ]);
  expect(report).toEqual({
    runs: 3,
    tests: 4,
    flaky_count: 1,
    flaky: [
      {
        name: 'shaky',
        passes: 2,
        failures: 1,
        failure_rate: 1 / 3,
        flips: 2,
        history: ['passed', 'error', 'passed'],
      },
    ],
    always_failing: [{ name: 'broken', failures: 3 }],
    missing: [{ name: 'gone', missing_from_runs: [1] }],
    warnings: [],
  });
});

test('a test that passed on a rerun is flaky', () => {
  const xml = (inner) =>
    `<testsuite name="s"><testcase classname="s" name="a">${inner}</testcase></testsuite>`;
  const { flaky } = flakinessReport([readJunitRun(xml('')), readJunitRun(xml('<flakyFailure/>'))]);
  expect(flaky).toMatchObject([{ name: 's › a', flips: 2, history: ['passed', 'flaky'] }]);
});

test('namesakes that always differ are not called flaky', () => {
  const namesakes = [...run({ a: 'passed' }), ...run({ a: 'failed' })];
  const report = flakinessReport([namesakes, namesakes.toReversed()]);
  expect(report.flaky).toEqual([]);
  expect(report.warnings).toEqual([expect.stringContaining('merge_reruns')]);
});

test('one run is an error', () => {
  expect(() => flakinessReport([run({ a: 'passed' })])).toThrow(/two or more runs/);
});
