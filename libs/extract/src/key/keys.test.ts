import { readDataset } from '../read-dataset.js';
import { file, jsonl } from '../testing/files.js';

const keysOf = async (content, options?) =>
  (await readDataset(file(content), options)).items.map(
    ({ question }) => question.expected_option_index ?? question.expected_answer ?? null,
  );
const table = (...rows) => ['question;A;B;C;key', ...rows.map((row) => `q;${row}`)].join('\n');

describe('what a key means', () => {
  test.each([
    [
      'letters however written',
      ['x;y;z;b', 'x;y;z;(C)', 'x;y;z;Letra A', 'x;y;z;B) y'],
      [1, 2, 0, 1],
    ],
    ['letters mixed with texts', ['x;y;z;B', 'Rio;Lima;Quito;quito', '10;20;30;10'], [1, 2, 0]],
    ['texts that differ in case', ['AA;Aa;aa;Aa'], [1]],
    ['a letter among letters, though an option reads so', ['B;A;O;A', 'x;y;z;C'], [0, 2]],
    ['a number among texts', ['2;1;3;1', '10;20;30;30'], [1, 2]],
    ['indexes that reach 0', ['2;1;3;1', 'x;y;z;0'], [1, 0]],
    ['indexes that reach the last option', ['2;1;3;1', 'x;y;z;3'], [0, 2]],
    ['a key that names no option', ['x;y;z;E', 'x;y;z;A'], ['E', 0]],
    ['an annulled question', ['x;y;z;ANULADA'], [null]],
  ])('%s', async (_name, rows, expected) => {
    expect(await keysOf(table(...rows))).toEqual(expected);
  });

  test('says which row is ambiguous, and takes a style', async () => {
    const content = table('x;y;z;A', '3;2;1;1');
    await expect(keysOf(content)).rejects.toThrow(
      'in row 3, "1" is option C as an option\'s text or option B as an index from 0 or option A as an index from 1',
    );
    expect(await keysOf(table('3;2;1;1'), { keyStyle: 'text' })).toEqual([2]);
    expect(await keysOf(table('3;2;1;1'), { keyStyle: 'index1' })).toEqual([0]);
  });

  test('expected_answer is text', async () => {
    const record = { question: 'q', options: ['3', '2', '1'], expected_answer: '1' };
    expect(await keysOf(jsonl(record))).toEqual([2]);
  });
});

describe('a separate key', () => {
  const EXAM = table('x;y;z;A', 'x;y;z;', 'x;y;z;');
  const withKey = (key) => keysOf(EXAM, { key: file(key, 'key') });

  test.each([
    'Gabarito da prova\n\nQuestão;Gabarito\n03;C\n01;B\n02;A',
    'Questão;Resposta;Questão;Resposta\n1;B;3;C\n2;A;;',
    '1,B\n2,A\n3,z',
    '１,B\n2.0,A\n3.0E+00,C',
    'Questão\t1\t2\t3\nGabarito\tB\tA\tC',
    'GABARITO\n1-B 2-A\n3-C',
    '1. b\n2. a\n3) z',
    'Gabarito\nB\nA\nC',
    '{"Q1": "B", "Q2": "A", "Q3": "C"}',
    '["B", "A", "C"]',
    jsonl(...[1, 0, 2].map((index, at) => ({ id: at + 1, expected_option_index: index }))),
  ])('reads %j', async (key) => {
    expect(await withKey(key)).toEqual([1, 0, 2]);
  });

  test('reads a list that opens with a gap, or has one number', async () => {
    expect(await withKey('[null, "A", "C"]')).toEqual([0, 0, 2]);
    expect(await keysOf('question\nq', { key: file('[2]') })).toEqual(['2']);
  });

  test('warns of keys for no question, and of questions with no key', async () => {
    const { warnings } = await readDataset(file(EXAM), { key: file('2-A 9-B') });
    expect(warnings).toEqual(['Keys for no known question: "9".', 'exam has no key for "1", "3".']);
  });

  test.each([
    ['B\nA', /2 keys for 3 questions/],
    ['1-A\n1-B', /line 2: gives question "1" a second, different key/],
    ['id,key\nx,A', /none of the questions/],
    ['1;A;B\n2;B;C', /holds no key/],
  ])('refuses %j', async (key, cause) => {
    await expect(withKey(key)).rejects.toThrow(cause);
  });
});
