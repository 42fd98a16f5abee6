import { parseText } from './parse-text.js';

const read = (...lines) => parseText(lines.join('\n'));
const shapes = ({ questions }) => questions.map(({ question, options }) => [question, options]);

const HEADINGS = [
  (n) => `${n}.`,
  (n) => `${n})`,
  (n) => `QUESTÃO 0${n}\n`,
  (n) => `Pregunta ${n}:`,
  (n) => `${n}ª Questão -`,
  (n) => `## Question ${n}\n`,
  (n) => `**${n}.**`,
  (n) => `${n}`,
  (n) => `B2C0${n}\n`,
  (n) => `${n}.-`,
];
const LABELS = [
  (l) => `${l})`,
  (l) => `(${l.toLowerCase()})`,
  (l) => `${l}.`,
  (l) => l,
  (l) => `${l} -`,
  (_l, n) => `(${n})`,
  (_l, n) => `${n}.`,
  (_l, n) => `${n})`,
  () => '( )',
];
const EXAM = [
  ['Which planet is red?', ['Mars', 'Venus', 'Saturn', 'Earth']],
  ['What is 10 - 3?', ['7', '-7', '13', '3']],
  ['Which gas do plants take in?', ['Argon', 'Helium', 'Neon', 'Carbon dioxide']],
];

test.each(
  HEADINGS.flatMap((heading) => LABELS.map((label) => [heading(1), label('A', 1), heading, label])),
)('questions as %j with options as %j', (_heading, _label, heading, label) => {
  const lines = EXAM.flatMap(([stem, options], index) => [
    `${heading(index + 1)} ${stem}`,
    ...options.map((option, at) => `${label('ABCD'[at], at + 1)} ${option}`),
  ]);
  const exam = read(...lines);
  expect(shapes(exam)).toEqual(EXAM);
  expect(exam.warnings).toEqual([]);
});

test.each([
  ['one line', '1. Pick one. a) w b) x c) y d) z'],
  ['a grid read across', '1. Pick one.\nA) w    B) x\nC) y    D) z'],
  ['a grid read down', '1. Pick one.\n(1) w (3) y\n(2) x (4) z'],
  ['labels with no space', '1. Pick one.\nA.w\nB.x\nC.y\nD.z'],
  ['no number', 'Pick one.\nA) w\nB) x\nC) y\nD) z'],
  ['a Markdown list', '1. Pick one.\n   - a) w\n   - b) x\n   - c) y\n   - d) z'],
  ['blank lines', '1. Pick one.\r\n\r\nA) w\r\n\r\nB) x\r\n\r\nC) y\r\n\r\nD) z'],
])('options in %s', (_name, text) => {
  expect(shapes(parseText(text))).toEqual([['Pick one.', ['w', 'x', 'y', 'z']]]);
});

test('numbers, initials and articles at the start of a line are text', () => {
  const stem =
    'Uma vila tem\n2.500 habitantes. Calcule\n10 - 3 e estude a\nE. coli na água.\nA vila cresce.\nI. Sobe.\nII. Desce.';
  const exam = read(
    `1. ${stem}`,
    'A Sim',
    'B Não',
    'C Talvez',
    'D Nunca',
    '2. Qual?',
    'A. Um',
    'B. Dois',
    'C. Três',
    'D. Só a',
    'E. coli',
  );
  expect(shapes(exam)).toEqual([
    [stem, ['Sim', 'Não', 'Talvez', 'Nunca']],
    ['Qual?', ['Um', 'Dois', 'Três', 'Só a\nE. coli']],
  ]);
});

test.each(['12 Dividido por 4?', '10 - 3', '2.5 + 1', '2**3**2 + 2*3*4', '3 - X = 1'])(
  '%j keeps every character',
  (text) => {
    expect(shapes(parseText(text))).toEqual([[text, undefined]]);
  },
);

test('a numbered list and code stay inside their question', () => {
  const stem =
    'Given:\n1. One is odd.\n2. Two is even.\n3. Three is odd.\ndef f(x):\n    return x\nWhich hold?';
  const exam = read(
    `1. ${stem}`,
    'A) 1',
    'B) 2',
    '2. And now?',
    'A) 3',
    'B) 4',
    '3. Last?',
    'A) 5',
    'B) 6',
  );
  expect(exam.questions.map(({ question }) => question)).toEqual([stem, 'And now?', 'Last?']);
});

test('a passage is the context of the questions that it names, and of no other', () => {
  const choice = (number) => `${number}. Qual?\nA) Sim\nB) Não`;
  const { questions } = read(
    choice(1),
    'Leia o texto para as questões 2 e 3.',
    'O rio secou.',
    choice(2),
    choice(3),
    choice(4),
  );
  expect(questions.map(({ context }) => context?.includes('O rio secou.'))).toEqual([
    undefined,
    true,
    true,
    undefined,
  ]);
  expect(questions[0].options).toEqual(['Sim', 'Não']);
});

test('an opening instruction that bears on answers is kept, and a title is not', () => {
  const sums = ['1. What is 7 + 7?', '2. What is 5 + 6?'];
  expect(read('All numbers are in base 8.', ...sums).questions[1].context).toMatch(/base 8/);
  expect(read('Maths test', 'Name: ______', ...sums).questions[0].context).toBeUndefined();
});

describe('text that is left out of the questions', () => {
  const doubts = (opening) =>
    read(opening, '', '1. What is 10 + 11?', '2. What is 1 + 1?').questions.map(
      ({ context, extraction_warnings }) => Boolean(context ?? extraction_warnings),
    );

  test.each([
    'In this test, a + b means the larger of a and b.',
    'Nesta prova todos os números são binários.',
    'Todos los números están escritos en binario',
    'Answer in minutes.',
    'Choose the option that is not correct.',
    `${'The machine that we studied has only two digits. '.repeat(5)}`,
  ])('marks every question under "%s"', (opening) => {
    expect(doubts(opening)).toEqual([true, true]);
  });

  test.each([
    'Answer all the questions. You have 50 minutes.',
    'Leia com atenção. Não é permitido o uso de calculadora.',
    'Lee con atención y marca la respuesta correcta.',
    'Todos los ejercicios deben estar razonados. Cada apartado vale 2,5 puntos.',
    'Escola Estadual de Ensino Médio',
    'Professora: Ana',
  ])('marks none under "%s"', (opening) => {
    expect(doubts(opening)).toEqual([false, false]);
  });

  test.each([
    ['1. What is 1 + 2?\n\nFrom here on, numbers are binary.\n\n2. What is 1 + 1?', 1],
    ['1. What is 1 + 1?\n2. What is 1 + 10?\n\nNote: all the numbers are binary.', 0],
  ])('marks the other question of %j', (text, index) => {
    expect(read(text).questions[index].extraction_warnings).toEqual([
      expect.stringMatching(/may apply.*binary/),
    ]);
  });
});

test.each([
  ['lines', '1. P?\nA) x\nB) y\nResposta: B\n2. Q?\nA) x\nB) y Gabarito: A\nComentário: fácil'],
  ['a closing list', '1. P?\nA) x\nB) y\n2. Q?\nA) x\nB) y\n\nGABARITO\n1. B\n2. A'],
  ['one closing line', '1. P?\nA) x\nB) y\n2. Q?\nA) x\nB) y\nAnswers: 1-B, 2-A'],
  [
    'a table',
    '1. P?\nA) x\nB) y\n2. Q?\nA) x\nB) y\n\nRespuestas\n| 1 | 2 |\n|---|---|\n| B | A |',
  ],
  ['Aiken', 'P?\nA. x\nB. y\nANSWER: B\nQ?\nA) x\nB) y\nANSWER: A'],
])('a key in %s', (_name, text) => {
  expect(parseText(text).questions).toMatchObject([
    { question: 'P?', options: ['x', 'y'], expected_option_index: 1 },
    { question: 'Q?', options: ['x', 'y'], expected_option_index: 0 },
  ]);
});

test('faults are named by question, and the rest are kept', () => {
  const { questions, warnings } = read(
    '1. P?\nA) x\nB) y\nC) z',
    '2. Q?\nA)\nB)\nC)',
    '4. R?\nA) x\nB) y',
  );
  expect(questions.map(({ extraction_warnings }) => extraction_warnings?.length)).toEqual([
    undefined,
    1,
    1,
  ]);
  expect(warnings).toEqual([
    expect.stringMatching(/^Question 2: .*pictures/),
    'Question 4: It has 2 options, where most have 3.',
    expect.stringMatching(/question 3 was not found/),
  ]);
});

test('text that is left out after a question puts it in doubt', () => {
  const [question] = read('1. What is 2 + 2?\nA) 4\nB) 11\n\ncounting by threes').questions;
  expect(question.extraction_warnings).toEqual([expect.stringMatching(/counting by threes/)]);
});

test('what stands above bare expressions is their context, unless it is a title', () => {
  const contexts = (lead) =>
    read(lead, '1) 5 + 2', '2) 3 + 1').questions.map(({ context }) => context);
  expect(contexts('Square each number')).toEqual(['Square each number', 'Square each number']);
  expect(contexts('Maths test')).toEqual([undefined, undefined]);
});

test('questions may share one line, but a value that ends a sentence is no number', () => {
  expect(shapes(parseText('1. Why? a) x b) y 2. How? a) z b) w'))).toEqual([
    ['Why?', ['x', 'y']],
    ['How?', ['z', 'w']],
  ]);
  expect(parseText('1. Let x = 2. What is x + 1?').questions).toHaveLength(1);
});

test("Pandoc's superscript is a power, and an underlined sign is a doubt", () => {
  const [power, sign] = parseText('1. What is 2^3^ + 2^3^2?\n2. Solve x <u>></u> 2').questions;
  expect(power.question).toBe('What is 2³ + 2^3^2?');
  expect(sign.extraction_warnings).toEqual([expect.stringMatching(/underlined/)]);
});
