import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AnswerSchema, parseInput } from '@quaestio/contracts';
import { quaestio } from '../../testing/binary.js';

const QUESTION = 'Quanto é 15% de 240?';
const cwd = mkdtempSync(join(tmpdir(), 'quaestio-solve-'));
afterAll(() => rmSync(cwd, { recursive: true }));

async function solve(args, options = {}) {
  const { stdout } = await quaestio(['solve', '--json', ...args], { cwd, ...options });
  return parseInput(AnswerSchema, JSON.parse(stdout));
}

test('it prints a verified answer with its working', async () => {
  const { stdout, stderr, code } = await quaestio(['solve', QUESTION]);
  expect(stdout).toMatch(/^Answer: 36\nStatus: verified.*15% × 240 = .* = 36.*Checks:/s);
  expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
});

test('without a proof it says why, and what to set', async () => {
  const { stdout, code } = await quaestio(['solve', 'Who wrote Hamlet?']);
  expect(stdout).toMatch(/Status: needs_review.*QUAESTIO_LLM_MODEL.*Not proved/s);
  expect(code).toBe(0);
});

test('--setup is proved, and what was taken on trust is printed', async () => {
  const story = 'A diver sulks 7 m down, then bobs up by 5 m. Where is she?';
  const { stdout } = await quaestio(['solve', story, '--setup', '-7 + 5']);
  expect(stdout).toMatch(/^Answer: -2\nStatus: answered.*Taken on trust/s);
});

test('a question may come as several words, and anything may begin with a minus', async () => {
  const answer = await solve(['-7', '+', '5', '--option', '2', '--option', '-2']);
  expect(answer).toMatchObject({ answer: '-2', option_index: 1, status: 'verified' });
});

test.each([
  ['UTF-8', Buffer.from(`\uFEFF${QUESTION}\r\n`)],
  ['UTF-16', Buffer.from(`\uFEFF${QUESTION}\r\n`, 'utf16le')],
  ['Windows-1252', Buffer.from(QUESTION, 'latin1')],
])('it reads a %s file', async (name, bytes) => {
  writeFileSync(join(cwd, `${name}.txt`), bytes);
  expect(await solve([`${name}.txt`])).toMatchObject({ answer: '36', status: 'verified' });
});

test('a JSON file is a Question, and its key stays out of the text', async () => {
  const question = { id: 1, question: QUESTION, options: [24, 36], expected_answer: 24 };
  writeFileSync(join(cwd, 'one.json'), JSON.stringify(question));
  expect(await solve(['one.json'])).toMatchObject({
    question_id: '1',
    option_index: 1,
    correct: false,
  });
});

test.each([
  ['list.json', '[]', /must hold one JSON object/],
  ['set.csv', 'question,answer', /quaestio-evaluate/],
  ['picture.png', '\x89PNG\r\n\x1a\n\0\0\0', /is a damaged or truncated image/],
])('%s is refused', async (name, content, message) => {
  writeFileSync(join(cwd, name), content, 'latin1');
  const result = await quaestio(['solve', name], { cwd });
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('it reads stdin', async () => {
  expect((await solve(['-'], { input: QUESTION })).answer).toBe('36');
});

test.each([
  [[], /needs a question/],
  [['missing.txt'], /missing.txt: no such file/],
  [['.'], /could not be read/],
  [['2+2', '--jsno'], /--jsno/],
  [['2+2', '--option'], /--option/],
])('%j is a usage error', async (args, message) => {
  const result = await quaestio(['solve', ...args], { cwd });
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});
