import { readDataset } from '../read-dataset.js';
import { file, jsonl } from '../testing/files.js';
import { readResponses } from './read-responses.js';

async function read(content) {
  const { items } = await readDataset(file('id,question\nq1,First?\nq2,Second?'));
  const { sheets, warnings } = await readResponses(file(content), items);
  const texts = sheets.map(({ respondent, answers }) => [
    respondent,
    ...items.map((_item, position) => answers.get(position)?.text),
  ]);
  return { texts, warnings };
}

test.each([
  jsonl({ id: 'q2', response: 7 }, { question_id: 'q1', output: 'B' }),
  'id,answer,response\nq1,A,B\nq2,A,7',
  '{"q1": "B", "q2": "7"}',
  '["B", 7]',
])("reads a model's outputs from %j", async (content) => {
  expect(await read(content)).toEqual({ texts: [[null, 'B', '7']], warnings: [] });
});

test.each([
  'Turma 9B\nNº;Aluno;1;2;Nota\n1;Ana;B;7;10\n2;Rui;A;;0\n;Média;;;5',
  'Candidato,Q1,Q2\nAna,B,7\nRui,A,',
  'Nombre,Second?,First?\nGabarito,7,B\nAna,7,B\nRui,,A',
  'student,id,answer\nAna,q1,B\nRui,q1,A\nAna,q2,7\nRui,q2,',
  jsonl({ name: 'Ana', answers: ['B', 7] }, { name: 'Rui', answers: { q1: 'A', q2: null } }),
])("reads a class's sheets from %j", async (content) => {
  expect((await read(content)).texts).toEqual([
    ['Ana', 'B', '7'],
    ['Rui', 'A', ''],
  ]);
});

test('keeps namesakes apart', async () => {
  const { texts } = await read('Aluno;1;2\nAna;A;1\nAna;B;2');
  expect(texts.map(([name]) => name)).toEqual(['Ana', 'Ana (row 3)']);
});

test('warns of stray and absent responses', async () => {
  const { warnings } = await read('id,response\nq1,B\nzz,A');
  expect(warnings).toEqual([expect.stringContaining('"zz"'), expect.stringContaining('"q2"')]);
});

test.each([
  ['id,response\nq1,A\nq1,B', /row 3: answers "q1" a second time/],
  ['id,response\nzz,A', /answers none of the questions/],
  ['id,response,confidence\nq1,A,80', /confidence must be from 0 to 1/],
  ['a,b\nc,d', /no header row/],
])('refuses %j', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});
