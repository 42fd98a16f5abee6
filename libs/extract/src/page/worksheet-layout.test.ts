import { readExam } from '../exam/read-exam.js';
import { pdfOf } from '../testing/pdf.js';

const read = async (...pages) =>
  (await readExam({ name: 'sheet.pdf', bytes: await pdfOf(...pages) })).questions;
const plain = (text) => text?.replace(/[$ ]/g, '');
const shapes = (questions) =>
  questions.map(({ id, question, expected_answer, extraction_warnings }) =>
    [id, plain(question), plain(expected_answer), extraction_warnings].filter(Boolean).join('|'),
  );

test('parts run down uneven columns, each with its solution in a frame', async () => {
  const questions = await read(({ text, bar, post }) => {
    const solution = (key, x, y) => {
      text(`Sol: ${key}`, x + 30, y);
      for (const edge of [y - 16, y + 10]) bar(x + 22, edge, 150);
      for (const edge of [x + 22, x + 172]) post(edge, y - 16, 26);
    };
    text('1. Calcula:', 50, 130);
    text('(a) 1 + 1', 70, 155);
    solution(2, 70, 185);
    text('(b) 2 + 2', 70, 220);
    solution(4, 300, 165);
    text('(c) 3 + 3', 300, 196);
    solution(6, 300, 226);
    text('2. Calcula 4 + 4.', 50, 270);
    text('1', 295, 700);
  });
  expect(shapes(questions)).toEqual([
    '1a|Calcula:\n1+1|2',
    '1b|Calcula:\n2+2|4',
    '1c|Calcula:\n3+3|6',
    '2|Calcula4+4.',
  ]);
});

test('questions that run across keep the order that stands above their row', async () => {
  const questions = await read(({ text }) => {
    text('Expand each expression.', 50, 130);
    [1, 2, 3, 4].forEach((number) =>
      text(`${number}) ${number}(x + 1)`, number % 2 ? 50 : 300, number < 3 ? 155 : 200),
    );
    text('Simplify.', 50, 245);
    text('5) x + x', 50, 270);
    text('6) y + y', 300, 270);
  });
  expect(shapes(questions).slice(3)).toEqual([
    '4|Expandeachexpression.\n4(x+1)',
    '5|Simplify.\nx+x',
    '6|Simplify.\ny+y',
  ]);
});

test("parts that go on in the page's next column stay with their question", async () => {
  const questions = await read(({ lines }) => {
    lines(['1. Expand:', 'a) 2(x + 1)', 'b) 3(x + 1)', '2. Simplify:', 'a) x + x', 'b) y + y']);
    lines(['c) z + z', 'd) t + t'], 320);
  });
  expect(questions.map(({ id }) => id)).toEqual(['1a', '1b', '2a', '2b', '2c', '2d']);
});

test('a figure beside a grid puts its parts in doubt', async () => {
  const questions = await read(({ text, circle }) => {
    text('1. Calcula:', 50, 130);
    text('a) 1 + 1', 70, 155);
    text('b) 2 + 2', 200, 155);
    circle(400, 155, 8);
    text('2. Calcula 4 + 4.', 50, 230);
  });
  expect(questions.map(({ extraction_warnings }) => Boolean(extraction_warnings))).toEqual([
    true,
    true,
    false,
  ]);
});

test('numbered options in two columns, under numbers that hang', async () => {
  const question = (text, number, x, y) => {
    text(`${number}.`, x, y);
    text('Una paciente acude a urgencias con', x + 28, y);
    text(`fiebre desde hace ${number} días. ¿Qué haría?`, x + 28, y + 13);
    for (const option of [1, 2, 3, 4]) {
      text(`${option}.`, x + 28, y + 22 + option * 13);
      text(`Pedir la prueba número ${option} sin esperar.`, x + 48, y + 22 + option * 13);
    }
  };
  const questions = await read(({ text }) => {
    for (let at = 0; at < 10; at++)
      question(text, at + 1, at < 5 ? 50 : 310, (at < 5 ? 130 : 150) + (at % 5) * 105);
  });
  expect(
    questions.map(({ id, question, options }) => [id, /\d+/.exec(question)[0], options.length]),
  ).toEqual(Array.from({ length: 10 }, (_one, at) => [`${at + 1}`, `${at + 1}`, 4]));
});
