import { parse } from 'csv-parse/sync';
import { formWith, modelThat, upload } from '../testing/stores.js';

const rowsOf = async ({ forms, slug }) =>
  parse(await forms.exportCsv(slug), { bom: true, columns: true });

test('a session is a row, with its score, verdicts, files and follow-ups', async () => {
  const model = modelThat(() => ({ is_vague: true, follow_up: 'Such as?' }));
  const questions = [
    { question: '2 - 7?', type: 'number', expected_answer: -5 },
    { question: 'Colours', type: 'multiple_choice', options: ['Red', 'Blue'] },
    { question: 'Work', type: 'file' },
    { question: 'Notes' },
  ];
  const form = await formWith(questions, { ports: { model } });
  await form.answer(1, '-5');
  await form.answer(2, 'b, a');
  await form.answer(3, 'Mine', upload('work.pdf'));
  await form.answer(4, 'Olá, "mundo"\nadeus');
  await form.answer(4, 'Things', { is_dynamic: true });
  await form.answer(1, '5', { session_token: 'u', es_prueba: true });

  expect(await form.forms.exportCsv(form.slug)).toMatch(/^\uFEFFsession_id,/);
  expect(await rowsOf(form)).toMatchObject([
    {
      status: 'completed',
      es_prueba: 'false',
      correct: '1',
      '1. 2 - 7?': '-5',
      '1. 2 - 7? [verdict]': 'equivalent',
      '2. Colours': 'Red | Blue',
      '3. Work [file]': 'work.pdf',
      '4. Notes': 'Olá, "mundo"\nadeus',
      '4. Notes [follow-up]': 'Such as?',
      '4. Notes [follow-up answer]': 'Things',
    },
    { es_prueba: 'true', incorrect: '1', '1. 2 - 7? [verdict]': 'different', '4. Notes': '' },
  ]);
});

test.each([
  ['=1+1', "'=1+1"],
  ['+34 600', "'+34 600"],
  ['-2+3', "'-2+3"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['a;=1+1', "a;'=1+1"],
])('%j stays text, as an answer and as a token', async (text, cell) => {
  const form = await formWith([{ question: 'Say' }]);
  await form.answer(1, text, { session_token: text });
  expect(await rowsOf(form)).toMatchObject([{ session_token: cell, '1. Say': cell }]);
});

test('an answer to a question that was since edited stays under its own wording', async () => {
  const form = await formWith([{ question: 'Old' }]);
  await form.answer(1, 'before', { es_prueba: true });
  await form.forms.save({ slug: form.slug, questions: [{ question: 'New' }] });
  await form.answer(1, 'after', { session_token: 'u' });
  expect(await rowsOf(form)).toMatchObject([
    { '1. Old': 'before', '1. New': '' },
    { '1. Old': '', '1. New': 'after' },
  ]);
});
