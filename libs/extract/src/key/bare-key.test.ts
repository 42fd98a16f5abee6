import { readDataset } from '../read-dataset.js';
import { file } from '../testing/files.js';

async function read(content) {
  const { items, columns } = await readDataset(file(content), { allowBareKey: true });
  const keys = items.map(({ id, question, annulled }) =>
    [id, annulled ? 'annulled' : question.expected_answer, question.points]
      .filter((part) => part !== undefined)
      .join('='),
  );
  return {
    items,
    keys: keys.join(' '),
    doubts: columns.filter(({ doubt }) => doubt).map(({ name }) => name),
  };
}

test.each([
  '1-B 2-A 3-C',
  '1B 2A 3C',
  '1. B\n2. A\n3. C',
  '1) B  2) A  3) C',
  'Gabarito da prova de março\n01 - B\n02 - A\n03 - C',
  'Gabarito: 1-B, 2-A, 3-C',
  'Answer key\n1: B; 2: A; 3: C',
  'Gabarito 9B\n1-B 2-A 3-C',
  'Questão 1: B\nQuestão 2: A\nQuestão 3: C',
  'Q1 B Q2 A Q3 C',
  '1 → B\n2 → A\n3 → C',
  '1.ª B 2.ª A 3.ª C',
  'Timestamp,Name,1,2,3\n9:00,ANSWER KEY,B,A,C\n9:10,Ana,B,B,C',
  '12/03/2026\n7º ano\n9B\n1-B 2-A 3-C',
  'Grade 7 Science\n- 1: B\n- 2: A\nPart two\n- 3: C',
  'BAC',
  'B A C',
  'B,A,C',
  'Gabarito;B;A;C',
  'Key\nB\nA\nC',
  '1,2,3\nB,A,C',
  'Questão;1;2;3\nGabarito;B;A;C',
  'Q1\tQ2\tQ3\nB\tA\tC',
  'Aluno;1;2;3\nGabarito;B;A;C\nAna;B;B;C',
  '1;B\n2;A\n3;C',
  'Questão;Gabarito\n1;B\n2;A\n3;C',
  'Nº;Respuesta correcta\n1;B\n2;A\n3;C',
  'Question,Answer,Question,Answer\n1,B,3,C\n2,A,,',
  '{"1": "B", "2": "A", "3": "C"}',
  '["B", "A", "C"]',
])('takes %j as a dataset', async (content) => {
  const { keys, doubts } = await read(content);
  expect([keys.split(' ').sort().join(' '), doubts]).toEqual(['1=B 2=A 3=C', []]);
});

test.each([
  ['1-36 2-3/4 3-2,5 4-AC', '1=36 2=3/4 3=2,5 4=AC'],
  ['1) 42\n2) x = 4\n3) Lima', '1=42 2=x = 4 3=Lima'],
  ['1-B 2-anulada 3-* 4-X', '1=B 2=annulled 3=annulled 4=annulled'],
  ['Questão;Gabarito;Valor\n1;B;1,5\n2;A;2 pontos', '1=B=1.5 2=A=2'],
  ['Pregunta;1;2;3\nClave;B;A;C\nPuntos;1;2;3', '1=B=1 2=A=2 3=C=3'],
  ['1-B 2-A ou C 3-C/D', '1=B 2=A ou C 3=C/D'],
  ['1-B 2-A (anulada) 3-nula', '1=B 2=annulled 3=annulled'],
  ['1-B (2 pontos)\n2) 36 [0,5 pts]', '1=B=2 2=36=0.5'],
  ['1. letra B\n2. A) Lima', '1=letra B 2=A) Lima'],
  ['1. B 2 pts\n2. A - 1 ponto', '1=B=2 2=A=1'],
  ['1 -3\n2 5\n3 1/2', '1=-3 2=5 3=1/2'],
  ['Versão;1;2\nA;B;C\nPeso;2;1\nB;C;B\nPeso;1;2', '1 (A)=B=2 2 (A)=C=1 1 (B)=C=1 2 (B)=B=2'],
  ['BXC', '1=B 2=annulled 3=C'],
  ['1a) 5\n1b) 7\n2) C', '1a=5 1b=7 2=C'],
  ['Questão;Gabarito\n1.1;5\n1.2;7\n2;C', '1.1=5 1.2=7 2=C'],
  ['Questão;1a;1b;2\nGabarito;5;7;C\nVale;0,5;½;1', '1a=5=0.5 1b=7=0.5 2=C=1'],
  ['Pergunta;Gabarito\n(2,0 pontos) Quanto é 2 + 3?;5', '1=5=2'],
  ['Q;1;2;3\nPeso;2;2;1\nGabarito;1;2;3', '1=1=2 2=2=2 3=3=1'],
  ['Q;1;2;3\nKey;B;A;C\nQ;4\nKey;D', '1=B 2=A 3=C 4=D'],
])('reads %j as %j', async (content, expected) => {
  expect(await read(content)).toMatchObject({ keys: expected, doubts: [] });
});

test.each([
  'Versão;1;2\nA;B;C\nB;D;A',
  'Tipo;1;2\nTipo A;B;C\nTipo B;D;A',
  ';1;2\nA;B;C\nB;D;A',
  'Questão;Prova A;Prova B\n1;B;D\n2;C;A',
  'Question,Form A,Form B\n1,B,D\n2,C,A',
  'Question,A,B\n1,B,D\n2,C,A',
  'Version,Question,Key\nA,1,B\nA,2,C\nB,1,D\nB,2,A',
  'Versão A\n1-B 2-C\n\nVersão B\n1-D 2-A',
  'Modelo A: 1-B 2-C\nModelo B: 1-D 2-A',
  'A: 1-B 2-C\nB: 1-D 2-A',
  'Form A,1,2\nKey,B,C\nForm B,1,2\nKey,D,A',
  'Aluno;Versão;1;2\nGabarito;A;B;C\nGabarito;B;D;A\nAna;A;B;B',
])('reads the versions of %j', async (content) => {
  expect(await read(content)).toMatchObject({
    keys: '1 (A)=B 2 (A)=C 1 (B)=D 2 (B)=A',
    doubts: [],
  });
});

test('reads what else a key accepts, and the form that it wants', async () => {
  const { items } = await read(
    'Questão;Gabarito;Tolerância;Respostas aceitas;Forma\n1;200;1%;;\n2;3,14;±0,01;pi|22/7;\n3;3/4;;;irredutível',
  );
  expect(items).toMatchObject([
    { question: { absolute_tolerance: 2 } },
    { question: { absolute_tolerance: 0.01, accepted_answers: ['pi', '22/7'] } },
    { form: 'simplest' },
  ]);
});

test.each([
  ['Questão;Gabarito;Peso\n1;B;dois', 'Peso'],
  ['Questão;Gabarito;Peso;Valor\n1;B;1;2', 'Valor'],
  ['Pergunta;Gabarito;Bônus\nQuanto é 1 + 1?;2;0,5', 'Bônus'],
  ['Pergunta;Gabarito;Forma\nQuanto é 1 + 1?;2;bonita', 'Forma'],
  ['Q;1;2;3\nKey;B;A;C\nDouble;x;;x', 'Double'],
  ['1-B 2-A\nPeso: 2 1', 'Peso'],
  ['Cada questão vale 2 pontos\n1-B 2-A', 'Cada questão vale'],
  ['Gabarito (2 pontos cada)\n1-B 2-A', 'Gabarito ('],
  ['1-B 2-A\nThe first one counts double', 'The first one counts double'],
  ['1) B (2,0)\n2) A', '(2,0)'],
  ['Question,Key,Alternative\n1,B,\n2,A,C', 'Alternative'],
  ['Question,Key,Correct\n1,B,B\n2,C,A', 'Correct'],
  ['Questão;Gabarito;Máx\n1;B;2\n2;A;1', 'Máx'],
  ['Questão;Gabarito;Obs\n1;B;\n2;A;Anulada', 'Obs'],
  ['Q;1;2;3\nKey;B;A;C\nKey;C;A;B', 'Key'],
])('doubts what may bear on marks in %j', async (content, name) => {
  expect((await read(content)).doubts).toEqual([name]);
});

test.each([
  '1. What is the capital of Peru?\n2. Who wrote it?',
  '1. Solve for x the equation\n2. Factor the polynomial',
  '1. Solve the equation (2 points)\n2. Factor the polynomial (1 point)',
  'Question 1: Name the capital\nQuestion 2: Name the river',
  'question,answer\n0.5,1/2\n1.5,3/2',
  'question,answer\n12,XII\n40,XL',
  'Question\nName the capital\nName the river',
])('does not take the questions of %j for a key', async (content) => {
  expect((await read(content)).items.some(({ isBare }) => isBare)).toBe(false);
});

test.each([
  ['Questão;Gabarito\n(nº);(letra)\n1;B\n2;A', /row 2: has no question's number/],
  ['1-B 2-A\n2-C', /gives question "2" a second key/],
  ['Aluno;1;2;3\nAna;B;A;C\nRui;B;A;A', /no header row/],
  ['id,question,key\n1,First?,A\n2,,B', /row 3: has no question/],
])('refuses %j', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('takes the points of a separate key, and refuses one with versions', async () => {
  const questions = file('question\nFirst?\nSecond?');
  const { items } = await readDataset(questions, { key: file('Q;1;2\nKey;7;8\nPeso;2;3') });
  expect(items.map(({ question }) => question.points)).toEqual([2, 3]);
  await expect(readDataset(questions, { key: file('Versão;1;2\nA;B;C\nB;D;A') })).rejects.toThrow(
    /a key for each version/,
  );
});
