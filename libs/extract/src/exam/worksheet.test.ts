import { parseText } from './parse-text.js';

const read = (...lines) => parseText(lines.join('\n')).questions;
const texts = (questions) => questions.map(({ id, question }) => `${id} ${question}`);
const isHeldBack = ({ context, extraction_warnings }) => Boolean(context ?? extraction_warnings);

test.each([
  ['lines', 'a) 1+1\nb) 2+2\nc) 3+3\nd) 4+4'],
  ['one line', '(a) 1+1 (b) 2+2 (c) 3+3 (d) 4+4'],
  ['a grid read across', 'a) 1+1\tb) 2+2\nc) 3+3\td) 4+4'],
  ['a grid read down', 'a. 1+1    c. 3+3\nb. 2+2    d. 4+4'],
])('parts in %s each get the instruction', (_name, list) => {
  const questions = read('3. Calcula:', list);
  expect(texts(questions)).toEqual(
    ['a', 'b', 'c', 'd'].map((label, at) => `3${label} Calcula:\n${at + 1}+${at + 1}`),
  );
  expect(questions.some(isHeldBack)).toBe(false);
});

test.each([
  ['Simplifica las fracciones:', '12/18', '10/15', 'parts'],
  ['Seja f(x) = 2x. Calcule:', 'f(1)', 'f(2)', 'parts'],
  ['Solve for $x$:', '$2x = 4$', '$3x = 9$', 'parts'],
  ['Find the square of:', '3', '4', 'parts'],
  ['Evaluate for x = 2:', 'x + 1', '3x', 'parts'],
  ['Resuelve las ecuaciones de 2º grado.', 'x² = 1', 'x² = 4', 'parts'],
  ['A square has side 3.', 'Find its area.', 'What is its perimeter?', 'parts'],
  ['Expand:', '(a + b) (a - b)', '(a - b)^2', 'parts'],
  ['Calcula el 10% de 200.', '20', '30', 'options'],
  ['Halla la derivada de x²:', '2x', 'x', 'options'],
  ['O valor de 2 + 2 é:', '4', '5', 'options'],
  ['Which of the following is even?', '1 + 1', '1 + 2', 'options'],
  ['Find the prime number.', '4', '5', 'options'],
  ['Solve the system:', 'x + y = 3', 'x - y = 1', 'options'],
  ['Repaso final', '2 + 3', '4 · 5', 'doubtful parts'],
])('under "%s", "%s" and "%s" are %s', (stem, first, second, kind) => {
  const questions = read(`1. ${stem}`, `a) ${first}`, `b) ${second}`);
  if (kind === 'options')
    expect(questions).toMatchObject([{ question: stem, options: [first, second] }]);
  else expect(texts(questions)).toEqual([`1a ${stem}\n${first}`, `1b ${stem}\n${second}`]);
  expect(Boolean(questions[0].extraction_warnings)).toBe(kind === 'doubtful parts');
});

test('parts nest, have options, and run past the tenth letter', () => {
  expect(
    read(
      '1. Seja f(x) = x.',
      '1.1. Calcula:',
      'i) f(1)',
      'ii) f(2)',
      '1.2. Quanto é f(0)?',
      '(A) 0',
      '(B) 1',
    ),
  ).toMatchObject([
    { id: '1.1.i', question: 'Seja f(x) = x.\nCalcula:\nf(1)' },
    { id: '1.1.ii' },
    { id: '1.2', question: 'Seja f(x) = x.\nQuanto é f(0)?', options: ['0', '1'] },
  ]);
  const letters = [...'abcdefghijklmnñop'];
  const questions = read('1. Opera:', ...letters.map((letter) => `${letter}) 1 + 1`));
  expect(questions.map(({ id }) => id)).toEqual(letters.map((letter) => `1${letter}`));
  expect(questions.some(isHeldBack)).toBe(false);
});

test('an order above bare expressions is part of each, until the next order', () => {
  const questions = read(
    'Algebra 1\tName ______',
    'I. Expand each expression.',
    '1) 2(x+1)\t2) 3(x+1)',
    'II. Simplify:',
    '3) x + x',
    '',
    'Word problems',
    '4) What is 2 + 2?',
  );
  expect(texts(questions)).toEqual([
    '1 Expand each expression.\n2(x+1)',
    '2 Expand each expression.\n3(x+1)',
    '3 Simplify:\nx + x',
    '4 What is 2 + 2?',
  ]);
  expect(questions.some(isHeldBack)).toBe(false);
});

test('titles, name lines, answer spaces and wishes do not stick', () => {
  const questions = read(
    'Prova de Matemática',
    'Nome: ________ Data: __/__/2025',
    '1. Quanto é 1 + 1? ______',
    '',
    'Equações do segundo grau',
    '2. Resolva x² = 1.',
    'Resposta: __________',
    '3. Calcule 2 + 2.',
    'Boa prova!',
  );
  expect(texts(questions)).toEqual(['1 Quanto é 1 + 1?', '2 Resolva x² = 1.', '3 Calcule 2 + 2.']);
  expect(questions.some((one) => isHeldBack(one) || one.expected_answer)).toBe(false);
});

test.each([
  ['(2 points) Add 1 and 2.', 'Add 1 and 2.', 2],
  ['Add 1 and 2. [3 marks]', 'Add 1 and 2.', 3],
  ['(1,5) Calcule 1 + 2.', 'Calcule 1 + 2.', 1.5],
  ['(Valor: 0,5) Calcule 1 + 2.', 'Calcule 1 + 2.', 0.5],
  ['(1 punto) -3 + 2', '-3 + 2', 1],
  ['Expand 3 (2p)', 'Expand 3 (2p)', undefined],
  ['(1,5) + (2,3)', '(1,5) + (2,3)', undefined],
])('points in "%s"', (text, question, points) => {
  const [found] = read(`1. ${text}`);
  expect([found.question, found.points]).toEqual([question, points]);
});

test.each([
  ['(3 puntos)', [1.5, 1.5]],
  ['(3 puntos cada uno)', [3, 3]],
])('parts under "%s"', (worth, points) => {
  expect(read(`1. Calcula: ${worth}`, 'a) 1+1', 'b) 2+2').map((one) => one.points)).toEqual(points);
});

test.each([
  ['under each part', 'a) 1+1\nSol: 2\nb) 2+2\nSol: 4'],
  ['beside each part', 'a) 1+1 (Soluc: 2)\nb) 2+2\tR: 4'],
  ['under them all', 'a) 1+1\nb) 2+2\nSolución: a) 2; b) 4'],
  ['in a list under them', 'a) 1+1\nb) 2+2\nSoluciones:\na) 2\nb) 4'],
  ['at the end', 'a) 1+1\nb) 2+2\n\nSoluciones\n1. a) 2  b) 4'],
  ['at the end, by id', 'a) 1+1\nb) 2+2\n\nAnswers\n1a) 2\n1b) 4'],
])('solutions %s are keys', (_name, list) => {
  expect(read('1. Calcula:', list)).toMatchObject([
    { question: 'Calcula:\n1+1', expected_answer: '2' },
    { question: 'Calcula:\n2+2', expected_answer: '4' },
  ]);
});

test("a solution's labels are no options", () => {
  expect(read('1. Why?', 'Solution: a) 1 b) 2', '2. How?')).toMatchObject([
    { question: 'Why?', expected_answer: 'a) 1 b) 2' },
    { question: 'How?' },
  ]);
});

test.each([
  ['1. a) Let x = 3. Find 2x.\nb) Simplify x + x.', [false, true]],
  ['1. a) Solve x + 1 = 3.\nb) Hence find 2x.', [false, true]],
  [
    '1. Ana has 5 pens.\na) She buys 3. How many has she?\nb) She loses 2. How many has she?',
    [false, true],
  ],
  ['1. a) If x = 2, find 2x.\nb) If x = 3, find 2x.', [false, false]],
  ['1. Calculate:\na) 10+11\nThe rest are binary.\nb) 10+1', [true, true]],
  ['1. Calcula:\na) 2+3\nb) 4+5\nDa los resultados en romanos.', [true, true]],
  ['1. Calcula:\na) 2+3\nb) 4+5\nJustifica tu respuesta.', [false, false]],
  ['1. Calcula:\na) 2+3\tb) 4+5\n+ 1', [true, true]],
  ['1. Calcula:\na) 2+3\nb) 4+5\nd) 1+1', [false, true, true]],
  ['Calcula:\n1. 2+3\nDoble de cada número\n2. 5+1', [false, true]],
  ['1. Simplify x + x.\n\nGive all answers for x = 2.\n\n2. Simplify 2x + x.', [false, true]],
])('what may depend on other text is held back in %j', (text, heldBack) => {
  expect(read(text).map(isHeldBack)).toEqual(heldBack);
});

test('options numbered as the questions are, with stray numbers and a cover', () => {
  const exam = Array.from({ length: 12 }, (_one, index) => [
    `${index + 1}. Un paciente tiene fiebre de grado`,
    ...(index === 8 ? ['4. ¿Qué haría?'] : []),
    ...[1, 2, 3, 4].map((option) => `${option}. Opción ${'wxyz'[option - 1]}.`),
  ]);
  const questions = read('1. Lea todo.', '2. Firme.', ...exam.flat());
  expect(questions.map(({ id, options }) => [id, options.length])).toEqual(
    exam.map((_one, index) => [`${index + 1}`, 4]),
  );
});

test('a warning is said once, with a count', () => {
  const { warnings } = parseText(
    [1, 2, 3].map((number) => `${number}. Which?\nA) x\nB) x`).join('\n'),
  );
  expect(warnings).toEqual(['3 questions (1, 2, 3): Option B repeats option A.']);
});

test('nothing in a formula is a label or markup, and unknown HTML is a doubt', () => {
  expect(read('1. Expand $x (a) *y* (b)$ and', '$$', '2. (x+1)', '$$')).toEqual([
    { id: '1', question: 'Expand $x (a) *y* (b)$ and\n$$ 2. (x+1) $$', origin: expect.anything() },
  ]);
  expect(read('1. Add:', 'a) <b>1</b> + 2', 'b) <del>1</del>2 + 2').map(isHeldBack)).toEqual([
    false,
    true,
  ]);
});
