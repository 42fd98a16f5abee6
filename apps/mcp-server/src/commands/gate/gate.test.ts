import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quaestio } from '../../testing/binary.js';

const cwd = mkdtempSync(join(tmpdir(), 'quaestio-gate-'));
const gate = (line) => quaestio(['gate', ...line.split(' ')], { cwd });
const passes = (name) => `<testcase name="${name}" time="1.5"/>`;
const fails = (name) => `<testcase name="${name}"><failure message="timed out"/></testcase>`;

beforeAll(() => {
  for (const folder of ['today', 'empty']) mkdirSync(join(cwd, folder));
  const reports = {
    'today/a.xml': passes('login'),
    'today/b.xml': passes('logout'),
    'yesterday.xml': fails('login') + passes('logout'),
    'rerun.xml': fails('login') + passes('login'),
  };
  for (const [name, cases] of Object.entries(reports)) {
    writeFileSync(join(cwd, name), `<testsuite>${cases}</testsuite>`);
  }
  writeFileSync(join(cwd, 'cut.xml'), `<testsuite>${passes('login')}`);
});
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

test("a folder's reports are one run, and a report named twice counts once", async () => {
  const { stdout, code } = await gate('today today/a.xml --json');
  expect(JSON.parse(stdout)).toMatchObject({ passed: true, summary: { total: 2, duration_s: 3 } });
  expect(code).toBe(0);
});

test('a failure in any report fails the gate, and is named', async () => {
  const { stdout, code } = await gate('yesterday.xml today');
  expect(stdout).toMatch(/FAIL {2}Failed tests: 1, above[^]*login: timed out/);
  expect(code).toBe(1);
});

test('a green run fails on a test that its history shows to be flaky', async () => {
  const { stdout, code } = await gate('today --history yesterday.xml --max-flaky 0');
  expect(stdout).toMatch(/FAIL {2}Flaky tests: 1, above[^]*login: failed, passed/);
  expect(code).toBe(1);
});

test.each([
  ['today --history yesterday.xml --max-flaky 1', 0],
  ['yesterday.xml --min-pass-rate 0.5', 0],
  ['today --min-tests 3', 1],
  ['today --max-duration-s 2.9', 1],
  ['rerun.xml --merge-reruns', 0],
  ['rerun.xml --merge-reruns --max-flaky 0', 1],
])('gate %s exits %d', async (line, code) => {
  expect((await gate(line)).code).toBe(code);
});

test.each([
  ['today empty', /empty: holds no \.xml report/],
  ['today --history gone.xml', /gone\.xml: does not exist/],
  ['cut.xml', /cut\.xml: .*testsuite/],
  ['today --max-flaky=', /--max-flaky: must be a number/],
  ['today --min-pass-rate 95', /--min-pass-rate: must be from 0 to 1/],
])('gate %s is refused', async (line, cause) => {
  const { stderr, code } = await gate(line);
  expect([stderr, code]).toEqual([expect.stringMatching(cause), 2]);
});
