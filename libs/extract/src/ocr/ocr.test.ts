import { readFileSync } from 'node:fs';
import { createExtractor } from '../attachments/extractor.js';
import { OCR_LANES } from '../jobs/run-job.js';
import { isGarbled } from '../pdf/text-layer.js';
import { pdfOf } from '../testing/pdf.js';

const extractor = createExtractor();
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const attach = (bytes) => ({ data_base64: bytes.toString('base64') });

const QUESTIONS = [
  {
    id: '1',
    question: 'Qual é a capital da região norte?',
    options: ['Belém', 'Manaus', 'Natal'],
    origin: { kind: 'ocr' },
  },
  {
    id: '2',
    question: 'Qual destes animais vive na água?',
    options: ['Gato', 'Peixe', 'Cavalo'],
    origin: { kind: 'ocr' },
  },
];

// Both show the same two columns, askew, with reversed headings and circled labels.
test.each(['page.png', 'page-exif.jpg'])('%s gives its questions', async (name) => {
  const result = await extractor.imageQuestions({ attachment: attach(fixture(name)) });
  expect(result).toMatchObject({ method: 'tesseract', questions: QUESTIONS, warnings: [] });
  expect(result.ocr_confidence).toBeGreaterThan(80);
});

test('a scanned PDF goes to OCR, and says where to go on when time runs out', async () => {
  const scan = ({ picture }) => picture(fixture('page.png'));
  const attachment = attach(await pdfOf(...Array(OCR_LANES + 1).fill(scan)));
  const result = await extractor.pdfQuestions({ attachment }, { ocrBudgetMs: 0 });
  expect(result).toMatchObject({ method: 'unpdf+tesseract', next_page: 2, questions: QUESTIONS });
  expect(result.warnings.join()).toMatch(/first_page 2.*Scanned pages went to OCR: 1\./);
});

test('a text layer of wrong codes is garbled, and one with a few symbols is not', () => {
  const page = (text) => Array(20).fill({ text });
  expect(isGarbled(page('\x12\x02 \x06J \x07\x08'))).toBe(true);
  expect(isGarbled(page('4XDO GHVWHV DQLPDLV YLYH'))).toBe(true);
  expect(isGarbled(page('Qual destes \uf070 animais vive'))).toBe(false);
});

test('a corrupt or huge image is refused with its cause', async () => {
  const png = fixture('page.png');
  const huge = Buffer.from(png);
  huge.writeUInt32BE(1_000_000, 16);
  const corrupt = Buffer.concat([png.subarray(0, 24), Buffer.alloc(200, 7)]);
  for (const [bytes, cause] of [
    [huge, /over the limit/],
    [corrupt, /damaged/],
  ]) {
    expect(await extractor.imageText({ attachment: attach(bytes) })).toMatchObject({
      method: 'invalid_image',
      warnings: [expect.stringMatching(cause)],
    });
  }
});

test('an unknown language is refused before OCR starts', async () => {
  const request = { attachment: attach(fixture('page.png')), language: 'por+xyz' };
  await expect(extractor.imageText(request)).rejects.toThrow(/language: .*"xyz"/);
});
