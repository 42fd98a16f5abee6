import { mkdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { model, roomOf, rooms, workspace } from '../testing/workspace.js';

const jsonl = (rows) => rows.map((row) => JSON.stringify(row)).join('\n');
const SET = 'id,question,key\na,Name the half.,1/2\nb,Name the third.,1/3\nc,Name the whole.,1';

test('one file as the dataset and the responses is graded by its prediction', async () => {
  const rows = [
    {
      question: 'How many?',
      answer: 'She has 9 + 9.\n#### 18',
      pred: 'So the answer is 17.',
      seed: 1,
    },
    { question: 'How few?', answer: '2', pred: { reasoning: 'not 3', answer: 2 }, seed: 1 },
  ];
  const { run, read } = workspace({
    'both.jsonl': jsonl(rows),
    'keys.csv': 'question,answer\nOne?,1',
  });
  const { stdout } = await run(
    'both.jsonl --responses both.jsonl --output r.json --csv r.csv --junit r.xml',
  );
  expect(stdout).toContain('1 of 2 correct');
  expect(stdout).toMatch(/answered 17; the key is 18\s+The values differ/);
  expect(stdout).toMatch(/response: "pred"[^]*not understood\): "seed"/);
  expect(JSON.parse(read('r.json')).records[0]).toMatchObject({
    key_as_read: '18',
    grading: { extracted_answer: '17' },
  });
  expect(read('r.csv')).toContain('17,18,The values differ.');
  expect(read('r.xml')).toContain('Expected 18, got 17.');
  expect(await run('keys.csv --responses keys.csv')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--field response='),
  });
});

test('several --responses are several models, which compare pairs by question', async () => {
  const { run, report } = workspace({
    'set.csv': SET,
    'old.csv': 'id,response\na,0.5\nb,0.4\nc,2',
    'new.jsonl.gz': gzipSync(
      jsonl([
        { id: 'c', response: '1' },
        { id: 'a', response: '1/2' },
        { id: 'b', response: '2/6' },
      ]),
    ),
  });
  const { by_respondent } = await report(
    'set.csv --responses old.csv --responses new.jsonl.gz --output both.json',
  );
  expect(by_respondent).toMatchObject({ old: { correct: 1 }, new: { correct: 3 } });
  const { comparisons } = await report('compare old.csv new.jsonl.gz --dataset set.csv');
  expect(comparisons).toMatchObject([
    {
      first: 'old',
      second: 'new',
      difference: expect.closeTo(2 / 3),
      p_value: expect.closeTo(0.5),
      differing: [{ id: 'b' }, { id: 'c' }],
    },
  ]);
  expect((await run('compare both.json')).stdout).toMatch(/Difference +\+66\.7 points/);
});

test('samples give pass@k and a vote in which equivalent answers count together', async () => {
  const { report } = workspace({
    'set.csv': SET,
    'samples.jsonl': jsonl([
      { id: 'a', response: ['0.5', '1/2', '3', ''] },
      { id: 'b', response: ['1/3', '0.25', '1/4', '7'] },
      ...['1', '2', '', ''].map((response) => ({ id: 'c', response })),
    ]),
  });
  const { sampling, summary } = await report('set.csv --responses samples.jsonl');
  expect(summary.standard_error).toBeCloseTo(1 / 12);
  expect(sampling).toMatchObject([
    {
      pass_at_k: {
        1: { value: expect.closeTo(1 / 3) },
        2: { value: expect.closeTo(11 / 18) },
        4: { value: 1 },
      },
      majority_vote: { value: 0.5 },
    },
  ]);
});

test("rescore lists where a harness's verdict differs, and its shards merge", async () => {
  const sample = (id, completion, value, answer) => ({
    id,
    input: `Name number ${id}.`,
    target: '1200',
    output: { completion },
    scores: { match: { value, answer } },
  });
  const samples = [
    sample(1, 'It is 1,200.', 'I', '200'),
    sample(2, '11200', 'C', '11200'),
    sample(3, '1200', 'C', '1200'),
  ];
  const { report, run, path, write } = workspace();
  mkdirSync(path('logs'));
  write(
    'logs/a.json',
    JSON.stringify({ status: 'success', eval: { task: 't', model: 'm' }, samples }),
  );
  const { rescoring, disagreements } = await report('rescore logs');
  expect(rescoring).toMatchObject({ compared: 3, only_harness_correct: 1, only_correct_here: 1 });
  expect(disagreements).toMatchObject([
    { id: '1', outcome: 'correct', why: expect.stringContaining('The harness took "200"') },
    { id: '2', outcome: 'incorrect', harness_correct: true },
  ]);
  for (const index of [1, 2])
    await run(`rescore logs/*.json --shard ${index}/2 --output ${index}.json`);
  expect((await report('merge 1.json 2.json')).disagreements).toEqual(disagreements);
});

test('a letter is undecided where the dataset gives its options no order', async () => {
  const { report } = workspace({
    'set.csv':
      'id,Question,Correct Answer,Incorrect Answer 1\na,Which metal?,Iron,Neon\nb,Which gas?,Neon,Iron',
    'said.csv': 'id,response\na,Iron\nb,A',
  });
  const { records } = await report('set.csv --responses said.csv');
  expect(records.map(({ outcome }) => outcome)).toEqual(['correct', 'undecided']);
});

test('a file too long to hold is read in parts, whole, and a bad line is named', async () => {
  const count = 6_000;
  const lines = jsonl(
    Array.from({ length: count }, (_row, n) => ({
      question: `${'Say. '.repeat(300)}${n}?`,
      answer: `${n}`,
      pred: `${n % 1000 ? n : -1}`,
    })),
  );
  const { run, read } = workspace({ 'long.jsonl': lines, 'bad.jsonl': `${lines}\n{"question"\n` });
  expect((await run('rescore long.jsonl --jobs 2 --csv r.csv')).stdout).toContain(
    `${count - 6} of ${count} correct`,
  );
  expect(read('r.csv')).toMatch(/\n6000,.* 5999\?,5999,5999,correct,.*\s*$/);
  expect((await run('rescore bad.jsonl')).stderr).toContain(`line ${count + 1}: is not valid JSON`);
});

test("--prompt sends the user's words alone, proves nothing, and is cached", async () => {
  const stub = await model((request) =>
    /room R/.test(request.user) ? `It is \\boxed{${roomOf(request)}}.` : '5',
  );
  const { report, run } = workspace({
    'set.csv': `${rooms(2)}\nsum,What is 2 + 2 {{context}}?,4`,
    'prompt.txt': 'Put it in \\boxed{}: {{question}}\n',
    'typo.txt': '{{questoin}}',
  });
  const command = 'set.csv --prompt prompt.txt --repeat 2 --temperature 0.7 --cache replies';
  const { summary, sampling } = await report(command, stub.environment());
  expect(summary).toMatchObject({ correct: 4, incorrect: 2, verified: 0 });
  expect(sampling[0].most_samples).toBe(2);
  const { body } = stub.requests.find(({ user }) => user.includes('2 + 2'));
  expect(body).toMatchObject({
    temperature: 0.7,
    messages: [{ role: 'user', content: 'Put it in \\boxed{}: What is 2 + 2 {{context}}?' }],
  });
  expect(body.response_format).toBeUndefined();
  await report(command, stub.environment());
  expect(stub.requests).toHaveLength(6);
  expect((await run('set.csv --prompt typo.txt')).stderr).toContain('has {{questoin}}');
  expect((await run('set.csv --prompt prompt.txt')).stderr).toContain('needs a model');
});

test('a field that both files have as their id matches responses that come in another order', async () => {
  const { records } = await workspace({
    'set.csv': 'problem,answer,unique_id\nOne?,1,a/1\nTwo?,2,a/2',
    'out.csv': 'unique_id,response\na/2,2\na/1,1',
  }).report('set.csv --responses out.csv');
  expect(records.map(({ id, outcome }) => `${id} ${outcome}`)).toEqual([
    'a/1 correct',
    'a/2 correct',
  ]);
});

test("a batch's output and error files are one model's", async () => {
  const body = { choices: [{ message: { content: '0.5' } }] };
  const { records } = await workspace({
    'set.csv': SET,
    'out.jsonl': jsonl([{ custom_id: 'a', response: { body } }]),
    'err.jsonl': jsonl([{ custom_id: 'b', error: { message: 'It expired.' } }]),
  }).report('rescore out.jsonl err.jsonl --dataset set.csv');
  expect(records.map(({ outcome }) => outcome)).toEqual([
    'correct',
    'provider_failure',
    'unanswered',
  ]);
});
