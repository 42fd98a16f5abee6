import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formWith, newFolder, openStore } from '../testing/stores.js';

const NAME = { question: 'Name?' };
const PET = { question: 'Pet?', options: ['Cat', 'Dog'] };
const after = (question_id, rest) => ({ question: 'Why?', depends_on: { question_id, ...rest } });

test('a form is saved with its defaults, listed and viewed', async () => {
  const forms = openStore().formsOf();
  const saved = await forms.save({
    title: '¡Adopción de mascotas!',
    questions: [
      { question: '¿Cuál es tu mascota?', options: ['Gato', 'Perro'] },
      { question: 'Foto', type: 'file', allowed_extensions: ['.PNG', '*.jpg'], required: false },
      { id: 7, question: '¿Cuál es su raza?', depends_on: { question_id: 1, equals: 'b' } },
    ],
  });
  expect(saved).toMatchObject({ slug: 'adopcion-de-mascotas', is_quiz: false, editable: true });
  expect(await forms.list()).toMatchObject({ count: 1, forms: [{ question_count: 3 }] });
  expect(await forms.view({ slug: saved.slug })).toMatchObject({
    language: 'es',
    max_respondents: null,
    questions: [
      { id: 1, type: 'single_choice', required: true },
      { id: 2, allowed_extensions: ['png', 'jpg'], required: false },
      { id: 7, type: 'text', depends_on: { question_id: 1, equals: ['Perro'] } },
    ],
  });
});

test('each form gets a slug of its own, and a title that has no Latin letter gets one too', async () => {
  const forms = openStore().formsOf();
  const saved = await Promise.all(
    ['Quiz', 'quiz', '../问卷'].map((title) => forms.save({ title, questions: [NAME] })),
  );
  expect(saved.map(({ slug }) => slug)).toEqual(['quiz', 'quiz-2', 'form']);
});

test.each([
  [[], /at least one question/],
  [[after(1)], /cycle \(1 → 1\)/],
  [[after(3), after(1), after(2)], /cycle \(1 → 3 → 2 → 1\)/],
  [[after(2), NAME], /question 2 comes later/],
  [[NAME, after(9)], /there is no question 9/],
  [[PET, after(1, { equals: 'Fish' })], /equals is no answer to question 1/],
  [[PET, after(1, { min: 1 })], /need a number question/],
  [[PET, after(1, { value: 'Cat' })], /a dependency has question_id/],
  [[NAME, { ...NAME, id: 1 }], /1 is used twice/],
  [[{ ...NAME, type: 'single_choice' }], /two or more options/],
  [[{ ...PET, options: ['Cat', 'Cat'] }], /questions\.0\.options/],
  [[{ ...PET, type: 'date' }], /not for date/],
  [[{ ...NAME, type: 'number', min: 2, max: 1 }], /above max/],
  [[{ ...NAME, type: 'file', allowed_extensions: ['../x'] }], /must be extensions/],
  [[{ ...NAME, type: 'file', expected_answer: 'a' }], /not for a file question/],
  [[{ ...PET, expected_answer: 'Fish' }], /not an answer that the question accepts/],
  [[{ ...PET, expected_answer: 1 }], /could count from 0 or from 1/],
  [[{ ...PET, expected_option_index: 2 }], /names no option/],
  [Array(201).fill(NAME), /at most 200/],
])('faulty questions %# are refused, and nothing is saved', async (questions, message) => {
  const forms = openStore().formsOf();
  await expect(forms.save({ questions })).rejects.toThrow(message);
  expect((await forms.list()).count).toBe(0);
});

test('a misspelt field is reported', async () => {
  const forms = openStore().formsOf();
  const { warnings } = await forms.save({ questions: [{ ...NAME, answer: 'Ana' }] });
  expect(warnings).toEqual(['Ignored fields that a question does not have: answer.']);
});

test('keys are shown only on request, and a form read without them cannot erase them', async () => {
  const { forms, slug } = await formWith([{ ...PET, expected_answer: 'b' }]);
  const hidden = await forms.view({ slug });
  expect(hidden.questions[0]).toMatchObject({ has_key: true });
  await expect(forms.save({ slug, questions: hidden.questions })).rejects.toThrow(/include_keys/);

  const { questions } = await forms.view({ slug, include_keys: true });
  expect(questions[0].expected_answer).toBe('Dog');
  await forms.save({ slug, questions });
  expect((await forms.view({ slug, include_keys: true })).questions).toEqual(questions);
});

test('an edit changes only what it gives, until there is a real response', async () => {
  const { forms, slug, answer } = await formWith([NAME], { max_respondents: 5 });
  await forms.save({ slug, title: 'Renamed' });
  await forms.save({ slug, questions: [PET] });
  expect(await forms.view({ slug })).toMatchObject({
    title: 'Renamed',
    max_respondents: 5,
    questions: [PET],
  });

  await answer(1, 'no such pet');
  expect((await forms.view({ slug })).editable).toBe(true);
  await answer(1, 'cat');
  await expect(forms.save({ slug, title: 'Late' })).rejects.toThrow(/form_locked/);
  expect(await forms.view({ slug })).toMatchObject({ title: 'Renamed', editable: false });
});

test('a test session does not lock editing, and keeps the questions that it was asked', async () => {
  const { forms, slug, answer, report } = await formWith([NAME, PET]);
  await answer(1, 'Ana', { es_prueba: true });
  const { warnings } = await forms.save({ slug, questions: [PET] });
  expect(warnings).toEqual(['Active sessions that ended with the old questions: 1.']);
  expect((await answer(2, 'cat')).error.code).toBe('session_expired');
  expect((await report()).answers).toMatchObject([{ question: 'Name?', value: 'Ana' }]);
});

test('reading makes no file', async () => {
  const folder = join(newFolder(), 'forms');
  const forms = openStore({ folder }).formsOf();
  expect(await forms.list()).toEqual({ forms: [], count: 0 });
  await expect(forms.view({ slug: 'none' })).rejects.toThrow('there is no form "none"');
  expect(existsSync(folder)).toBe(false);
});
