import { readFileSync } from 'node:fs';
import { readDataset, readResponses } from '../index.js';
import { file, jsonl } from '../testing/files.js';

const questionsOf = async (source, options) =>
  (await readDataset(source, options)).items.map(({ question }) => question);

test('Parquet is read over its row groups, with its nested columns and its long integers', async () => {
  const bytes = readFileSync(new URL('../fixtures/questions.parquet', import.meta.url));
  expect(await questionsOf(file(bytes))).toMatchObject([
    { id: '1', options: ['Iron', 'Neon', 'Water'], expected_option_index: 0 },
    { id: '2', expected_option_index: 1 },
    { id: '1152921504606846976', expected_option_index: 2 },
  ]);
  await expect(readDataset(file(bytes.subarray(0, -9)))).rejects.toThrow('damaged or cut short');
});

test('a text that is split keeps its body', async () => {
  const row = {
    ID: 'a',
    Body: 'Ana has 3 pears.',
    Question: 'How many has she?',
    Answer: 3,
    Type: 'x',
  };
  const { items, columns } = await readDataset(file(jsonl(row)));
  expect(items[0].question.question).toBe('Ana has 3 pears.\nHow many has she?');
  expect(Object.fromEntries(columns.map(({ name, read_as }) => [name, read_as]))).toEqual({
    'Body+Question': 'question',
    ID: 'id',
    Answer: 'key',
    Type: 'unknown',
  });
});

test('wrong answers that are kept apart become options, and the key is not always first', async () => {
  const rows = Array.from(
    { length: 12 },
    (_row, index) => `Which is right in case ${index}?,A,2,x,y`,
  );
  const header = 'Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2,Incorrect Answer 3';
  const questions = await questionsOf(file([header, ...rows].join('\n')));
  for (const { options, expected_option_index } of questions)
    expect([options.toSorted(), options[expected_option_index]]).toEqual([
      ['2', 'A', 'x', 'y'],
      'A',
    ]);
  expect(new Set(questions.map((one) => one.expected_option_index)).size).toBeGreaterThan(2);
});

test('files with no header, as MMLU has, are joined with their names for categories', async () => {
  const { items } = await readDataset([
    file(
      '"What is 1, doubled?",1,2,3,4,B\nWhich word is a noun?,text,go,of,if,A',
      'set/sums_test.csv',
    ),
    file('Who wrote it?,w,x,y,z,D', 'set/books_test.csv'),
  ]);
  expect(items.map(({ category, question }) => [category, question.expected_answer])).toEqual([
    ['sums_test', '2'],
    ['sums_test', 'text'],
    ['books_test', 'z'],
  ]);
});

test.each([
  [
    jsonl({
      question: 'no',
      d: { a: 'Pick', b: 'one.', c: [{ t: 'x' }, { t: 'y' }] },
      answer: 'no',
      g: ['B'],
    }),
    { question: 'd.a+d.b', options: 'd.c[].t', answer: 'g[-1]' },
  ],
  [
    'p;q;r;s;gold label\nPick;one.;x;y;B',
    { question: 'p+q', options: 'r,s', answer: 'gold label' },
  ],
  ['B,Pick,one.,x,y', { question: '2+3', options: '4+5', answer: '1' }],
])('paths map %s', async (content, fields) => {
  expect(await questionsOf(file(content), { fields })).toMatchObject([
    { question: 'Pick\none.', options: ['x', 'y'], expected_option_index: 1 },
  ]);
});

test('a part of a long file names its lines as the file does', async () => {
  const part = { ...file('{"question": "One?"}\n{"question":'), firstLine: 41 };
  await expect(readDataset(part)).rejects.toThrow('line 42');
});

describe('responses', () => {
  const SET = file(jsonl({ question: 'One?', answer: '1' }, { question: 'Two?', answer: '2' }));
  async function textsOf(source, options) {
    const { sheets } = await readResponses(source, (await readDataset(SET)).items, options);
    return Object.fromEntries(
      sheets.map(({ respondent, answers }) => [
        respondent,
        [...answers.values()].map(({ text }) => text),
      ]),
    );
  }

  test('a bare list is a sheet, and several lists are several', async () => {
    expect(await textsOf(file('["1"]'))).toEqual({ null: ['1'] });
    expect(Object.values(await textsOf(file('["1", "3"]\n["4"]')))).toEqual([['1', '3'], ['4']]);
    await expect(textsOf(file('["1", "2", "3"]'))).rejects.toThrow('3 rows for 2 questions');
  });

  test("files are one model's where they answer different questions, and otherwise one each", async () => {
    const answering = (id, name) => file(`id,pred\n${id},${name}`, `runs/${name}.csv`);
    expect(await textsOf([answering(1, 'a'), answering(2, 'b')])).toEqual({ null: ['a', 'b'] });
    expect(await textsOf([answering(1, 'a'), answering(1, 'b')])).toEqual({ a: ['a'], b: ['b'] });
  });

  test('a copy of the key beside an unknown field is refused until a path settles it', async () => {
    const rows = file(jsonl({ id: 1, answer: '1', said: '7' }, { id: 2, answer: '2', said: '8' }));
    await expect(textsOf(rows)).rejects.toThrow('may be in "said"');
    expect(await textsOf(rows, { fields: { response: 'said' } })).toEqual({ null: ['7', '8'] });
  });

  test('ids that count from 0 are not taken for positions that count from 1', async () => {
    await expect(textsOf(file('id,response\n0,1\n1,2'))).rejects.toThrow(
      'counts the questions from 0',
    );
  });
});
