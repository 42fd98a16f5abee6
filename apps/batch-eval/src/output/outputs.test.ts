import { parseJunit } from '@quaestio/quality';
import { parse } from 'csv-parse/sync';
import { HOSTILE_FILES, MARKUP } from '../testing/hostile.js';
import { model, roomOf, rooms, says, workspace } from '../testing/workspace.js';

async function written(flag) {
  const { run, read } = workspace(HOSTILE_FILES);
  await run(`set.json --responses given.json ${flag} out`);
  return read('out');
}

test('JUnit has one test case a question, with at most one failure', async () => {
  const replies = [says(1), says(99), { status: 401 }, says(4)];
  const stub = await model((request) => replies[roomOf(request) - 1]);
  const { run, read } = workspace({ 'set.csv': rooms(4).replace(/4$/, '') });
  await run('set.csv --repeat 3 --junit out.xml', stub.environment());
  expect(parseJunit(read('out.xml'))).toMatchObject({
    total: 4,
    passed: 1,
    skipped: 1,
    failures: [
      { name: 'r2', status: 'failed', message: 'Expected 2, got 99.' },
      { name: 'r3', status: 'error', type: 'provider_failure' },
    ],
    warnings: [],
  });
  expect(read('out.xml').match(/<failure/g)).toHaveLength(1);
});

test('JUnit keeps markup as text', async () => {
  const xml = await written('--junit');
  expect(parseJunit(xml).failures[0].details).toContain(MARKUP);
  expect(xml).not.toContain('\x1b');
});

test.each([',', ';'])('no CSV cell is a formula, when split at %j', async (delimiter) => {
  const csv = await written('--csv');
  const cells = delimiter === ',' ? parse(csv, { bom: true }).flat() : csv.split(/[;\n]/);
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  expect(parse(csv, { bom: true, columns: true })[0]).toMatchObject({
    id: "'=1+1",
    question: MARKUP,
  });
});

test('Markdown keeps markup as text', async () => {
  const markdown = await written('--markdown');
  expect(markdown).toContain('| &lt;b&gt;bold&lt;/b&gt; | 0/1 |');
  expect(markdown).toContain('| \\_\\_proto\\_\\_ | 0/1 |');
  expect(markdown).not.toContain('<');
});

test('Markdown is added to a job summary', async () => {
  const { run, read } = workspace({ ...HOSTILE_FILES, summary: 'Earlier\n' });
  await run('set.json --responses given.json --markdown summary', {
    GITHUB_STEP_SUMMARY: 'summary',
  });
  expect(read('summary')).toMatch(/^Earlier\n## set: 1 of 3 correct/);
});

test('the terminal gets no control character', async () => {
  const { run } = workspace({ 'set.csv': 'id,question,key\na\x1b[2J,Why?,1', 'given.json': '[2]' });
  expect((await run('set.csv --responses given.json')).stdout).toContain('- a[2J, incorrect');
});

test('no mark in the HTML report can reorder its text', async () => {
  const page = await written('--html');
  expect(page).toContain('Quanto é a ação?');
  expect(page).not.toContain('\u202E');
});

test("a question's text reaches no CI log as a command, and JSON keeps it whole", async () => {
  const id = '::error::a ##[error]b ##vso[task.complete]c ##teamcity[message]';
  const row = { id, category: id, question: `Why?\n${id}`, expected_answer: id };
  const { run } = workspace({
    'set.jsonl': [row, { ...row, category: 'other' }]
      .map((each) => JSON.stringify(each))
      .join('\n'),
    'bad.jsonl': JSON.stringify({ ...row, expected_option_index: `\n${id}` }),
  });
  for (const command of ['set.jsonl', 'set.jsonl --json', 'bad.jsonl']) {
    const { stdout, stderr } = await run(command);
    expect(stdout + stderr).toContain('teamcity');
    expect(`${stdout}\n${stderr}`).not.toMatch(/^\s*::\w+::|##\w*\[/m);
    if (command.endsWith('--json')) expect(JSON.parse(stdout).records[0].id).toBe(id);
  }
});
