import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from '../testing/in-memory.js';

const report = (inner) =>
  `<testsuite><testcase name="adds"/><testcase name="saves">${inner}</testcase></testsuite>`;
const folder = mkdtempSync(join(tmpdir(), 'quaestio-quality-'));
const path = join(folder, 'junit.xml');
beforeAll(() => writeFileSync(path, report('')));
afterAll(() => rmSync(folder, { recursive: true }));

test('each tool feeds the next', async () => {
  const { result } = await connect({ environment: { QUAESTIO_ALLOWED_DIRS: folder } });
  const metrics = await result('parse_junit', { path });
  expect(await result('quality_gate', { metrics })).toMatchObject({ status: 'pass' });

  const runs = [{ xml: report('<failure/>') }, { path }];
  const { flaky_count: flaky } = await result('flakiness_report', { runs });
  const thresholds = JSON.stringify({ max_flaky: 0 });
  expect(
    await result('quality_gate', { metrics: { ...metrics, flaky }, thresholds }),
  ).toMatchObject({
    status: 'fail',
    reasons: ['Flaky tests: 1, above the maximum of 0.'],
  });
});

test.each([
  ['parse_junit', { path }, /QUAESTIO_ALLOWED_DIRS/],
  ['parse_junit', {}, /xml: is required \(or path\)/],
  ['flakiness_report', { runs: [{ xml: report('') }] }, /two or more runs/],
  ['flakiness_report', { runs: [{ xml: report('') }, { xml: '<a' }] }, /runs\.1\.xml: is not well/],
  ['quality_gate', { metrics: { total: 1 }, thresholds: { max_fails: 1 } }, /not a threshold/],
])('%s names the cause of bad call %#', async (tool, args, cause) => {
  const { result } = await connect();
  await expect(result(tool, args)).rejects.toThrow(cause);
});
