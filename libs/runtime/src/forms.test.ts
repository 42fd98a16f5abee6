import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseSettings } from '@quaestio/contracts';
import { createQuaestio } from './quaestio.js';

const folder = mkdtempSync(join(tmpdir(), 'quaestio-forms-'));
const quaestio = createQuaestio(parseSettings({ QUAESTIO_FORMS_PATH: folder }));
const { forms, respondents } = quaestio;
afterAll(async () => {
  await quaestio.close();
  rmSync(folder, { recursive: true, force: true });
});

test.each([
  [['4x + 8 = 20', '4x = 12', 'x = 3'], 'equivalent', /Every line follows/],
  ['4x + 2 = 20\n\n4x = 18', 'different', /^Line 1: /],
  ['4x + 8 = 20\n4x = 12', 'undecided', /not reached/],
  ['x = 3', 'undecided', /no working/],
  ['I guessed\nx = 3', 'undecided', /^Line 1: /],
])('the working %j is %s', async (answer_value, verdict, reason) => {
  const { slug } = await forms.save({
    questions: [{ question: 'Solve 4(x + 2) = 20', type: 'working' }],
  });
  const turn = await forms.answer({ slug, question_id: 1, answer_value });
  expect((await forms.report(turn)).answers).toMatchObject([
    { verdict, reason: expect.stringMatching(reason) },
  ]);
});

test.each([
  { type: 'number', expected_answer: 12 },
  { type: 'math', expected_answer: '12' },
  { options: ['12', '7', '1'], expected_option_index: 0 },
])('each pupil gets a variant of %j, and is graded by its key', async (key) => {
  const questions = [{ question: 'Calculate 30 - 18', variants: true, ...key }];
  const { slug } = await forms.save({ questions });
  const asked = new Set();
  for (let pupil = 0; pupil < 4; pupil++) {
    const { session_token, next_question } = await forms.answer({ slug });
    const [from, taken] = next_question.question.match(/\d+/g);
    asked.add(next_question.question);
    await forms.answer({ slug, session_token, question_id: 1, answer_value: `${from - taken}` });
  }
  expect(asked.size).toBe(4);
  expect((await forms.marks(slug)).sessions.map(({ points }) => points)).toEqual([1, 1, 1, 1]);
  await expect(forms.correctKey({ slug, question_id: 1, expected_answer: '7' })).rejects.toThrow(
    /has variants/,
  );
});

test('a question that cannot be varied is refused by name', async () => {
  const questions = [{ question: 'Capital of Peru?', expected_answer: 'Lima', variants: true }];
  await expect(forms.save({ questions })).rejects.toThrow(
    /^questions\.0\.variants: cannot be made/,
  );
});

test('each key is proved, contradicted or supplied, and one that is supplied is then proved', async () => {
  const questions = [
    { question: 'Calcule 9/8', type: 'number', expected_answer: 1.125 },
    { question: 'Calcule 2 + 3', options: ['5', '6'], expected_option_index: 1 },
    { question: 'Qual é a capital do Peru?', expected_answer: 'Lima' },
    { question: 'Calcule 1,5 × 0,75', type: 'number' },
    { question: 'Calcule 2 + 3', options: ['6', '5'] },
    { question: 'Fatore x^2 - 1', type: 'math' },
    { question: 'Calcule 1500 × 1,5 × 0,0005', type: 'math' },
  ];
  const proofs = await forms.proveKeys({ questions, language: 'pt' });
  expect(proofs.map(({ status }) => status)).toEqual([
    'proved',
    'contradicted',
    'unproved',
    ...Array(4).fill('missing'),
  ]);
  const filled = questions
    .slice(3)
    .map((each, at) => ({ ...each, expected_answer: proofs[at + 3].proved_key }));
  const again = await forms.proveKeys({ questions: filled, language: 'pt' });
  expect(again.map(({ status }) => status)).toEqual(Array(4).fill('proved'));
});

test("a pupil who may see the keys gets the steps of those that are proved, from any owner's form", async () => {
  const ana = quaestio.forUser({ name: 'ana', mayRunCode: false }).forms;
  const questions = ['2', '3'].map((key) => ({
    question: 'Solve 2x + 3 = 7',
    expected_answer: key,
  }));
  const { slug } = await ana.save({ questions, show_after: 'answers' });
  const visit = { public_slug: (await ana.publish(slug)).public_slug, token: 'a'.repeat(32) };
  await respondents.start({ ...visit, respondent: 'Bia' });
  await respondents.handIn(visit);
  const [proved, wrong] = (await respondents.view(visit)).session.feedback.questions;
  expect([proved.steps.at(-1), wrong.steps]).toEqual([expect.stringMatching(/x = 2$/), undefined]);
});
