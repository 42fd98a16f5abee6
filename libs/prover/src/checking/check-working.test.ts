import { readFileSync } from 'node:fs';
import { checkWorking } from './check-working.js';

const WORKINGS = readFileSync(new URL('workings.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('#'));

test.each(WORKINGS)('%s', (row) => {
  const [, question, working, expected] = /^(?:\[(.*?)\] )?(.*) => (.*)$/.exec(row);
  const { lines } = checkWorking({ question, lines: working.split(' ⏎ ') });
  const statuses = lines.map(({ status }) => status[0]).join('');
  const mistake = lines.find(({ status }) => status === 'wrong')?.mistake ?? '';
  expect(`${statuses} ${mistake}`.trim()).toBe(expected);
});

test('a wrong line shows its counterexample, in the language of the pupil', () => {
  const { lines, first_error } = checkWorking({ lines: ['(a + b)^2', 'portanto = a^2 + b^2'] });
  expect(first_error).toBe(2);
  expect(lines[1].reason).toMatch(/a = -?\d.*b = -?\d/);
  expect(lines[1].reason).not.toMatch(/\bthe\b/);
});

test('a hint keeps the answer back', () => {
  const check = checkWorking({ question: 'Solve 3x + 4 = 55', lines: ['3x = 51'] });
  expect(check).toMatchObject({ verdict: 'correct', finished: false, hint: expect.any(String) });
  expect(check.hint).not.toContain('17');
});

test('right lines do not answer a question that was not read', () => {
  const check = checkWorking({ question: 'How tall is the tower?', lines: ['2x = 6', 'x = 3'] });
  expect(check).toMatchObject({ verdict: 'undecided', warnings: [expect.any(String)] });
});

test.each([
  [[' '], 'at least one line'],
  [Array(1000).fill('x = 1'), 'at most'],
])('a working past a limit is refused', (lines, cause) => {
  expect(() => checkWorking({ lines })).toThrow(cause);
});

test('lines with no words are explained in the language asked for', () => {
  const lines = ['2(x + 3) = 14', '2x + 3 = 14'];
  const reasonFor = (question) =>
    checkWorking({ question, lines }, { explainIn: 'es' }).lines[1].reason;
  expect(reasonFor()).toMatch(/^El factor/);
  expect(reasonFor('Solve 2(x + 3) = 14')).toMatch(/^The factor/);
});
