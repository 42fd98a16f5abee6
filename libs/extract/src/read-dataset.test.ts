import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { readDataset } from './read-dataset.js';
import { file, jsonl } from './testing/files.js';

const read = (content, options?) => readDataset(file(content), options);
const questions = async (content) => (await read(content)).items.map(({ question }) => question);

const CSV = 'Pergunta;A;B;C;Gabarito\nQuanto é 1,5 + 1?;2;2,5;3;B\n"Diga ""€""; já";sim;não;;a\n';
const EXPECTED = [
  { question: 'Quanto é 1,5 + 1?', options: ['2', '2,5', '3'], expected_option_index: 1 },
  { question: 'Diga "€"; já', options: ['sim', 'não'], expected_option_index: 0 },
];

describe('tables', () => {
  test.each([
    ['semicolons', CSV],
    ['a byte order mark and CRLF', `\uFEFF${CSV.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${CSV}`, 'utf16le')],
    ['Windows-1252', Buffer.from(CSV.replace('€', '\x80'), 'latin1')],
    ['separate accents', CSV.normalize('NFD')],
    ['a title and empty rows', `Prova 1, turma B\n\n;;;;\n${CSV.replace('B\n', 'B\n;;;;\n \n')}`],
    ['a separator line', `sep=;\n${CSV}`],
    ['a closing total', `${CSV}Total;;;;2\n`],
    ['a Markdown fence', `\`\`\`csv\n${CSV}\`\`\`\n`],
    [
      'Spanish headers',
      CSV.replace(/.*/, 'PREGUNTA ;Opción 1;Opción 2;Opción 3;Respuesta correcta'),
    ],
    [
      'tabs',
      'key\tquestion\tA\tB\tC\nB\tQuanto é 1,5 + 1?\t2\t2,5\t3\nA\tDiga "€"; já\tsim\tnão\t',
    ],
    [
      'spaces after commas',
      'Question, Options, Answer\n"Quanto é 1,5 + 1?", "2|2,5|3", "2,5"\nDiga "€"; já, a) sim|b) não, sim',
    ],
  ])('reads a file with %s', async (_name, content) => {
    expect(await questions(content)).toMatchObject(EXPECTED);
  });

  test('takes a column of numbers named "Questão" as the ids', async () => {
    const { items } = await read(
      'Questão;Enunciado;Resposta;Nível\n07;Quanto é 2 + 2?;4;Fácil\n08;E 3?;3;fácil',
    );
    expect(items).toMatchObject([
      {
        id: '07',
        place: 'row 2',
        difficulty: 'Fácil',
        question: { question: 'Quanto é 2 + 2?', expected_answer: '4' },
      },
      { id: '08', difficulty: 'Fácil' },
    ]);
  });

  test('keeps the commas of a table with one column', async () => {
    expect(await questions('Pergunta\nSe x = 2, quanto é 3x?')).toMatchObject([
      { question: 'Se x = 2, quanto é 3x?' },
    ]);
  });

  test('reads a workbook as its author typed it', async () => {
    const { items, warnings } = await read(
      readFileSync(new URL('fixtures/prova.xlsx', import.meta.url)),
    );
    expect(items.map(({ question }) => question)).toMatchObject([
      { id: '1', options: ['15%', '20%', '12.5%'], expected_option_index: 0 },
      { id: '2', question: 'Quanto é 3²?', options: ['6', '9', '0.3'], expected_option_index: 1 },
      { id: '3', options: ['1.1250', '3/4', '2024-02-01'], expected_option_index: 0 },
    ]);
    expect(warnings).toEqual([expect.stringMatching(/row 6, column F holds the date/)]);
    expect(items[2].question.extraction_warnings).toHaveLength(1);
  });
});

describe('JSON', () => {
  const flat = {
    question_id: 7,
    question: 'Q?',
    options: [3, 4],
    expected_option_index: 1,
    language: 'PT',
  };
  const nested = {
    id: '7',
    language: 'pt',
    question: { id: 'inner', question: 'Q?', options: ['3', '4'], expected_option_index: 1 },
  };

  test.each([
    ['flat lines', jsonl(flat, flat)],
    ['nested lines', jsonl(nested, nested)],
    ['one line', jsonl(flat)],
    ['an array', JSON.stringify([flat], null, 2)],
    ['a comment and a last comma', `// Term 1\n[${JSON.stringify(flat)},\n]`],
    ['a wrapped array', JSON.stringify({ version: '1', questions: [nested] })],
    [
      'options by letter',
      jsonl({ id: 7, lang: 'pt', prompt: 'Q?', choices: { B: 4, A: 3 }, answer: 'B' }),
    ],
  ])('reads %s', async (_name, content) => {
    expect((await read(content)).items[0]).toMatchObject({
      id: '7',
      language: 'pt',
      question: { question: 'Q?', options: ['3', '4'], expected_option_index: 1 },
    });
  });

  test('keeps the origin of a question that was read by OCR', async () => {
    const origin = { kind: 'ocr' };
    expect(await questions(jsonl({ question: 'Q?', origin }))).toEqual([
      { question: 'Q?', origin },
    ]);
  });
});

test.each([
  ['', /exam: is empty/],
  ['question,answer\n', /holds no questions/],
  ['a,b\n1,2', /no header row/],
  ['question,answer\nIs it 1,5?,yes', /row 2: has 3 cells/],
  ['question,answer\nok,1\n"open,2\nnext,3', /row 3: opens a quotation mark/],
  ['id,question,answer\n1,,2', /row 2: has no question/],
  ['question,key,Key\nq,1,2', /two columns named/],
  ['{"question":"a"}\n\n{"question":}', /line 3: is not valid JSON/],
  [
    '[\n{"question": "a"},\n{"question": nothing, "key": "a"},\n{"question": "c"}\n]',
    /line 3: is not valid/,
  ],
  ['{"question":"a","answer":12345678901234567890}', /put it in quotes/],
  [Buffer.from('\xd0\xcf\x11\xe0', 'latin1'), /old or password-protected/],
  [zipSync({ 'a.txt': new Uint8Array(1) }), /not an XLSX workbook/],
  [zipSync({ 'xl/workbook.xml': new Uint8Array(99) }).subarray(0, 40), /damaged or cut short/],
])('names the cause for bad file %#', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});
