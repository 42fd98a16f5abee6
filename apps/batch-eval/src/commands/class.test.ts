import { parse } from 'csv-parse/sync';
import { workspace } from '../testing/workspace.js';

const QUIZ = `Pergunta;A;B;C;Gabarito;Peso
Quanto é 15% de 240?;24;36;48;B;1
Quais são primos?;2;4;5;A, C;2
Simplifique 6/8.;;;;3/4;2
Qual é a capital do Peru?;;;;Lima;1`;
const CLASS = `Nome,Matrícula,1,2,3,4
Ana,001,36,2;5,3/4,lima
=Rui,002,A,2,6/8,Cidade de Lima
Eva,003,,2;4;5,1/2,cidade de  Lima.`;
const MARK = 'quiz.csv --responses class.csv';

const quiz = (files = {}) => workspace({ 'quiz.csv': QUIZ, 'class.csv': CLASS, ...files });
const totals = ({ by_respondent, marking }) =>
  marking.respondents
    .map(({ respondent }) => by_respondent[respondent])
    .map(({ points, max_points }) => `${points}/${max_points}`)
    .join(' ');

test.each([
  ['--jobs 1', '6/6 0/6 0/6'],
  ['--partial-choices --wrong-form-credit 0.5 --penalty 1/4', '6/6 0.75/6 1/6'],
  ['--annul 3', '4/4 0/4 0/4'],
  ['--annul 1,3 --annulled give', '6/6 3/6 3/6'],
])('with %s the totals are %s', async (flags, expected) => {
  expect(totals(await quiz().report(`${MARK} ${flags}`))).toBe(expected);
});

test("takes a bare key's letters for choices, in the penalty and in the analysis", async () => {
  const marked = await workspace({
    'key.txt': '1-C 2-A 3-AC',
    'class.csv': 'Name,1,2,3\nAna,A,a,CA\nRui,B,A,C',
  }).report('key.txt --responses class.csv --penalty 0.5 --partial-choices');
  const options = marked.item_analysis.items[0].options.map(({ option }) => option);
  expect([totals(marked), options]).toEqual(['1.5/3 1/3', ['A', 'B', 'C']]);
});

test('marks each version by its own key, in shards as in one run', async () => {
  const { run, report, read } = workspace({
    'key.csv': 'Versión;1;2\nA;B;C\nB;C;A|B\nC;A;A\nPeso;1;3',
    'class.csv': 'Alumno;Versión;1;2\nAna;A;B;C\nRui;B;B;B',
  });
  const command = 'key.csv --responses class.csv --scale 10';
  const whole = await report(command);
  expect([totals(whole), whole.summary.total]).toEqual(['4/4 3/4', 4]);
  for (const shard of [1, 2]) await run(`${command} --shard ${shard}/2 --output ${shard}.json`);
  expect(await report('merge 1.json 2.json --gradebook marks.csv')).toEqual(whole);
  expect(parse(read('marks.csv'), { bom: true })).toEqual([
    ['Alumno', 'Versión', 'Q1', 'Q2', 'Total', 'Máximo', 'Nota'],
    ['Ana', 'A', '1', '3', '4', '4', '10'],
    ['Rui', 'B', '0', '3', '3', '4', '7.5'],
  ]);
});

test("takes the teacher's decisions back, for equal answers and for one pupil", async () => {
  const { run, report, read, write } = quiz({
    'own.csv': 'Aluno;Questão;Pontos;Comentário\nEva;4;0,5;<Quase>',
  });
  await run(`${MARK} --review review.csv`);
  const [header, row, ...others] = parse(read('review.csv'), { bom: true });
  expect([row[header.indexOf('Dada por')], others]).toEqual(["'=Rui, Eva", []]);

  const filled = row
    .with(header.indexOf('Decisão (certo ou errado)'), 'certo')
    .with(header.indexOf('Resposta'), '1-fev');
  write('review.csv', [header, filled].map((cells) => cells.join(';')).join('\n'));
  const decided = await report(
    `${MARK} --decisions own.csv --decisions review.csv --feedback sheets.html`,
  );
  expect([totals(decided), decided.review]).toEqual(['6/6 1/6 0.5/6', []]);
  expect(decided.by_respondent['=Rui'].correct).toBe(1);
  expect(read('sheets.html')).toContain('&lt;Quase&gt;');
});

test('reads back a list for review that it wrote as a workbook, in each language', async () => {
  const { run } = quiz();
  for (const language of ['pt', 'es', 'en']) {
    await run(`${MARK} --language ${language} --review review.xlsx`);
    expect(await run(`${MARK} --decisions review.xlsx`)).toMatchObject({ code: 0, stderr: '' });
  }
});

test("gives a pupil's sheet the steps of a proved key that they missed, and nobody else's answers", async () => {
  const { run, read } = quiz();
  await run(`${MARK} --feedback sheets.html`);
  const [, ana, rui] = read('sheets.html').split('<article>');
  expect(ana).not.toMatch(/Resolução|Rui/);
  expect(rui).toMatch(/Gabarito:<\/span> B\) 36.*Resolução.*240/s);
});

test('audits the key by proof', async () => {
  const { run, report } = quiz({ 'quiz.csv': QUIZ.replace('48;B', '48;C') });
  const { audit } = await report(MARK);
  expect(audit).toMatchObject([
    { id: '1', kind: 'suspect_key', evidence: { steps: expect.any(Array) } },
  ]);
  expect((await run(`${MARK} --fail-on-suspect-key`)).code).toBe(1);
});

test('wants the arithmetic finished of a pupil, and not of a model', async () => {
  const { report } = workspace({
    'set.csv':
      'id,question,key\n1,A train goes 120 km in 2 hours. How many km does it go in one hour?,60',
    'pupil.csv': 'student,id,response\nAna,1,120/2',
    'model.csv': 'model,id,response\nsmall,1,120/2',
  });
  expect((await report('set.csv --responses pupil.csv')).records[0].grading.fault).toBe('form');
  expect((await report('set.csv --responses model.csv')).records[0].correct).toBe(true);
});

test('leaves a question with points and no key to the teacher', async () => {
  const { review, ...marked } = await workspace({
    'quiz.csv': 'question,key,points\nWhat is 2 + 2?,4,1\nWhy is the sky blue?,,3',
    'class.csv': 'Name,1,2\nAna,4,Scattering\nRui,4,',
  }).report(MARK);
  expect([totals(marked), review]).toMatchObject([
    '1/4 1/4',
    [{ respondents: ['Ana'], max_points: 3 }],
  ]);
});

test('says how each column was read, and marks without a doubtful one only when told to', async () => {
  const { run } = quiz({ 'class.csv': 'Nome,Cor,Bônus,1,2,3,4\nAna,azul,2,B,,,' });
  expect(await run(MARK)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"Bônus" looks as if it bears on marks'),
  });
  const { stdout } = await run(`${MARK} --ignore-column bonus`);
  expect(stdout).toMatch(
    /points: "Peso".*\(not understood\): "Cor".*\(--ignore-column\): "Bônus"/s,
  );
  expect(stdout).toContain('too small to tell');
});

test.each([
  [`${MARK} --penalty 25`, /from 0 to 1/],
  [`${MARK} --scale 0`, /top grade/],
  [`${MARK} --annul 9`, /no question's id/],
  [`${MARK} --ignore-column Peso`, /no column of the responses/],
  [`${MARK} --gradebook marks.ods`, /\.xlsx or \.csv/],
  [`${MARK} --decisions stray.csv`, /row 2: is for no answer/],
  [`${MARK} --decisions much.csv`, /gives 5 points, and its question is worth 1/],
  ['quiz.csv --gradebook marks.csv', /goes with --responses/],
])('%s stops, with the cause', async (commandLine, cause) => {
  const { run } = quiz({
    'stray.csv': 'Question,Answer,Decision\n4,Quito,right',
    'much.csv': 'Question,Answer,Points\n4,cidade de lima,5',
  });
  expect(await run(commandLine)).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
});

test('a wrong form earns its share, and a copy of the question earns nothing', async () => {
  const marked = await workspace({
    'key.csv': 'Question,Key\nSimplify 6/8.,3/4\nFactor x^2 - 1.,(x-1)(x+1)',
    'class.csv': 'Name,1,2\nAna,6/8,x^2-1\nRui,9/12,',
  }).report('key.csv --responses class.csv --wrong-form-credit 0.5');
  expect(totals(marked)).toBe('0/2 0.5/2');
});

test('a question with no key is left for review only until its answers are decided', async () => {
  const { report } = workspace({
    'key.csv': 'Question,Key,Points\nName a prime under 3.,2,1\nExplain why.,,3',
    'class.csv': 'Name,1,2\nAna,2,It is so.\nRui,2,No idea\nEva,2,',
    'one.csv': 'Question,Answer,Points\n2,It is so.,2',
    'two.csv': 'Question,Answer,Points\n2,No idea,0',
  });
  const command = 'key.csv --responses class.csv --decisions one.csv';
  expect((await report(command)).warnings).toEqual([expect.stringContaining('Left for review')]);
  expect((await report(`${command} --decisions two.csv`)).warnings).toEqual([]);
});

test('versions may be numbers, and a sheet with a column for each pupil is refused', async () => {
  const { run, report } = workspace({
    'key.csv': 'Tipo;1;2\n1;A;B\n2;B;A',
    'class.csv': 'Nome;Tipo de prova;1;2\nAna;1;A;B\nRui;2;B;B',
    'key.txt': '1-B 2-A 3-C',
    'turned.csv': 'Questão;Ana;Rui\n1;B;B\n2;A;C\n3;C;C',
  });
  expect(totals(await report('key.csv --responses class.csv'))).toBe('2/2 1/2');
  expect((await run('key.txt --responses turned.csv')).stderr).toContain('give each pupil a row');
});
