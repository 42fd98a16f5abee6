import { readFileSync } from 'node:fs';
import { readPages } from '../documents/read-document.js';
import { readExam } from '../exam/read-exam.js';
import { file } from '../testing/files.js';
import { pdfOf } from '../testing/pdf.js';
import { randomFormulas } from './testing/random-formulas.js';
import { readBack } from './testing/read-back.js';
import { FIXTURE, SIGNS } from './testing/signs.js';
import { TYPESETTERS } from './testing/typesetters.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.pdf`, import.meta.url));

test('seeded formulas come back from Typst as they went in', async () => {
  const formulas = randomFormulas(11, 120);
  const { right, wrong, lost } = await readBack(formulas, TYPESETTERS.typst(formulas));
  expect({ wrong, lost }).toEqual({ wrong: [], lost: [] });
  expect(right.length).toBeGreaterThan(114);
});

test.each(['pdflatex', 'libreoffice'])('formulas set by %s come back', async (name) => {
  const formulas = randomFormulas(FIXTURE.seed, FIXTURE.count);
  const { right, wrong, lost } = await readBack(formulas, fixture(name));
  expect({ wrong, lost }).toEqual({ wrong: [], lost: [] });
  expect(right.length).toBeGreaterThan(21);
});

test("TeX's and the AMS's signs are read, and what is not accounted for is doubted", async () => {
  const { questions } = await readExam(file(fixture('signs')));
  const read = questions.map((one) => (one.extraction_warnings ? null : one.question));
  expect(read).toEqual(SIGNS.map(([, expected]) => expected));
});

test("a PDF's plain text has its formulas too", async () => {
  const { pages } = await readPages(file(fixture('signs')));
  expect(pages[0].text).toContain(SIGNS[0][1]);
});

async function questionsOn(draw) {
  const { questions } = await readExam(file(await pdfOf(draw)));
  return questions.map(({ question, extraction_warnings }) => [question, !extraction_warnings]);
}

test('bold that is made by printing each glyph twice is read once', async () => {
  const questions = await questionsOn(({ text }) => {
    let x = text('1. What is ', 50, 130);
    for (const glyph of '25 + 13') {
      text(glyph, x + 0.3, 130);
      x = text(glyph, x, 130);
    }
  });
  expect(questions).toEqual([['What is 25 + 13', true]]);
});

test('a formula is read the same in any order of drawing', async () => {
  const questions = await questionsOn(({ text, bar }) => {
    text('7', 113, 138);
    text('+ 1', 125, 130);
    bar(109, 127, 13);
    text('2', 116, 119, { size: 7 });
    text('3', 110, 123.5);
    text('1. Compute', 50, 130);
  });
  expect(questions).toEqual([['Compute $\\frac{3^{2}}{7} + 1$', true]]);
});

test('an underline over the next line makes no fraction', async () => {
  const questions = await questionsOn(({ text, bar }) => {
    const x = text('1. Add up ', 50, 130);
    bar(x, 131.3, text('25', x, 130) - x);
    text('13 at once', text('and then ', 54, 143), 143);
  });
  expect(questions[0][0]).toMatch(/^Add up 25\sand then 13 at once$/);
});
