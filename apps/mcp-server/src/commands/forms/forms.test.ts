import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseSettings } from '@quaestio/contracts';
import { startModelStub } from '@quaestio/model-stub';
import { createQuaestio } from '@quaestio/runtime';
import { quaestio } from '../../testing/binary.js';

const root = mkdtempSync(join(tmpdir(), 'quaestio-forms-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** Ana's form "jobs", with the sessions "one" and "two", and the command that acts on it. */
async function jobs(fileName = 'cv.pdf') {
  const cwd = mkdtempSync(join(root, 'case-'));
  const environment = { QUAESTIO_FORMS_PATH: join(cwd, 'store') };
  const stub = await startModelStub({ json: { is_vague: false, follow_up: '' } });
  const settings = parseSettings({ ...environment, ...stub.environment('LLM') });
  const runtime = createQuaestio(settings, { owner: 'ana' });
  const questions = [{ question: 'Why?' }, { question: 'CV', type: 'file' }];
  const { slug } = await runtime.forms.save({ title: 'Jobs', questions, max_respondents: 5 });
  for (const session_token of ['one', 'two']) {
    const turn = { slug, session_token, es_prueba: session_token === 'two' };
    const file = { attachment_name: fileName, attachment_base64: btoa(session_token) };
    await runtime.forms.answer({ ...turn, question_id: 1, answer_value: '=100%s' });
    await runtime.forms.answer({ ...turn, question_id: 2, ...file });
  }
  await Promise.all([runtime.close(), stub.close()]);
  const asLocal = (...args) => quaestio(['forms', ...args], { environment, cwd });
  return { cwd, asLocal, forms: (...args) => asLocal('--user', 'ana', ...args) };
}

test("it lists one user's forms and sessions", async () => {
  const { forms, asLocal } = await jobs();
  expect((await forms('list')).stdout).toBe('jobs\tJobs\t2 questions\t1 respondent of 5\n');
  expect((await forms('sessions', 'jobs')).stdout).toMatch(/^2\ttwo\tjobs\tcompleted\tprueba\t/);
  expect(JSON.parse((await asLocal('list', '--json')).stdout)).toEqual({ forms: [], count: 0 });
});

test('it exports the same CSV to stdout and to a file', async () => {
  const { forms, cwd } = await jobs();
  const { stdout } = await forms('export', 'jobs');
  expect(stdout).toMatch(/\r\n1,one,completed,false,[^,]+,[^,]+,'=100%s,cv.pdf,cv.pdf\r\n/);
  await forms('export', 'jobs', '--output', 'jobs.csv');
  expect(readFileSync(join(cwd, 'jobs.csv'), 'utf8')).toBe(`\uFEFF${stdout}`);
});

test("it saves a form's files, or a session's, under names that any system takes", async () => {
  const { forms, cwd } = await jobs(`a:b? ${'é'.repeat(300)}.pdf`);
  const name = `a_b_${'é'.repeat(36)}.pdf`;
  await forms('attachments', 'jobs');
  expect(readdirSync(join(cwd, 'jobs-attachments'))).toEqual(
    [1, 2].map((session) => `session-${session}-question-2-${name}`),
  );
  const { stdout } = await forms('attachments', 'jobs', 'two', '--output', 'out', '--json');
  const contents = JSON.parse(stdout).saved.map((path) => readFileSync(join(cwd, path), 'utf8'));
  expect(contents).toEqual(['two']);
});

test('it deletes sessions with their files, and names those that it cannot find', async () => {
  const { forms, asLocal, cwd } = await jobs();
  expect((await asLocal('delete', 'two')).code).toBe(1);
  expect(await forms('delete', 'three', 'one')).toEqual({
    stdout: 'Deleted 1 session.\n',
    stderr: expect.stringContaining('no session "three"'),
    code: 1,
  });
  expect(JSON.parse((await forms('sessions', '--json')).stdout).count).toBe(1);
  expect(readdirSync(join(cwd, 'store', 'attachments'))).toHaveLength(1);
});

test('it sets a balance, and shows the ledger', async () => {
  const { forms, asLocal } = await jobs();
  expect((await forms('balance', '500')).stdout).toBe('Balance: 500 tokens.\n');
  expect((await forms('ledger')).stdout).toMatch(
    /\tPrueba de formulario \(jobs\)\t.+\t15 tokens\nUsed: 30 tokens. Balance: 500 tokens.\n$/,
  );
  expect((await asLocal('balance')).stdout).toBe('Balance: unlimited.\n');
  expect((await forms('balance', 'unlimited')).stdout).toBe('Balance: unlimited.\n');
});

test('a wrong call says what is wrong', async () => {
  const { forms } = await jobs();
  const cases = [
    [[], 'needs one of list'],
    [['export'], 'takes one slug'],
    [['export', 'other'], 'there is no form "other"'],
    [['export', 'jobs', '--output', 'missing/jobs.csv'], 'cannot be written'],
    [['attachments', 'jobs', 'three'], 'has no session "three"'],
    [['balance', '1.500'], 'digits alone'],
    [['list', '--output', 'x'], 'is for export and attachments'],
    [['list', '--user', ''], 'needs a name'],
  ];
  for (const [args, message] of cases) {
    expect(await forms(...args)).toMatchObject({
      stderr: expect.stringContaining(message),
      code: 2,
    });
  }
}, 60_000);

test('it takes a quiz from its undecided answers to its gradebook', async () => {
  const cwd = mkdtempSync(join(root, 'case-'));
  const environment = { QUAESTIO_FORMS_PATH: join(cwd, 'store') };
  const runtime = createQuaestio(parseSettings(environment));
  const questions = [
    { question: 'Who wrote Don Quixote?', expected_answer: 'Cervantes' },
    { question: 'Calculate 2 - 5', type: 'number', expected_answer: 3 },
  ];
  const { slug } = await runtime.forms.save({ title: 'Quiz', questions });
  for (const respondent of ['Ana', 'Bia']) {
    const turn = { slug, session_token: respondent, respondent };
    await runtime.forms.answer({ ...turn, question_id: 1, answer_value: 'Saavedra' });
    await runtime.forms.answer({ ...turn, question_id: 2, answer_value: '-3' });
  }
  await runtime.close();
  const forms = async (action, ...args) => {
    const { stdout, stderr } = await quaestio(['forms', action, slug, ...args], {
      environment,
      cwd,
    });
    return stdout + stderr;
  };

  expect(await forms('review')).toMatch(/Answer: Saavedra\n.*undecided.*\n {2}Sessions: 1, 2\n/);
  expect(await forms('overrule', '1', '2', '--points', '0,5', '--equal')).toMatch(/of 2 sessions/);
  expect(await forms('correct', '2', '-3')).toBe('Changed the mark of 2 sessions.\n');
  expect(await forms('set', 'scale=10', 'closes_at=2020-01-01T00:00Z')).toMatch(/is closed/);
  expect(await forms('set', 'escale=10')).toMatch(/NAME is one of .*scale/);
  expect(await forms('marks')).toMatch(/^1\tAna\tcompleted\t1.5\/2\t7.5\n/);
  expect(await forms('gradebook')).toMatch(/\r\nBia,0.5,1,1.5,2,7.5\r?\n/);
  expect(await forms('history')).toMatch(/key_corrected\tquestion 2\t.*3.* → .*-3/);
});
