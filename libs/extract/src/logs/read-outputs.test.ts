import { readFileSync } from 'node:fs';
import { readDataset, readOutputs, readResponses } from '../index.js';
import { file, jsonl } from '../testing/files.js';

// Each was written by its producer, on our own questions, and then cut down.
const log = (name) =>
  file(readFileSync(new URL(`../fixtures/logs/${name}`, import.meta.url)), name);
const keysOf = ({ items }) =>
  items.map(({ question }) => question.expected_option_index ?? question.expected_answer);

test("Inspect's Zstandard archive gives each epoch as a sample, and any target counts", async () => {
  const outputs = await readOutputs(log('inspect.eval'));
  expect(keysOf(outputs)).toEqual(['1200', '3/4', '56', 'Lisbon']);
  expect(outputs.items[3].question.accepted_answers).toEqual(['Lisboa']);
  expect(outputs.sheets[0].answers.get(3)).toMatchObject({
    text: 'It is Lisboa.',
    harness: { scorer: 'match', correct: true },
    others: [{ text: 'It is Lisboa.' }],
  });
  expect(outputs.warnings).toEqual([expect.stringContaining('--scorer chooses includes')]);
  await expect(readOutputs(log('inspect.eval'), { scorer: 'f1' })).rejects.toThrow(
    'it has match, includes',
  );
});

test("Inspect's JSON keeps a letter for a label, and bears NaN, attachments and errors", async () => {
  expect(keysOf(await readOutputs(log('inspect.json')))).toEqual([1, 1]);
  const sample = `{"id": 1, "input": [{"role": "user", "content": [{"type": "text", "text": "attachment://1f"}]}],
    "choices": ["B", "A"], "target": "A", "attachments": {"1f": "Which blood type?"},
    "scores": {"choice": {"value": NaN}}, "error": {"message": "timed out"}}`;
  const { items, sheets, warnings } = await readOutputs(
    file(`{"status": "error", "eval": {"task": "t", "model": "m"}, "samples": [${sample}]}`),
  );
  expect(items[0].question).toMatchObject({
    question: 'Which blood type?',
    expected_option_index: 0,
  });
  expect(sheets[0].answers.get(0)).toMatchObject({
    failure: 'timed out',
    harness: { correct: null },
  });
  expect(warnings).toEqual([expect.stringContaining('did not finish')]);
});

test('lm-evaluation-harness is read for one filter, with its repeats as samples', async () => {
  const verdictOf = async (scorer) => {
    const { items, sheets } = await readOutputs(log('lm-eval-generated.jsonl'), { scorer });
    expect([items.length, sheets[0].answers.get(0).others.length]).toEqual([3, 1]);
    return sheets[0].answers.get(0).harness;
  };
  expect(await verdictOf()).toEqual({
    scorer: 'exact_match,strict-match',
    correct: false,
    extracted: '[invalid]',
  });
  expect(await verdictOf('flexible-extract')).toMatchObject({ extracted: '1,200' });
});

test.each(['acc', 'acc_norm'])(
  'by %s, the likeliest option is the one that the harness judged',
  async (scorer) => {
    const outputs = await readOutputs(log('lm-eval-likelihood.jsonl'), { scorer });
    // The second target is "0", among the options 2, 1 and 0.
    expect(keysOf(outputs)).toEqual([1, 0]);
    for (const [position, { option_index, harness }] of outputs.sheets[0].answers)
      expect(option_index === keysOf(outputs)[position]).toBe(harness.correct);
  },
);

test("promptfoo's key is the value of an assertion, and each provider is a model", async () => {
  const outputs = await readOutputs(log('promptfoo.json'));
  expect(keysOf(outputs)).toEqual(['1200', '56', 'Lisbon', undefined]);
  expect(outputs.sheets.map(({ respondent }) => respondent)).toEqual(['openai:chat:m1', 'second']);
});

test('a path leads into the record as the harness wrote it', async () => {
  const fields = { category: 'filter', id: 'doc.answer' };
  const { items, columns } = await readOutputs(log('lm-eval-generated.jsonl'), { fields });
  expect(items[1]).toMatchObject({ id: '3/4', category: 'strict-match' });
  expect(columns.filter(({ read_as }) => read_as === 'id')).toMatchObject([{ name: 'doc.answer' }]);
});

test("OpenAI's batch output answers a dataset by custom_id, in any order", async () => {
  const ok = (custom_id, body) => ({
    custom_id,
    response: { status_code: 200, body },
    error: null,
  });
  const batch = file(
    jsonl(
      { custom_id: 'c', response: null, error: { code: 'batch_expired', message: 'It expired.' } },
      ok('b', {
        output: [
          { type: 'reasoning' },
          { type: 'message', content: [{ type: 'output_text', text: '2' }] },
        ],
      }),
      ok('a', { choices: [{ message: { content: '1' } }, { message: { content: null } }] }),
    ),
  );
  const { items } = await readDataset(file('id,question,key\na,One?,1\nb,Two?,2\nc,Three?,3'));
  const { sheets } = await readResponses(batch, items, { allowSamples: true });
  expect(Object.fromEntries(sheets[0].answers)).toMatchObject({
    0: { text: '1', others: [{ text: '' }] },
    1: { text: '2' },
    2: { text: '', failure: 'It expired.' },
  });
  await expect(readOutputs(batch)).rejects.toThrow('--dataset FILE');
});

test('plain rows give their response, never their key', async () => {
  const row = { question: 'One?', answer: '1' };
  const answerIn = async (more, fields) =>
    (await readOutputs(file(jsonl({ ...row, ...more })), { fields })).sheets[0].answers.get(0);
  expect(await answerIn({ pred: '2' })).toMatchObject({ text: '2' });
  expect(await answerIn({ generations: ['2', { answer: 3 }] })).toMatchObject({
    text: '2',
    others: [{ text: '{"answer":3}' }],
  });
  expect(await answerIn({ out: [{ said: '4' }] }, { response: 'out[0].said' })).toMatchObject({
    text: '4',
  });
  await expect(answerIn({ out: '2' })).rejects.toThrow('--field response=PATH');
  await expect(answerIn({ pred: '2', generation: '3' })).rejects.toThrow('--field response=pred');
  await expect(answerIn({ pred: '2' }, { response: 'prde' })).rejects.toThrow('has no "prde"');
});
