import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  modelThat,
  newFolder,
  openStore,
  publishedForm,
  stoppedClock,
  upload,
} from '../testing/stores.js';

const QUIZ = [
  { question: 'Half of 7?', type: 'number', expected_answer: 3.5 },
  { question: 'Is 9 prime?', type: 'yes_no', expected_answer: false },
  {
    question: 'A factor?',
    type: 'math',
    expected_answer: '3',
    depends_on: { question_id: 2, equals: false },
  },
];
const idsOf = ({ session }) => session.questions.map(({ question_id }) => question_id);

test('a form that is not published looks like none, but to its test session', async () => {
  const { forms, slug, visitor } = await publishedForm(QUIZ);
  const pupil = visitor();
  await pupil.start();
  await forms.unpublish(slug);
  for (const call of [pupil.view, pupil.handIn, () => pupil.answer(1, 3), visitor().start]) {
    await expect(call()).rejects.toThrow('public_slug: there is no such published form');
  }
  const tester = visitor((await forms.startTest(slug)).token);
  expect((await tester.answer(1, 3)).session.es_prueba).toBe(true);
});

test("the token that the owner sees does not open the respondent's session", async () => {
  const { forms, visitor } = await publishedForm(QUIZ);
  await visitor().start();
  const [{ session_token }] = (await forms.listSessions()).sessions;
  expect((await visitor(session_token).view()).session).toBeNull();
  await expect(visitor(session_token).answer(1, 3)).rejects.toThrow('token: has no session');
});

test('a quiz wants a name, and whatever is sent twice is stored once', async () => {
  const { forms, visitor } = await publishedForm(QUIZ);
  const pupil = visitor();
  expect(await pupil.start(' ')).toMatchObject({
    session: null,
    error: { code: 'answer_value_required' },
  });
  for (const call of [pupil.start, () => pupil.answer(1, '3,5'), pupil.handIn]) {
    const turns = await Promise.all([call(), call()]);
    expect(turns.map(({ error }) => error)).toEqual([null, null]);
  }
  expect((await forms.listSessions()).sessions).toMatchObject([
    { respondent: 'Bia', status: 'completed' },
  ]);
  expect((await forms.report({ session_id: 1 })).answers).toHaveLength(1);
});

test("a quiz's answers come in any order and change, until it is handed in", async () => {
  const { forms, visitor } = await publishedForm(QUIZ);
  const points = async () => (await forms.report({ session_id: 1 })).total;
  const pupil = visitor();
  expect(idsOf(await pupil.start())).toEqual([1, 2]);
  expect(idsOf(await pupil.answer(2, 'no'))).toEqual([1, 2, 3]);
  await pupil.answer(3, '3');
  for (let slip = 0; slip < 12; slip++) await pupil.answer(1, 'three?');
  await pupil.answer(1, '3,5');
  expect(await points()).toMatchObject({ points: 3, max_points: 3 });

  expect(idsOf(await pupil.answer(2, 'yes'))).toEqual([1, 2]);
  await pupil.answer(1, '');
  expect(await points()).toMatchObject({ points: 0, max_points: 2 });
  await pupil.answer(2, 'no');
  await pupil.handIn();
  expect((await pupil.answer(1, '3,5')).error.code).toBe('session_completed');
  expect(await points()).toMatchObject({ points: 2, max_points: 3 });
});

test('only a required question that is not marked keeps a quiz from being handed in', async () => {
  const pupil = (await publishedForm([...QUIZ, { question: 'Your group?' }])).visitor();
  await pupil.start();
  expect((await pupil.handIn()).session).toMatchObject({ status: 'active', missing: [4] });
  await pupil.answer(4, 'B');
  expect((await pupil.handIn()).session.status).toBe('completed');
});

test('a file that is replaced leaves the disk', async () => {
  const folder = newFolder();
  const questions = [{ question: 'Graph', type: 'file', points: 1 }];
  const { forms, visitor } = await publishedForm(questions, { store: openStore({ folder }) });
  const pupil = visitor();
  await pupil.start();
  for (const content of ['first', 'second']) await pupil.answer(1, null, upload('a.png', content));
  const { session_token } = await forms.report({ session_id: 1 });
  expect(String((await forms.readAttachment(session_token, 1)).bytes)).toBe('second');
  expect(readdirSync(join(folder, 'attachments'), { recursive: true })).toHaveLength(2);
});

test('all that a respondent is told before the form closes is the same whatever the keys are', async () => {
  stoppedClock();
  async function transcript(key) {
    const questions = [{ question: 'Which?', type: 'number', expected_answer: key }];
    const rules = { show_after: 'answers', show_when: 'closed' };
    const pupil = (await publishedForm(questions, rules)).visitor();
    const calls = [pupil.view, pupil.start, () => pupil.readAs(1, '7'), () => pupil.answer(1, '7')];
    const told = [];
    for (const call of [...calls, pupil.view, pupil.handIn, pupil.view]) told.push(await call());
    return told;
  }
  expect(await transcript(7)).toEqual(await transcript(8));
});

test('what a pupil sees afterwards is what the owner chose, and no sooner', async () => {
  const { forms, slug, visitor } = await publishedForm(QUIZ.slice(0, 1));
  const pupil = visitor();
  async function seen(rules) {
    await forms.configure({ slug, ...rules });
    const { feedback } = (await pupil.view()).session;
    expect((await forms.summarize({ session_id: 1 })).feedback ?? null).toEqual(feedback);
    return feedback?.questions ?? null;
  }
  await pupil.start();
  await pupil.answer(1, '4');
  expect(await seen({ show_after: 'answers' })).toBeNull();
  await pupil.handIn();
  const mark = { result: 'wrong', points: 0, max_points: 1 };
  expect(await seen({ show_after: 'nothing' })).toBeNull();
  expect((await forms.summarize({ session_id: 1 })).score).toBeNull();
  expect(await seen({ show_after: 'score' })).toEqual([]);
  expect(await seen({ show_after: 'marks' })).toEqual([{ question_id: 1, mark }]);
  expect(await seen({ show_after: 'answers', show_when: 'closed' })).toBeNull();
  await forms.close(slug);
  expect(await seen({})).toEqual([{ question_id: 1, mark, expected_answer: 3.5 }]);
});

test('a pupil whose session an edit ended is shown no key before starting again', async () => {
  const { forms, slug, visitor } = await publishedForm(QUIZ, { show_after: 'answers' });
  const pupil = visitor();
  await pupil.start();
  await forms.save({ slug, questions: QUIZ.slice(0, 2) });
  expect((await pupil.view()).session).toMatchObject({ status: 'expired', feedback: null });
});

test('a full form says so, and a pupil is told of the time', async () => {
  const wait = stoppedClock();
  const { visitor } = await publishedForm(QUIZ, { max_respondents: 1, time_limit_minutes: 2 });
  const pupil = visitor();
  await pupil.start();
  expect(await visitor().start()).toMatchObject({ form: { state: 'full' }, session: null });
  wait(1);
  expect((await pupil.answer(1, 3)).session.seconds_left).toBe(60);
  wait(1);
  expect((await pupil.view()).session).toMatchObject({ status: 'expired', ran_out_of_time: true });
});

test("anonymous respondents spend no more than the form's share, even all at once", async () => {
  const model = modelThat(() => ({ is_vague: true, follow_up: 'How so?' }), {
    input_tokens: 400,
    output_tokens: 50,
  });
  const { forms, visitor } = await publishedForm([{ question: 'Why?' }], {
    ports: { model },
    anonymous_tokens: 1200,
  });
  const crowd = () =>
    Promise.all(
      Array.from({ length: 10 }, async () => {
        const respondent = visitor();
        await respondent.start();
        return (await respondent.answer(1, 'Because')).session.next_question?.question;
      }),
    );
  expect([...(await crowd()), ...(await crowd())].filter(Boolean)).toEqual(['How so?', 'How so?']);
  expect((await forms.ledger()).total_tokens).toBe(900);
});

test.each([
  [1, '3,5', { value: 3.5 }],
  [1, '1.500', { error: { code: 'answer_ambiguous' } }],
  [3, 'x^2/2', { lines: [{ readings: ['\\frac{x^{2}}{2}'] }] }],
  [3, '1/2x', { lines: [{ readings: [expect.any(String), expect.any(String)] }] }],
  [3, 'no solution', { lines: [{ text: 'no solution', readings: [] }] }],
  [3, '(x +', { error: null, lines: [{ readings: [] }] }],
])('question %i reads %j as %j, and stores nothing', async (id, typed, expected) => {
  const { forms, visitor } = await publishedForm(QUIZ, { language: 'es' });
  const pupil = visitor();
  await pupil.start();
  expect(await pupil.readAs(id, typed)).toMatchObject(expected);
  expect((await forms.report({ session_id: 1 })).answers).toEqual([]);
});
