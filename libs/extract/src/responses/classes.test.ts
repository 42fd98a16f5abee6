import { readDataset } from '../read-dataset.js';
import { file } from '../testing/files.js';
import { readResponses } from './read-responses.js';

const QUIZ = 'Pergunta;Gabarito;Peso\nQuanto é 6 × 7?;42;1\nQual é a capital do Peru?;Lima;2';
const [FIRST, SECOND] = ['Quanto é 6 × 7?', 'Qual é a capital do Peru?'];

async function read(content, key = QUIZ, options = {}) {
  const { items } = await readDataset(file(key), { allowBareKey: true });
  const responses = await readResponses(file(content), items, options);
  const rows = responses.sheets.map(({ name, answers }) =>
    [name, ...items.map((_item, position) => answers.get(position)?.text ?? '')].join('|'),
  );
  const named = (test) => responses.columns.filter(test).map(({ name }) => name);
  return {
    ...responses,
    rows,
    doubts: named(({ doubt }) => doubt),
    unknown: named(({ read_as }) => read_as === 'unknown'),
  };
}

test.each([
  `Marca temporal,Puntuación,Nombre y apellidos,${FIRST},${SECOND}\n2/3/2026 10:00:00,1 / 3,Ana Luz,42,Quito`,
  `Carimbo de data/hora,Pontuação total,Qual é o seu nome?,Qual é o seu nome? [Pontuação],${FIRST},${FIRST} [Pontuação],${FIRST} [Comentários],${SECOND}\nx,0 / 3,Ana Luz,-- / 0,42,-- / 1,,Quito`,
  `Timestamp,1. Your name,2. ${FIRST},3. ${SECOND} *\nx,Ana Luz,42,Quito`,
  `Id;Hora de início;Hora de conclusão;Email;Nome;Total de pontos;Comentários do teste;Hora de postagem da nota;Nome1;Pontos – Nome1;${FIRST};Pontos – ${FIRST};Comentários – ${FIRST};${SECOND}\n1;x;x;anonymous;;1;;;Ana Luz;;42;1;;Quito`,
  `ID;Hora de inicio;Hora de finalización;Correo electrónico;Nombre;Total de puntos;Comentarios del cuestionario;Hora de la última modificación;${FIRST};Puntos: ${FIRST};Comentarios: ${FIRST};${SECOND}\n1;x;x;ana@example.org;Ana Luz;1;;;42;1;;Quito`,
  `Sobrenome,Nome,"Endereço de email",Estado,"Iniciado em",Completo,"Tempo utilizado","Avaliar/10,00","Questão 1","Resposta 1","Resposta correta 1","Questão 2","Resposta 2"\nLuz,Ana,ana@example.org,Finalizada,x,x,x,"3,33",${FIRST},42,42,${SECOND},Quito\n"Média geral",,,,,,,"3,33",,,,,`,
  `Apellido(s),Nombre,"Número de ID","Dirección de correo",Estado,"Comenzado el",Finalizado,"Tiempo requerido","Calificación/10,00","Pregunta 1","Respuesta 1","Pregunta 2","Respuesta 2"\nLuz,Ana,7,ana@example.org,Finalizado,x,x,x,"3,33",${SECOND},Quito,${FIRST},42`,
  'Escola Azul\nProva de março\n\nNº;Nome do aluno;Turma;Questão 1 (1 ponto);Questão 2 (2 pts);Acertos;Nota\n1;Ana Luz;9B;42;Quito;1;3,3',
  'Student First Name,Student Last Name,External Ref,Paper Timestamp,#1 Student Response,#1 Primary Answer,#1 Grade Mark,#1 Points Earned,#1 Points Possible,#2 Student Response\nAna,Luz,,x,42,42,C,1,1,Quito',
  `Name,Question 1,Response 1,Question 2,Response 2\nAna Luz,${SECOND}: Quito; Lima,Quito,${FIRST},42`,
  'Nome;1;2\nTurma A;;\nAna Luz;42;Quito\nMédia da turma;;\n% acertos;100%;0%',
  'Name,Q1,Q2,Correct\nKey,42,Lima,\nPoints,1,2,\nAna Luz,42,Quito,1',
  '[{"name": "Ana Luz", "answers": {"1": 42, "2": "Quito"}}]',
  'student,email,question,answer\nAna Luz,ana@example.org,1,42\nAna Luz,ana@example.org,2,Quito',
])('reads %j whole', async (content) => {
  expect(await read(content)).toMatchObject({
    rows: ['Ana Luz|42|Quito'],
    doubts: [],
    unknown: [],
    arePupils: true,
  });
});

test('keeps every name and id', async () => {
  const { sheets } = await read(
    'QuizClass,FirstName,LastName,StudentID,CustomID,Username,Email,Stu1,Stu2\n9B,Ana,Luz,007,A-12,aluz,a@example.org,42,-',
  );
  expect(sheets[0].answers.get(1).text).toBe('');
  expect(sheets[0].identity).toEqual({
    first_name: 'Ana',
    last_name: 'Luz',
    id: 'A-12',
    other_id: '007',
    username: 'aluz',
    email: 'a@example.org',
    group: '9B',
  });
});

test("takes a form's questions in order for a bare key, only when their number fits", async () => {
  const form = `Timestamp,Name,${FIRST},${SECOND}\nx,Ana,2,1`;
  expect(await read(form, '1) 42\n2) Lima')).toMatchObject({
    rows: ['Ana|2|1'],
    warnings: [expect.stringContaining('in order')],
  });
  await expect(read(form, '1) 42\n2) Lima\n3) 7')).rejects.toThrow(/2 columns are not understood/);
});

describe('a pupil who answered twice', () => {
  const TWICE =
    'Email,Name,State,1,2\na@x.org,Ana,Finished,1,1\nA@x.org,ana,Finished,2,2\na@x.org,Ana,In progress,3,';

  test.each([
    [
      undefined,
      'ana|2|2',
      /answered 3 times \(row 2, row 3, row 4\)\. Only row 3 counts: the last/,
    ],
    ['first', 'Ana|1|1', /Only row 2 counts: the first/],
  ])('is named, and under the rule %s has %s', async (attempt, row, warning) => {
    expect(await read(TWICE, QUIZ, { attempt })).toMatchObject({
      rows: [row],
      warnings: [expect.stringMatching(warning)],
    });
  });

  test.each([
    'Aluno;1;2\nAna;1;1\nAna;2;2',
    'Nº;Turma;Aluno;1;2\n1;A;Ana;1;1\n1;B;Ana;2;2',
    'Nº;Aluno;1;2\n1;Ana;1;1\n1;Rui;2;2',
    'Email;1;2\nanonymous;1;1\nanonymous;2;2',
    'Email;Nome;1;2\ncasa@x.org;Ana Luz;1;1\ncasa@x.org;Rui Luz;2;2',
    'Last name;First name;1;2\nKey;Ana;1;1\nMarks;Rui;2;2',
    'Nome;1;2\nGrupo 1;1;1\nJoe Mean;42;Lima',
    'StudentID;1;2\n0;1;1\n0;2;2',
  ])('is not made of two pupils in %j', async (content) => {
    const { sheets } = await read(content);
    expect(new Set(sheets.map(({ respondent }) => respondent)).size).toBe(2);
  });

  test('is known by name alone once a rule is given', async () => {
    const content = 'Aluno;1;2\nJosé;1;1\njose;2;2';
    expect((await read(content)).warnings).toEqual([expect.stringContaining('--attempt last')]);
    expect((await read(content, QUIZ, { attempt: 'last' })).rows).toEqual(['jose|2|2']);
  });
});

describe('versions', () => {
  const KEY = 'Versão;1;2\nA;B;C\nB;D;A';

  test.each([
    'Alumno;Modelo;1;2\nAna;a;B;B\nRui;Modelo B;D;D',
    'student,version,id,answer\nAna,A,1,B\nAna,A,2,B\nRui,B,1,D\nRui,B,2,D',
  ])('give each pupil their own questions in %j', async (content) => {
    expect((await read(content, KEY)).rows).toEqual(['Ana|B|B||', 'Rui|||D|D']);
  });

  test('are not asked of a pupil who was away', async () => {
    expect((await read('Aluno;Versão;1;2\nAna;B;D;D\nRui;;;', KEY)).rows).toEqual([
      'Ana|||D|D',
      'Rui||||',
    ]);
  });

  test.each([
    ['Aluno;1;2\nAna;B;C', /row 2: names no version.*add a "Version" column/],
    ['Aluno;Versão;1;2\nAna;C;B;C', /row 2: has version "C", and the key has versions A, B/],
    ['Aluno;Versão;1;2\nAna;;B;C', /row 2: names no version.*correct its "Versão"/],
    ['Aluno;Versão;Q1;Q2\nAna;A;1;0\nRui;B;1;1', /may be points/],
  ])('refuse %j', async (content, cause) => {
    await expect(read(content, KEY)).rejects.toThrow(cause);
  });
});

test.each([
  ['Aluno;Versão;1;2\nAna;A;42;\nRui;B;42;', 'Versão'],
  ['Aluno;1;2;Pontos extra\nAna;42;;1', 'Pontos extra'],
  ['Name,1,2,Late penalty\nAna,42,,10%', 'Late penalty'],
  ['Aluno;1;2\nPeso;5;5\nAna;42;', 'Peso'],
  ['Aluno;0;1\nAna;42;Lima', '0'],
  ['Aluno;1 (5 pontos);2\nAna;42;', '1 (5 pontos)'],
  [`Aluno;${FIRST};Qual a capital peruana?\nAna;42;Lima`, 'Qual a capital peruana?'],
])('doubts what may bear on marks in %j', async (content, name) => {
  expect((await read(content)).doubts).toEqual([name]);
});

test('names a harmless column that it does not know, and does not doubt it', async () => {
  const content = 'Aluno;Cor favorita;1;2;Bônus\nAna;azul;42;Lima;';
  expect(await read(content)).toMatchObject({ unknown: ['Cor favorita', 'Bônus'], doubts: [] });
});

test('does not take models for pupils', async () => {
  expect((await read('model,1,2\nsmall,42,Lima\nlarge,42,Lima')).arePupils).toBe(false);
});

test("finds a question's parts however they are headed", async () => {
  const { rows } = await read(
    'Nome;Q2;1 b);Questão 1A\nAna;x;y;z',
    'Questão;Gabarito\n1a;5\n1b;7\n2;C',
  );
  expect(rows).toEqual(['Ana|z|y|x']);
});

test('a key with no words marks a quiz that shuffled its options, and not its questions', async () => {
  const report = (row) => `Name,Question 1,Response 1\nAna,Gas?: Tin; Neon,Neon\n${row}`;
  expect((await read(report('Rui,Gas?: Neon; Tin,Tin'), '1) Neon')).rows).toEqual([
    'Ana|Neon',
    'Rui|Tin',
  ]);
  await expect(read(report('Rui,Metal?: Neon; Tin,Tin'), '1) Neon')).rejects.toThrow(
    /row 3: has another question/,
  );
});

test('letters are not marked against a key that counts the options', async () => {
  await expect(read('Nome;1;2\nAna;B;A', '1-2 2-1')).rejects.toThrow('write the key as letters');
});

test('answers that a bare key has no question for are doubted', async () => {
  expect((await read('Nome;1;2;3;4\nAna;B;A;C;', '1-B 2-A')).doubts).toEqual(['3']);
});

test("a sheet's own key row is held against the key", async () => {
  const { warnings } = await read('Nome;1;2\nGabarito;b;C\nAna;B;C', '1-B 2-A');
  expect(warnings.at(-1)).toContain('differs from the one that was used, under "2"');
});
