import { formWith, modelThat, openStore } from '../testing/stores.js';

const NAME = { question: 'Name?', type: 'text' };
const AGE = { question: 'Age?', type: 'number' };
const reply = (questions, rest) => ({ title: 'Survey', resumen: 'Short.', questions, ...rest });

/** The model gives these replies in turn. */
function drafter(replies, ports = {}) {
  const model = modelThat(() => replies.shift());
  return { model, forms: openStore().formsOf({ model, ...ports }) };
}

const textOf = ({ parts }, wanted) =>
  parts.filter(({ label }) => label === wanted).map(({ text }) => text);

/** It proves nothing, and answers each question as `answers` says. */
function solverThat(answers) {
  const solved = [];
  async function solve({ question }) {
    solved.push(question);
    const answer = answers[question.split('\n')[0]] ?? null;
    const usage = { input_tokens: 7, output_tokens: 0 };
    const status = answer ? 'answered' : 'needs_review';
    return { answer, status, correct: null, warnings: [], usage };
  }
  return { solved, solve, verify: async () => ({ verified: false }) };
}

test('a draft is refined over turns, and the latest is what is saved', async () => {
  const { forms, model } = drafter([reply([NAME]), reply([AGE]), reply([NAME, AGE])]);
  const { draft_id } = await forms.draft({ message: 'Ask the name' });
  const other = await forms.draft({ message: 'Another form' });
  const refined = await forms.draft({ message: 'Add the age', draft_id });
  expect(refined).toMatchObject({ status: 'drafted', draft_id, questions: [NAME, AGE] });
  expect(textOf(model.requests[2], 'earlier request')).toEqual(['Ask the name']);
  expect(textOf(model.requests[2], 'current draft')[0]).toContain('Name?');

  expect(await forms.save({})).toMatchObject({ slug: 'survey', question_count: 2 });
  expect((await forms.save({ draft_id: other.draft_id })).question_count).toBe(1);
});

test('the resumen has at most 50 words', async () => {
  const { forms } = drafter([reply([NAME], { resumen: 'word\n'.repeat(80) })]);
  expect((await forms.draft({ message: 'Go' })).resumen.split(/\s+/)).toHaveLength(50);
});

test("a model's faulty questions are refused, and the draft stays as it was", async () => {
  const { forms } = drafter([reply([NAME]), reply([{ ...AGE, depends_on: { question_id: 1 } }])]);
  const { draft_id } = await forms.draft({ message: 'Go' });
  expect(await forms.draft({ message: 'More', draft_id })).toMatchObject({
    status: 'model_failed',
    questions: [NAME],
    warnings: [expect.stringContaining('cycle')],
  });
  expect((await forms.view(await forms.save({}))).questions).toMatchObject([NAME]);
});

test('with no draft there is nothing to save or refine', async () => {
  const { forms } = drafter([]);
  await expect(forms.save({ title: 'Empty' })).rejects.toThrow(/no draft to save/);
  await expect(forms.draft({ message: 'Go', draft_id: 'x' })).rejects.toThrow(/no draft "x"/);
});

test("a form is edited through its own draft, and renaming it takes no other's", async () => {
  const replies = [reply([AGE]), reply([NAME, AGE])];
  const { forms, slug } = await formWith([NAME], {
    ports: { model: modelThat(() => replies.shift()) },
  });
  await forms.draft({ message: 'Something else' });
  expect((await forms.save({ slug, title: 'Renamed' })).warnings).toHaveLength(1);
  expect((await forms.view({ slug })).questions).toMatchObject([NAME]);

  await forms.draft({ message: 'Add the age', slug });
  expect((await forms.save({ slug, max_respondents: 3 })).question_count).toBe(2);
});

test('only passages that were shown are cited, and later turns still have them', async () => {
  const hits = [{ citation: 'notes.pdf, p. 3', snippet: 'Leaves are green.' }];
  const written = reply([
    { ...NAME, passages: [1] },
    { ...AGE, passages: [2], sources: ['invented.pdf'] },
  ]);
  const { forms, model } = drafter([written, written], {
    retriever: { retrieve: async () => ({ hits, warnings: [] }) },
  });
  const { draft_id, questions, warnings } = await forms.draft({
    message: 'Leaves',
    use_materials: true,
  });
  expect(questions.map(({ sources }) => sources)).toEqual([['notes.pdf, p. 3'], undefined]);
  expect(warnings).toEqual(['Questions that cite no passage: 2.']);
  await forms.draft({ message: 'Harder', draft_id });
  expect(textOf(model.requests[1], 'passage 1')).toEqual(['Leaves are green.']);
});

test('a draft says when no material matches', async () => {
  const { forms } = drafter([reply([NAME])]);
  const { warnings } = await forms.draft({ message: 'Leaves', use_materials: true });
  expect(warnings).toEqual([expect.stringContaining('No study material matches')]);
});

test('each key is checked and paid for, and only the doubtful are checked again', async () => {
  const options = ['Lima', 'Quito', 'Cusco'];
  const quiz = reply([
    { question: 'Peru', type: 'multiple_choice', options, key: ['Lima', 'Cusco'] },
    { question: 'When', type: 'date', key: ['1821-07-28'] },
    { question: 'Unknown', type: 'text', key: ['Anything'] },
  ]);
  const solver = solverThat({ Peru: 'A, C', When: '1821-07-29' });
  const { forms } = drafter([quiz, quiz], { solver });
  const { draft_id, questions } = await forms.draft({ message: 'A quiz' });
  const checks = questions.map(({ key_check }) => key_check.status);
  expect(checks).toEqual(['agreed', 'doubtful', 'doubtful']);

  await forms.draft({ message: 'Again', draft_id });
  expect(solver.solved).toHaveLength(3 + 2);
  expect((await forms.ledger()).total_tokens).toBe(2 * 15 + 5 * 7);
  expect((await forms.save({})).warnings).toEqual([
    expect.stringMatching(/question 2 is doubtful.*"1821-07-29"/),
    expect.stringMatching(/question 3 is doubtful.*no answer/),
  ]);
});

test('a key that the balance did not reach is doubtful', async () => {
  const { forms } = drafter([reply([{ ...NAME, key: ['Ana'] }])], { solver: solverThat({}) });
  await forms.setBalance(15);
  const { warnings } = await forms.draft({ message: 'A quiz' });
  expect(warnings).toEqual([expect.stringMatching(/not checked. The token balance is spent/)]);
});

test('a question that the model leaves alone keeps its points, and one that it rewrites is named', async () => {
  const model = modelThat(() => ({ questions: [{ question: 'Why?' }, { question: 'When?' }] }));
  const forms = openStore().formsOf({ model });
  const { slug } = await forms.save({
    questions: [
      { question: 'Why?', points: 3 },
      { question: 'How?', points: 2 },
    ],
  });
  const { questions, warnings } = await forms.draft({ slug, message: 'Change the second' });
  expect(questions.map(({ points }) => points)).toEqual([3, undefined]);
  expect(warnings).toEqual([expect.stringMatching(/not kept .*: 2\.$/)]);
});
