import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { formWith, newFolder, openStore, stoppedClock, upload } from '../testing/stores.js';

const SUMS = [
  { question: 'One and one?', type: 'number', expected_answer: 2 },
  { question: 'Two and two?', type: 'number', expected_answer: 4 },
];

test('a form takes real sessions only between its times', async () => {
  const wait = stoppedClock('2030-03-01T11:00:00Z');
  const times = { opens_at: '2030-03-01T09:00-03:00', closes_at: '2030-03-01T13:00Z' };
  const { answer } = await formWith(SUMS, times);
  await expect(answer(1, 2)).rejects.toThrow(/form_not_open.*12:00:00/);
  expect((await answer(1, 2, { session_token: 'try', es_prueba: true })).accepted).toBe(true);
  wait(60);
  expect((await answer(1, 2)).accepted).toBe(true);
  wait(60);
  expect((await answer(2, 4)).error).toMatchObject({
    code: 'session_expired',
    message: expect.stringMatching(/time is up/),
  });
  await expect(answer(1, 2, { session_token: 'late' })).rejects.toThrow(/form_closed/);
});

test.each(['2030-03-01T09:00', '2030-02-30T09:00Z', '2030-13-01T09:00Z', 'tomorrow'])(
  'the time %j is refused',
  (closes_at) => expect(formWith(SUMS, { closes_at })).rejects.toThrow(/closes_at: .* its zone/),
);

test('a time limit runs from the start, and can be lengthened while it runs', async () => {
  const wait = stoppedClock();
  const { forms, slug, answer, report } = await formWith(SUMS, { time_limit_minutes: 10 });
  await answer();
  wait(9);
  await answer(1, 2);
  await forms.save({ slug, time_limit_minutes: 20 });
  wait(10);
  expect((await report()).status).toBe('active');
  wait(1);
  expect(await report()).toMatchObject({ status: 'expired', total: { points: 1, max_points: 2 } });
});

test('closing ends the active sessions, and reopening admits new ones alone', async () => {
  const { forms, slug, answer } = await formWith(SUMS);
  await answer(1, 2);
  expect((await forms.close(slug)).state).toBe('closed');
  expect((await forms.reopen(slug)).state).toBe('open');
  expect((await answer(2, 4)).error.code).toBe('session_expired');
  expect((await answer(1, 2, { session_token: 'new' })).accepted).toBe(true);
});

test('a copy has the corrected questions and the rules, and is private, open and editable', async () => {
  const { forms, slug, answer } = await formWith(SUMS, { time_limit_minutes: 5 });
  await answer(1, 2);
  await forms.correctKey({ slug, question_id: 1, expected_answer: 11 });
  await forms.annul({ slug, question_id: 2 });
  await forms.publish(slug);
  await forms.close(slug);
  const copy = await forms.view({ ...(await forms.copy({ slug })), include_keys: true });
  expect(copy).toMatchObject({
    slug: 'form-2',
    published: false,
    state: 'open',
    editable: true,
    time_limit_minutes: 5,
  });
  expect(copy.questions.map((each) => [each.expected_answer, each.annulled])).toEqual([
    [11, undefined],
    [4, undefined],
  ]);
});

test('a deleted form takes its sessions and files with it', async () => {
  const folder = newFolder();
  const store = openStore({ folder });
  const { forms, slug, answer } = await formWith([{ question: 'CV', type: 'file' }], { store });
  await answer(1, null, upload('cv.pdf'));
  await forms.deleteForm(slug);
  expect([(await forms.list()).count, (await forms.listSessions()).count]).toEqual([0, 0]);
  expect(readdirSync(join(folder, 'attachments'))).toEqual([]);
});

test('each pupil has an order of options of their own, and a letter is read by it', async () => {
  const options = ['Lima', 'Quito', 'Cusco', 'Sucre', 'None of the above'];
  const questions = [
    { question: 'Capital of Peru?', options, expected_answer: 'Lima' },
    { question: 'In Peru?', type: 'multiple_choice', options, expected_answer: 'a, c' },
    { question: 'Both?', options: ['Lima', 'Cusco', 'A and B'], expected_option_index: 2 },
  ];
  const { forms, slug, answer } = await formWith(questions, { shuffle_options: true });
  const orders = new Set();
  for (let pupil = 0; pupil < 12; pupil++) {
    const own = { session_token: `pupil ${pupil}` };
    const shown = (await answer(null, null, own)).next_question.options;
    expect([shown.toSorted(), shown.at(-1)]).toEqual([options.toSorted(), options.at(-1)]);
    orders.add(shown.join());
    await answer(1, 'abcd'[shown.indexOf('Lima')], own);
    const last = await answer(2, ['Cusco', 'Lima'], own);
    expect(last.next_question.options).toEqual(questions[2].options);
  }
  expect(orders.size).toBeGreaterThan(1);
  expect((await forms.marks(slug)).sessions.map(({ points }) => points)).toEqual(Array(12).fill(2));
});

test("an exam's questions take the type that their keys fit, and keep their doubts", async () => {
  const adapted = await openStore()
    .formsOf()
    .adapt([
      { question: 'Pick', options: ['3', '1'], expected_option_index: 1, points: 2 },
      { question: 'Pick two', options: ['Sun', 'Moon', 'Mars'], expected_answer: 'A, C' },
      { question: 'Half of 7', expected_answer: '3,5' },
      { question: 'Factor', expected_answer: '(x+1)^2', extraction_warnings: ['A glyph.'] },
      { question: 'Why?', context: 'A text.' },
      { question: 'Pick', options: ['Sun', 'Sun'] },
    ]);
  expect(adapted).toMatchObject([
    { question: { type: 'single_choice', expected_answer: '1', points: 2 }, doubts: [] },
    { question: { type: 'multiple_choice' }, doubts: [] },
    { question: { type: 'number' }, doubts: [] },
    { question: { type: 'math' }, doubts: ['A glyph.'] },
    { question: { type: 'text', question: 'A text.\n\nWhy?' }, doubts: [] },
    { doubts: [expect.stringContaining('options')] },
  ]);
});
