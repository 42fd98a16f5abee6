import { readFileSync } from 'node:fs';
import { qualityGate } from '../gate/quality-gate.js';
import { parseJunit } from './parse-junit.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.xml`, import.meta.url));
const suite = (cases) => `<testsuite name="s">${cases}</testsuite>`;

describe('reports captured from real runs', () => {
  test.each([
    ['jest', { total: 3, passed: 1, failed: 1, errors: 0, skipped: 1, flaky: 0, warnings: [] }],
    ['pytest', { total: 7, passed: 3, failed: 1, errors: 1, skipped: 2, flaky: 0, warnings: [] }],
    ['ctest', { total: 4, passed: 1, failed: 1, errors: 0, skipped: 2, flaky: 0, warnings: [] }],
    ['surefire', { total: 5, passed: 2, failed: 1, errors: 1, skipped: 1, flaky: 1 }],
  ])('%s', (name, counts) => {
    expect(parseJunit(fixture(name))).toMatchObject(counts);
  });

  test('Surefire counts reruns in its header, which is a warning', () => {
    expect(parseJunit(fixture('surefire')).warnings).toContain(
      'The header of <testsuite name="shop.CartTest"> says tests=8, but its test cases give 5.',
    );
  });

  test.each([
    ['surefire', 'no database'],
    ['jest', 'Error: expect(received).toBe(expected) // Object.is equality'],
    ['ctest', 'expected 3, got 4'],
  ])('a failure from %s has a message', (name, message) => {
    expect(parseJunit(fixture(name)).failures[0].message).toBe(message);
  });

  test.each(['utf16le', 'latin1'])('saved as %s, it reads the same', (encoding) => {
    const saved = Buffer.from(fixture('pytest').toString(), encoding);
    expect(parseJunit(saved)).toEqual(parseJunit(fixture('pytest')));
  });
});

test('an error outranks a failure, which outranks a skip', () => {
  const report = parseJunit(
    suite(`<testcase name="a"><error message="e"/><failure message="f"/></testcase>
      <testcase name="b"><failure>why</failure><skipped/></testcase>`),
  );
  expect(report.failures).toMatchObject([
    { name: 'a', status: 'error', message: 'e' },
    { name: 'b', status: 'failed', message: 'why' },
  ]);
});

test('repeated test cases merge as reruns only on request', () => {
  const xml = suite(`<testcase classname="c" name="a"><failure/></testcase>
    <testcase classname="c" name="a"/><testcase classname="d" name="a"/>`);
  expect(parseJunit(xml)).toMatchObject({ total: 3, failed: 1, flaky: 0 });
  expect(parseJunit(xml, { mergeReruns: true })).toMatchObject({ total: 2, failed: 0, flaky: 1 });
});

test.each([
  ['2,503.1', 2503.1],
  ['0,25', 0.25],
  ['1.234,5', 1234.5],
  ['1.5e-3', 0.0015],
  ['NaN', 0],
])('reads the time %s', (time, seconds) => {
  expect(parseJunit(suite(`<testcase name="a" time="${time}"/>`)).duration_s).toBe(seconds);
});

test('takes the time of the suites when the test cases have none', () => {
  const xml = '<testsuites><testsuite time="2"><testcase name="a"/></testsuite></testsuites>';
  expect(parseJunit(xml).duration_s).toBe(2);
});

test('expands no custom entity', () => {
  const report = parseJunit(
    `<!DOCTYPE testsuite [<!ENTITY big "expanded">]>${suite('<testcase name="&big; &amp; é"><failure/></testcase>')}`,
  );
  expect(report.failures[0].name).toBe('&big; & é');
  expect(report.warnings).toEqual([expect.stringContaining('not expanded')]);
});

test('drops terminal colours and control characters', () => {
  const xml = suite(
    '<testcase name="a"><failure message="&#27;[31mred&#x1B;[0m&#0;">\x1b[1mbold\0</failure></testcase>',
  );
  expect(parseJunit(xml).failures[0]).toMatchObject({ message: 'red', details: 'bold' });
});

const PASSES = '<testcase name="a"/><testcase name="b"/>';

test.each([
  [`<testsuite tests="2" failures="1">${PASSES}</testsuite>`, { total: 2, passed: 1, failed: 1 }],
  [`<testsuite tests="5" failures="3">${PASSES}</testsuite>`, { total: 5, passed: 2, failed: 3 }],
  [
    `<testsuites errors="1">${suite(PASSES)}<testsuite errors="1"/></testsuites>`,
    { total: 3, errors: 1 },
  ],
  [`<testsuites failures="1">${suite(PASSES)}</testsuites>`, { total: 3, failed: 1 }],
  [`<testsuites>${suite(PASSES)}<failure/></testsuites>`, { total: 3, failed: 1 }],
  [
    `<testsuite errors="1"><error>setup broke</error>${PASSES}</testsuite>`,
    { total: 3, errors: 1, failures: [{ message: 'setup broke' }] },
  ],
])('a failure that no test case shows fails the gate: %s', (xml, counts) => {
  const metrics = parseJunit(xml);
  expect(metrics).toMatchObject(counts);
  expect(qualityGate({ metrics }).passed).toBe(false);
});

test.each([
  '<testsuite failures="1"><testcase name="a"><flakyFailure/></testcase></testsuite>',
  '<testsuite failures="1"><testcase name="a"><failure/></testcase><testcase name="a"/></testsuite>',
  suite(
    `${PASSES}<testcase name="c" status="notrun" result="suppressed"><skipped message="Later"/></testcase>`,
  ),
])('a rerun that passed, or a skip by choice, does not: %s', (xml) => {
  expect(qualityGate({ metrics: parseJunit(xml, { mergeReruns: true }) }).passed).toBe(true);
});

test('what CTest could not start is an error, as it is to CTest', () => {
  const { failures, skipped, warnings } = parseJunit(fixture('ctest-not-run'));
  expect(failures.map(({ name }) => name)).toEqual([
    'unbuilt',
    'no_data',
    'database',
    'orders',
    'debug_only',
    'nowhere',
  ]);
  expect(failures[0]).toMatchObject({
    status: 'error',
    details: 'Unable to find executable: ./cart_tests',
  });
  expect({ skipped, warnings }).toEqual({ skipped: 3, warnings: [] });
});

test.each([
  ['', /is empty/],
  ['{"tests": 3}', /is not XML/],
  ['<testsuite><testcase name="a"/>', /cut short/],
  ['<testsuite>\n<testcase name=a/></testsuite>', /line 2/],
  ['<coverage/>', /root is <coverage>/],
])('refuses %j', (xml, cause) => {
  expect(() => parseJunit(xml)).toThrow(cause);
});
