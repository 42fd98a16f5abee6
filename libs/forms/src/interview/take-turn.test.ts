import { jest } from '@jest/globals';
import { formWith, openStore } from '../testing/stores.js';

const NAME = { question: 'Name?' };
const AGE = { question: 'Age?', type: 'number', min: 0 };

afterEach(() => jest.useRealTimers());

function wait(minutes) {
  const now = Date.now() + minutes * 60_000;
  jest.useFakeTimers({ now, doNotFake: ['setImmediate', 'nextTick', 'performance'] });
}

test('a session starts with no token, and walks to its end', async () => {
  const { forms, slug } = await formWith([NAME, AGE]);
  const { session_token, ...start } = await forms.answer({ slug });
  expect(start).toMatchObject({ status: 'active', accepted: null, next_question: NAME });

  const answer = (question_id, answer_value) =>
    forms.answer({ slug, session_token, question_id, answer_value });
  expect(await answer(1, 'Ana')).toMatchObject({ next_question: { question_id: 2, ...AGE } });
  expect(await answer(2, 'old')).toMatchObject({
    accepted: false,
    error: { code: 'answer_invalid' },
    next_question: { question_id: 2 },
  });
  expect(await answer(2, '3,5')).toMatchObject({
    value: 3.5,
    status: 'completed',
    next_question: null,
  });

  const { answers, log } = await forms.report({ session_token });
  expect(answers[1]).toMatchObject({ answer_value: '3,5', value: 3.5 });
  expect(log.map(({ outcome }) => outcome)).toEqual(
    'started accepted answer_invalid accepted completed'.split(' '),
  );
});

test('a required question needs an answer, and 0 and false are answers', async () => {
  const { answer } = await formWith([
    AGE,
    { question: 'Ok?', type: 'yes_no' },
    { ...NAME, required: false },
  ]);
  for (const blank of [undefined, null, ' ', []]) {
    expect((await answer(1, blank)).error.code).toBe('answer_value_required');
  }
  expect(await answer(1, 0)).toMatchObject({ accepted: true, value: 0 });
  expect(await answer(2, false)).toMatchObject({ accepted: true, value: false });
  expect(await answer(3)).toMatchObject({ accepted: true, value: null, status: 'completed' });
});

test('a call that cannot be placed is an error, and starts no session', async () => {
  const { forms, slug, answer } = await formWith([NAME]);
  await expect(forms.answer({ slug, answer_value: 'Ana' })).rejects.toThrow(/question_id/);
  await expect(forms.answer({ slug: 'other' })).rejects.toThrow(/no form "other"/);
  await expect(forms.answer({ slug, session_token: 'a\0' })).rejects.toThrow(/control/);
  expect((await forms.listSessions()).count).toBe(0);

  await answer();
  const second = await forms.save({ questions: [AGE] });
  await expect(answer(1, 3, { slug: second.slug })).rejects.toThrow(/belongs to the form "form"/);
});

describe('dependencies', () => {
  const QUESTIONS = [
    { question: 'Pets?', type: 'multiple_choice', options: ['Cat', 'Dog'], required: false },
    { question: 'Dogs?', type: 'number', depends_on: { question_id: 1, equals: 'Dog' } },
    { question: 'Kennel?', type: 'yes_no', depends_on: { question_id: 2, min: 3 } },
    { question: 'Why not?', depends_on: { question_id: 3, equals: false } },
    { question: 'Happy?', type: 'yes_no', depends_on: { question_id: 1 } },
  ];

  test.each([
    [{ 1: null }],
    [{ 1: 'cat', 5: 'yes' }],
    [{ 1: 'a, b', 2: '2', 5: 'yes' }],
    [{ 1: 'dog', 2: '3', 3: 'sí', 5: 'yes' }],
    [{ 1: 'dog', 2: '3', 3: 'no', 4: 'Cost', 5: 'no' }],
  ])('ask just the questions of %j', async (answers) => {
    const { answer } = await formWith(QUESTIONS);
    let turn = await answer();
    for (const [id, given] of Object.entries(answers)) {
      expect(turn.next_question.question_id).toBe(Number(id));
      turn = await answer(Number(id), given);
    }
    expect(turn.status).toBe('completed');
  });

  test('keep a hidden question from being answered', async () => {
    const { answer } = await formWith(QUESTIONS);
    expect((await answer(2, 1)).error.code).toBe('question_not_available');
    await answer(1, 'cat');
    for (const id of [2, 4, 99]) {
      expect((await answer(id, '1')).error.code).toBe('question_not_available');
    }
  });
});

test('a retry is stored once, even at the same time or after the last answer', async () => {
  const { forms, answer, report } = await formWith([NAME, AGE]);
  const turns = await Promise.all([answer(1, 'Ana'), answer(1, 'Ana'), answer(1, 'Ana')]);
  expect(turns.map(({ duplicate }) => duplicate)).toEqual([false, true, true]);
  expect((await answer(1, 'Eva')).error.code).toBe('already_answered');
  await answer(2, '3,5');
  expect(await answer(2, 3.5)).toMatchObject({ accepted: true, duplicate: true });
  expect((await answer(2, 4)).error.code).toBe('session_completed');
  expect((await report()).answers.map(({ value }) => value)).toEqual(['Ana', 3.5]);
  expect((await forms.listSessions()).count).toBe(1);
});

test('a session expires when it has been idle, and keeps its answers', async () => {
  const store = openStore({ idleMinutes: 10 });
  const { answer, report } = await formWith([NAME, AGE, NAME], { store });
  await answer(1, 'Ana');
  wait(9);
  await answer(2, 30);
  wait(9);
  expect((await answer()).status).toBe('active');
  wait(2);
  expect(await answer(3, 'Eva')).toMatchObject({
    status: 'expired',
    error: { code: 'session_expired' },
    next_question: null,
  });
  expect(await report()).toMatchObject({ status: 'expired', answered: 2 });
});

test('ten refusals in a row block a session, and an accepted answer starts the count again', async () => {
  const { answer } = await formWith([AGE, AGE]);
  const fail = (id, times) => Promise.all(Array.from({ length: times }, () => answer(id, 'x')));
  await fail(1, 9);
  await answer(1, 1);
  expect((await fail(2, 10)).map(({ status }) => status).slice(-2)).toEqual(['active', 'blocked']);
  expect((await answer(2, 1)).error.code).toBe('session_blocked');
});

test('es_prueba counts only on the call that starts a session', async () => {
  const { answer } = await formWith([NAME, AGE]);
  await answer(1, 'Ana', { es_prueba: true });
  expect((await answer(2, 3, { es_prueba: false })).es_prueba).toBe(true);

  await answer(1, 'Eva', { session_token: 'real' });
  expect(await answer(2, 3, { session_token: 'real', es_prueba: true })).toMatchObject({
    es_prueba: false,
    warnings: [expect.stringContaining('es_prueba was ignored')],
  });
});

describe('max_respondents', () => {
  test('turns away new real sessions alone', async () => {
    const { answer } = await formWith([NAME, AGE], { max_respondents: 1 });
    await answer(1, 'Test', { session_token: 'before', es_prueba: true });
    await answer(1, 'Ana');
    await expect(answer(1, 'Eva', { session_token: 'late' })).rejects.toThrow(/form_full/);
    const test = await answer(1, 'Test', { session_token: 'after', es_prueba: true });
    expect([test.accepted, (await answer(2, 30)).accepted]).toEqual([true, true]);
  });

  test('frees the place of a session that expired with no answer', async () => {
    const { forms, slug, answer } = await formWith([NAME, AGE], { max_respondents: 2 });
    await answer(1, 'Ana');
    await forms.answer({ slug });
    await expect(forms.answer({ slug })).rejects.toThrow(/form_full/);
    wait(25 * 60);
    await forms.answer({ slug });
    await expect(forms.answer({ slug })).rejects.toThrow(/form_full/);
  });
});

test('sessions are listed newest first, by form, status and tipo', async () => {
  const { forms, slug, answer } = await formWith([AGE]);
  await answer(null, null, { session_token: 'idle' });
  wait(25 * 60);
  await answer(1, 1, { session_token: 'done', es_prueba: true });
  for (let tries = 0; tries < 10; tries++) await answer(1, 'x', { session_token: 'stuck' });
  const other = await forms.save({ questions: [NAME] });
  await forms.answer({ slug: other.slug, session_token: 'open' });

  const tokens = async (filter) =>
    (await forms.listSessions(filter)).sessions.map(({ session_token }) => session_token).join();
  expect(await tokens({})).toBe('open,stuck,done,idle');
  expect(await tokens({ slug, tipo: 'real' })).toBe('stuck,idle');
  expect(await tokens({ tipo: 'prueba' })).toBe('done');
  const statuses = ['active', 'completed', 'blocked', 'expired'];
  const found = await Promise.all(statuses.map((status) => tokens({ status })));
  expect(found).toEqual(['open', 'done', 'stuck', 'idle']);
  await expect(tokens({ status: 'prueba' })).rejects.toThrow(/status: expected/);
  expect((await forms.summarize({ session_id: 2 })).session_token).toBe('done');
});

test('an answer is read by the questions of its own session, whichever were used last', async () => {
  const { forms, slug, answer } = await formWith([{ question: 'Idade?', type: 'number' }]);
  expect(await answer(1, '7', { es_prueba: true })).toMatchObject({ value: 7 });
  await forms.save({ slug, questions: [{ question: 'Nome?' }] });

  expect(await answer(1, '7', { session_token: 'later' })).toMatchObject({ value: '7' });
  expect(await answer(1, '7')).toMatchObject({ value: 7, duplicate: true });
  expect((await forms.listSessions()).count).toBe(2);
});

test('changing a result changes no later question', async () => {
  const options = ['Azul', 'Verde'];
  const { answer } = await formWith([{ question: 'Nome?' }, { question: 'Cor?', options }]);
  (await answer(1, 'Ana')).next_question.options.reverse();
  expect(await answer(2, 'a')).toMatchObject({ value: 'Azul' });
});
