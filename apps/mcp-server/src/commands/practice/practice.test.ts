import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quaestio } from '../../testing/binary.js';

const cwd = mkdtempSync(join(tmpdir(), 'quaestio-practice-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const practice = (question, ...flags) =>
  quaestio(['practice', question, '--count', '3', ...flags], { cwd });

test('the sheet ends with its key, in the language of the question', async () => {
  const { stdout, code } = await practice('Resolva 2x + 3 = 11');
  expect(stdout).toMatch(/^1\. Resolva .*\n3\. Resolva .*\nGabarito\n1\. -?\d+\n/s);
  expect(code).toBe(0);
});

test('the page sets formulas, and keeps other text as text', async () => {
  await practice('Simplify $\\frac{12}{18}$', '--output', 'fractions.html');
  await practice('Solve 2x + 3<11', '--output', 'signs.html');
  const [fractions, signs] = ['fractions.html', 'signs.html'].map((name) =>
    readFileSync(join(cwd, name), 'utf8'),
  );
  expect(fractions.match(/<li>\s*Simplify <math>.*<mfrac>/g)).toHaveLength(3);
  expect(signs.match(/<li>\s*Solve [^<]*&#60;/g)).toHaveLength(3);
});

describe.each(['bank.xml', 'bank.gift'])(
  '%s is read back, and each key is proved again',
  (file) => {
    test.each([
      ['Quanto é 15% de 240?'],
      ['Solve: $\\frac{x}{2} + 3 < 11$'],
      ['Resuelve x^2 - 5x + 6 = 0'],
      ['Solve 3x - 4 < 11', '--options', '4'],
    ])('%s', async (question, ...flags) => {
      await practice(question, ...flags, '--output', file);
      const { stdout } = await quaestio(['solve', file, '--json'], { cwd });
      const { answers, parse_warnings } = JSON.parse(stdout);
      expect(parse_warnings).toEqual([]);
      expect(answers).toMatchObject(Array(3).fill({ status: 'verified', correct: true }));
    });
  },
);

test.each([
  [['Who wrote Hamlet?'], 'is not proved'],
  [['2 + 3', '--seed', 'many'], 'seed'],
  [['2 + 3', '--output', 'sheet.docx'], 'must end in one of'],
  [['2 + 3', '--output', 'absent/sheet.txt'], 'cannot be written'],
])('%j is refused with the cause', async (args, cause) => {
  const { stderr, code } = await practice(...args);
  expect({ stderr, code }).toEqual({ stderr: expect.stringContaining(cause), code: 2 });
});
