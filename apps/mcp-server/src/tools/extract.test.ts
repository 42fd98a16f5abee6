import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startModelStub } from '@quaestio/model-stub';
import { PDFDocument } from 'pdf-lib';
import { quaestio } from '../testing/binary.js';
import { connect } from '../testing/in-memory.js';

const EXAM = '1. What is 6 * 7?\nA) 42\nB) 48\n2. What is 9 - 4?\nA) 4\nB) 5';
const folder = mkdtempSync(join(tmpdir(), 'quaestio-extract-'));
const [pdf, photo] = ['exam.pdf', 'page.png'].map((name) => join(folder, name));
const environment = { QUAESTIO_ALLOWED_DIRS: folder };

beforeAll(async () => {
  const document = await PDFDocument.create();
  document.addPage().drawText(EXAM, { x: 50, y: 700, size: 11, lineHeight: 15 });
  writeFileSync(pdf, await document.save());
  copyFileSync(new URL('../../../../libs/extract/src/fixtures/page.png', import.meta.url), photo);
});
afterAll(() => rmSync(folder, { recursive: true }));

async function withModel(script, use) {
  const stub = await startModelStub(script);
  try {
    await use(await connect({ environment: { ...environment, ...stub.environment('LLM') } }), stub);
  } finally {
    await stub.close();
  }
}

test('solve_text proves, grades by the closing key, and withholds verified where a figure is lost', async () => {
  const { result } = await connect();
  const solved = await result('solve_text', { text: `${EXAM} ![](a.png)\n\nAnswers: 1-A 2-A` });
  expect(solved).toMatchObject({ total: 2, correct: 1, parse_warnings: [] });
  expect(solved.answers.map(({ status }) => status)).toEqual(['verified', 'answered']);
});

test("a PDF's questions feed the solver, by path or by URI", async () => {
  const { result } = await connect({ environment });
  const { questions } = await result('extract_questions_from_pdf', { attachment: { path: pdf } });
  expect(await result('solve_questions_batch', { questions })).toMatchObject({ verified: 2 });
  const attachment = { uri: pathToFileURL(pdf).href };
  expect(await result('extract_pdf_text', { attachment })).toMatchObject({ text: EXAM, pages: 1 });
});

test('a path outside the allowed folders is refused with the way to allow it', async () => {
  const { result } = await connect();
  await expect(result('ocr_image', { attachment: { path: photo } })).rejects.toThrow(
    /QUAESTIO_ALLOWED_DIRS/,
  );
  const { warnings } = await result('solve_question', {
    question: 'Who is this?',
    attachments: [{ path: photo }],
  });
  expect(warnings.join()).toMatch(/QUAESTIO_ALLOWED_DIRS/);
});

test("a vision model's questions are validated, and never verified", async () => {
  const seen = [
    { question: 'What is 6 * 7?', options: ['A) 42', 'B) 48'], origin: { kind: 'text' } },
    { question: '' },
  ];
  await withModel({ json: { questions: seen } }, async ({ result }) => {
    const { questions, method, warnings } = await result('extract_questions_from_image', {
      attachments: [{ path: photo }],
    });
    expect({ method, warnings }).toEqual({
      method: 'vision_llm',
      warnings: [expect.stringMatching(/Item 2/)],
    });
    expect(await result('solve_question', questions[0])).toMatchObject({
      answer: '42',
      status: 'answered',
    });
  });
});

test('a failing vision model falls back to OCR, and says so', async () => {
  await withModel({ status: 400 }, async ({ result }) => {
    const found = await result('extract_questions_from_image', { attachments: [{ path: photo }] });
    expect(found).toMatchObject({
      method: 'tesseract',
      count: 2,
      warnings: [expect.stringMatching(/OCR was used/)],
    });
  });
});

test("a model is shown an attached PDF's text", async () => {
  await withModel({ json: { answer: 'Two', confidence: 0.9 } }, async ({ result }, stub) => {
    await result('solve_question', {
      question: 'How many sums are there?',
      attachments: [{ path: pdf }],
    });
    expect(stub.requests[0].user).toContain('What is 9 - 4?');
  });
});

test('the built command solves a PDF and a photo', async () => {
  expect((await quaestio(['solve', pdf])).stdout).toMatch(
    /Question 2: .*B\) 5.*2 questions: 2 verified/s,
  );
  expect(JSON.parse((await quaestio(['solve', '--json', photo])).stdout)).toMatchObject({
    total: 2,
  });
});
