import { parse } from 'csv-parse/sync';
import { gradeOpenAnswer } from '../quiz/open-answer.js';
import { formWith, openStore, quizSatBy, upload } from '../testing/stores.js';

const QUESTIONS = [
  { question: 'Capital of Peru?', options: ['Lima', 'Quito', 'Cusco'], expected_option_index: 1 },
  { question: 'Who wrote Don Quixote?', expected_answer: 'Cervantes', points: 2 },
];
const PUPILS = { Ana: ['a', 'Saavedra'], Bia: ['b', 'saavedra.'], Caio: ['Lima', 'Quevedo'] };
const sat = (options) => quizSatBy(PUPILS, QUESTIONS, options);

describe('overruling', () => {
  const on = (slug, session_id) => ({ slug, question_id: 2, session_id });

  test('equal answers are reviewed together, and one decision marks them and those to come', async () => {
    const { forms, slug, points, answer } = await sat();
    expect(await forms.review({ slug })).toMatchObject([
      { question_id: 2, answer: 'Saavedra', expected_answer: 'Cervantes', session_ids: [1, 2] },
      { answer: 'Quevedo', session_ids: [3] },
    ]);
    const decision = { verdict: 'equivalent', apply_to_equal: true };
    expect((await forms.overrule({ ...on(slug, 1), ...decision })).changed).toBe(2);
    await answer(2, 'SAAVEDRA');
    expect(await points()).toEqual([2, 3, 0, 2]);
    expect(await forms.review({ slug })).toMatchObject([{ answer: 'Quevedo' }]);
  });

  test('one answer takes points and then a comment, and the decision can be taken back', async () => {
    const { forms, slug, points } = await sat();
    await forms.overrule({ ...on(slug, 1), points: 0.5 });
    await forms.overrule({ ...on(slug, 1), comment: 'Half of his name.' });
    expect(await points()).toEqual([0.5, 1, 0]);
    expect((await forms.report({ session_id: 1 })).answers[1]).toMatchObject({
      answer_value: 'Saavedra',
      mark: { result: 'partial', by_teacher: true, comment: 'Half of his name.' },
    });
    await forms.overrule(on(slug, 1));
    expect(await points()).toEqual([0, 1, 0]);
    expect(await forms.history(slug)).toMatchObject([
      {
        kind: 'overruled',
        session_id: 1,
        before: { verdict: 'undecided' },
        after: { points: 0.5 },
      },
      { after: { points: 0.5, comment: 'Half of his name.' } },
      { before: { points: 0.5 }, after: {} },
    ]);
  });

  test('refuses more points than the question has, and a session of another form', async () => {
    const { forms, slug } = await sat();
    await expect(forms.overrule({ ...on(slug, 1), points: 3 })).rejects.toThrow(/at most .* 2/);
    const copy = await forms.copy({ slug });
    await expect(forms.overrule(on(copy.slug, 1))).rejects.toThrow(/not the form of that session/);
  });

  test('files with points wait for the teacher, and one name does not make them equal', async () => {
    const { forms, slug, answer } = await formWith([
      { question: 'Graph', type: 'file', points: 3 },
    ]);
    for (const name of ['one', 'two']) {
      await answer(1, null, { session_token: name, ...upload('graph.png', name) });
    }
    expect(await forms.review({ slug })).toMatchObject([
      { session_ids: [1] },
      { session_ids: [2] },
    ]);
  });
});

describe('correcting a key', () => {
  test('regrades everyone, changes no answer, and is kept', async () => {
    const { forms, slug, points, answer } = await sat();
    const typed = async () =>
      (await forms.report({ session_id: 1 })).answers.map((each) => [
        each.answer_value,
        each.answered_at,
      ]);
    const before = await typed();
    const regrading = await forms.correctKey({ slug, question_id: 1, expected_option_index: 0 });
    await forms.correctKey({ slug, question_id: 2, accepted_answers: ['Saavedra'] });
    await answer(1, 'Lima');
    expect(regrading).toEqual({ changed: 3, warnings: [] });
    expect(await points()).toEqual([3, 2, 1, 1]);
    expect(await typed()).toEqual(before);
    expect((await forms.history(slug))[0]).toMatchObject({
      kind: 'key_corrected',
      before: { expected_answer: 'Quito' },
      after: { expected_answer: 'Lima' },
    });
  });

  test('says whose marks an earlier decision still holds', async () => {
    const { forms, slug, points } = await sat();
    await forms.overrule({ slug, question_id: 2, session_id: 3, verdict: 'different' });
    const { warnings } = await forms.correctKey({
      slug,
      question_id: 2,
      expected_answer: 'Quevedo',
    });
    expect(warnings).toEqual(['Your decisions outrank the new key in these sessions: 3.']);
    expect(await points()).toEqual([0, 1, 0]);
  });

  test('is not undone by a verdict that was being found by the old key', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const waits = [held];
    const grade = async (question, given) => (await waits.pop(), gradeOpenAnswer(question, given));
    const questions = [{ question: 'How many?', expected_answer: '5' }];
    const store = openStore();
    const { slug, answer, report } = await formWith(questions, {
      store,
      ports: { grader: { grade } },
    });
    await answer(1, '6.0');
    const reading = report();
    await store.formsOf().correctKey({ slug, question_id: 1, expected_answer: '6' });
    release();
    await reading;
    expect((await report()).answers[0].verdict).toBe('equivalent');
  });

  test('refuses a key that is no option, and changes nothing', async () => {
    const { forms, slug } = await sat();
    await expect(
      forms.correctKey({ slug, question_id: 1, expected_answer: 'Roma' }),
    ).rejects.toThrow(/expected_answer: is not an answer/);
    expect(await forms.history(slug)).toEqual([]);
  });
});

test('an annulled question is dropped or given to all, until it is restored', async () => {
  const { forms, slug } = await sat();
  const first = async () => (await forms.marks(slug)).sessions[0];
  await forms.annul({ slug, question_id: 1 });
  expect(await first()).toMatchObject({ points: 0, max_points: 2 });
  await forms.configure({ slug, marking: { annulled: 'give' } });
  expect(await first()).toMatchObject({ points: 1, max_points: 3 });
  await forms.annul({ slug, question_id: 1, annulled: false });
  expect(await first()).toMatchObject({ points: 0, max_points: 3 });
  const kinds = (await forms.history(slug)).map(({ kind }) => kind);
  expect(kinds).toEqual(['annulled', 'marking_changed', 'restored']);
});

test("the form's scheme gives the penalty, the partial credit and the grade", async () => {
  const options = ['Lima', 'Quito', 'Cusco'];
  const questions = [
    { question: 'Capital of Peru?', options, expected_answer: 'Lima' },
    { question: 'In Peru?', type: 'multiple_choice', options, expected_answer: 'a, c', points: 4 },
    { question: 'Half of 3/2?', type: 'math', expected_answer: '3/4', form: 'simplest', points: 5 },
  ];
  const marking = { penalty: 0.25, partial_choices: true, wrong_form_credit: 0.5, scale: 20 };
  const { forms, slug } = await quizSatBy({ Ana: ['b', 'c', '6/8'] }, questions, { marking });
  const [{ marks, grade }] = (await forms.marks(slug)).sessions;
  expect(marks.map(({ points }) => points)).toEqual([-0.25, 2, 2.5]);
  expect(grade).toBe(8.5);
});

test('the gradebook and the analysis hold the real sessions, and a repeated name is told', async () => {
  const { forms, slug, answer } = await sat({ language: 'en', marking: { scale: 10 } });
  await answer(1, 'b', { session_token: 'test', es_prueba: true });
  await answer(1, 'b', { session_token: 'again', respondent: 'ANA' });
  await answer(1, 'b', { session_token: 'formula', respondent: '=1+1' });
  const { item_analysis, warnings, undecided } = await forms.marks(slug);
  expect(item_analysis).toMatchObject({ pupils: 3, too_small: true });
  expect(item_analysis.items[0].options.map(({ all }) => all)).toEqual([2 / 3, 1 / 3, 0]);
  expect([undecided, warnings]).toEqual([3, [expect.stringMatching(/"Ana" names sessions 1, 5/)]]);

  const rows = parse(await forms.gradebook({ slug, format: 'csv' }), { bom: true });
  expect(rows.slice(1).map((row) => [row[0], row.at(-1)])).toEqual([
    ['Ana', '0'],
    ['Bia', '3.33'],
    ['Caio', '0'],
    ['ANA', '3.33'],
    ["'=1+1", '3.33'],
  ]);
  expect(String((await forms.gradebook({ slug, format: 'xlsx' })).slice(0, 2))).toBe('PK');
});

test('the export keeps what was typed beside the number that was read', async () => {
  const questions = [{ question: 'Área', type: 'number', expected_answer: 28.26 }];
  const { forms, slug } = await quizSatBy({ Ana: ['28,26 cm²'] }, questions);
  expect(parse(await forms.exportCsv(slug), { bom: true, columns: true })).toMatchObject([
    { respondent: 'Ana', '1. Área': '28.26', '1. Área [typed]': '28,26 cm²' },
  ]);
});

test('a grader that fails loses no answer, and is asked again at the next reading', async () => {
  const faults = [new Error('It crashed.')];
  const grade = (question, given) =>
    faults.length > 0 ? Promise.reject(faults.pop()) : gradeOpenAnswer(question, given);
  const questions = [{ question: 'How much?', expected_answer: '1/2' }];
  const { answer, report } = await formWith(questions, { ports: { grader: { grade } } });
  expect((await answer(1, '0.5')).accepted).toBe(true);
  expect((await report()).answers).toMatchObject([
    { verdict: 'undecided', reason: 'It could not be graded: It crashed.' },
  ]);
  expect((await report()).answers).toMatchObject([{ verdict: 'equivalent' }]);
});
