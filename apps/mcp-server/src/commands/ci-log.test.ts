import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quaestio } from '../testing/binary.js';

const TEXT = 'marker ##[error]a ##vso[task.complete]b ##teamcity[message]\n::error::marker';
const COMMAND = /^\s*::\w+::|##\w*\[/m;

const cwd = mkdtempSync(join(tmpdir(), 'quaestio-log-'));
afterAll(() => rmSync(cwd, { recursive: true }));
const run = (args) => quaestio(args, { cwd, environment: { XDG_DATA_HOME: cwd } });

beforeAll(async () => {
  const failure = `<testcase name="${TEXT}"><failure message="${TEXT}">${TEXT}</failure></testcase>`;
  writeFileSync(
    join(cwd, 'junit.xml'),
    `<testsuite name="${TEXT}" tests="2">${failure}</testsuite>`,
  );
  writeFileSync(
    join(cwd, 'exam.txt'),
    `1. ${TEXT}?\nA) 1\nB) 2\n\n2. What is 2 + 2?\nA) 4\nB) 5\n`,
  );
  writeFileSync(join(cwd, 'notes.txt'), TEXT);
  await run(['materials', 'add', 'notes.txt']);
});

test.each([
  [['solve', 'exam.txt']],
  [['solve', JSON.stringify({ question: 'What is 2 + 2?', extraction_warnings: [TEXT] })]],
  [['solve', JSON.stringify({ id: TEXT, question: 'What is 2 + 2?' }), '--json']],
  [['gate', 'junit.xml']],
  [['gate', 'junit.xml', '--json']],
  [['materials', 'search', 'marker']],
  [[TEXT]],
])('%j shows the text, and no command', async (args) => {
  const { stdout, stderr } = await run(args);
  expect(stdout + stderr).toContain('marker');
  expect(stdout).not.toMatch(COMMAND);
  expect(stderr).not.toMatch(COMMAND);
});
