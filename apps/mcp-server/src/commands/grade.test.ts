import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BINARY, quaestio } from '../testing/binary.js';

test.each([
  [['-1/2', '-0.5'], 0, /^equivalent: /],
  [['3/4', '6/8', '--question', 'Simplify 6/8'], 1, /^different: The value is right/],
  [['3/4', '0.75', '--form', 'fraction', '--json'], 1, /"fault": "form"/],
  [['5 cm', '5', '--strict'], 3, /^undecided: /],
  [['3/4', '0.75', '--form', 'tidy'], 2, /form/],
  [['3/4'], 2, /needs a key and an answer/],
])('grade %j exits with %i', async (args, expected, message) => {
  const { stdout, stderr, code } = await quaestio(['grade', ...args]);
  expect(stdout + stderr).toMatch(message);
  expect(code).toBe(expected);
});

test('each line of stdin gets its own line, and a bad one is named without shifting the rest', async () => {
  const input = [
    '\uFEFF{"id": "a", "expected_answer": 0.5, "proposed_answer": "So it is 1/2."}\r',
    '',
    '{"expected_answer": "3"',
    '{"id": 7, "proposed_answer": "3"}',
    '{"expected_answer": "100", "proposed_answer": {"answer": 101}, "tolerence": 0.1}',
  ].join('\n');
  const { stdout, stderr, code } = await quaestio(['grade'], { input });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 'a', verdict: 'equivalent', extracted_answer: '1/2' },
    { error: expect.stringContaining('line 3: JSON: is not valid') },
    { id: 7, error: 'line 4: expected_answer: is required' },
    { verdict: 'different', extracted_answer: '101' },
  ]);
  expect(stderr).toContain('"tolerence", first in line 5');
  expect(code).toBe(2);
});

test('a verdict comes before stdin ends, with the flags as defaults', async () => {
  const child = spawn(process.execPath, [BINARY, 'grade', '--form', 'fraction']);
  child.stdin.write('{"expected_answer": "3/4", "proposed_answer": "0.75"}\n');
  const [line] = await once(child.stdout, 'data');
  child.stdin.end();
  expect(JSON.parse(line)).toMatchObject({ verdict: 'different', fault: 'form' });
  expect(await once(child, 'close')).toEqual([0, null]);
});
