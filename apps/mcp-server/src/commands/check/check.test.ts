import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quaestio } from '../../testing/binary.js';

const cwd = mkdtempSync(join(tmpdir(), 'quaestio-check-'));
afterAll(() => rmSync(cwd, { recursive: true }));

test('it marks the first wrong line, and follows the rest through', async () => {
  const args = ['check', '--question', 'Solve 3x + 4 = 19', '3x = 23', 'x = 23/3'];
  const { stdout, code } = await quaestio(args);
  expect(stdout).toMatch(/^✗ 1\. 3x = 23\n.+\n✓ 2\..*Verdict: incorrect, first at line 1\nHint: /s);
  expect(code).toBe(1);
});

test('a line may begin with a minus, and an unfinished working is not wrong', async () => {
  const { stdout, code } = await quaestio(['check', '--question', 'Solve 4 - 2x = 9', '-2x = 5']);
  expect(stdout).toContain('Verdict: correct so far, but not finished');
  expect(code).toBe(0);
});

test('a line that is not read leaves the verdict open', async () => {
  expect((await quaestio(['check', '2x = 6', 'x is smallish'])).code).toBe(3);
});

test('it reads a file however it was saved, and keeps its line numbers', async () => {
  writeFileSync(join(cwd, 'working.txt'), '\uFEFF2x = 6\r\n\r\nx = 4\r\n', 'utf16le');
  const { stdout } = await quaestio(['check', 'working.txt', '--json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'incorrect', first_error: 3 });
});

test.each([
  [[], 'needs lines or a file'],
  [['absent.txt'], 'no such file'],
])('%j is refused with the cause', async (args, cause) => {
  const { stderr, code } = await quaestio(['check', ...args], { cwd });
  expect({ stderr, code }).toEqual({ stderr: expect.stringContaining(cause), code: 2 });
});
