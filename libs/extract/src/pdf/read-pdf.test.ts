import { createExtractor } from '../attachments/extractor.js';
import { readDataset } from '../read-dataset.js';
import { file } from '../testing/files.js';
import { pdfOf } from '../testing/pdf.js';

const extractor = createExtractor();
const attach = (bytes) => ({ data_base64: Buffer.from(bytes).toString('base64') });
const read = (bytes, rest = {}) => extractor.pdfQuestions({ attachment: attach(bytes), ...rest });
const choice = (number) => [
  `${number}. Which of these numbers comes first in list ${number}?`,
  `A) ${number}`,
  'B) none of them',
  'C) all',
  '',
];

const twoColumns =
  (page) =>
  ({ text, lines }) => {
    text('Northfield School, final examination', 200, 40);
    text(`- ${page} -`, 290, 810);
    text('SPECIMEN', 150, 500, { size: 70, turn: 45 });
    lines([...choice(page * 4 - 3), ...choice(page * 4 - 2)], 40);
    lines([...choice(page * 4 - 1), ...choice(page * 4)], 310);
  };
const exam = await pdfOf(twoColumns(1), twoColumns(2), twoColumns(3));

test('columns are read in turn, without headers, footers or watermarks', async () => {
  const { questions, text, ...rest } = await read(exam);
  expect(questions.map(({ options }) => options.join())).toEqual(
    Array.from({ length: 12 }, (_one, index) => `${index + 1},none of them,all`),
  );
  expect(questions[4]).toEqual({
    id: '5',
    question: choice(5)[0].slice(3),
    options: ['5', 'none of them', 'all'],
    origin: { kind: 'pdf', page: 2 },
  });
  expect(text).not.toMatch(/Northfield|SPECIMEN|- 2 -/);
  expect(rest).toMatchObject({ method: 'unpdf', pages: 3, warnings: [], next_page: null });
});

test('a page range gives its questions alone', async () => {
  const { questions } = await read(exam, { first_page: 2, last_page: 2 });
  expect(questions.map(({ id }) => id)).toEqual(['5', '6', '7', '8']);
  await expect(read(exam, { first_page: 4 })).rejects.toThrow(/first_page: .*3 pages/);
});

test('scripts and split words are kept, and what text cannot hold is doubted', async () => {
  const { questions } = await read(
    await pdfOf(({ text, lines, bar, circle }) => {
      let x = text('2', text('1. Is x', 50, 130), 126, { size: 7 });
      text('O?', text('2', text(' in H', x, 130), 132, { size: 7 }), 130);
      lines(['2. Describe the process by which plants carry out photo-', 'synthesis.'], 50, 170);
      x = text('3. What is ', 50, 230);
      text('1', x + 2, 224, { size: 8 });
      bar(x, 226, 9);
      text('2', x + 2, 235, { size: 8 });
      text(' + 1?', x + 10, 230);
      x = text('4. What is ', 50, 280);
      bar(x, 270, text('16 + 9', x, 280) - x);
      text('5. What is the area?', 50, 330);
      circle(120, 380, 30);
      text('6. What does it print?', 50, 450);
      text('if x:', 60, 465, { font: 'mono' });
      text('print(x)', 86.4, 480, { font: 'mono' });
    }),
  );
  expect(
    questions.map(({ question, extraction_warnings }) => [
      question,
      extraction_warnings?.length ?? 0,
    ]),
  ).toEqual([
    ['Is x² in H₂O?', 0],
    ['Describe the process by which plants carry out photosynthesis.', 0],
    ['What is $\\frac{1}{2} + 1$?', 0],
    ['What is $\\overline{16 + 9}$', 0],
    ['What is the area?', 1],
    ['What does it print?\nif x:\n    print(x)', 0],
  ]);
});

describe('a key with two booklets', () => {
  const booklet =
    (title, letters) =>
    ({ text }) => {
      text(title, 50, 100);
      [...letters].forEach((letter, index) => {
        text(String(index + 1), 50 + index * 35, 130);
        text(letter, 50 + index * 35, 150);
      });
    };
  const making = pdfOf(
    booklet('Version 1 - Blue', 'ABCABCABCABC'),
    booklet('Version 2 - Green', 'CCBBAACCBBA*'),
  );

  test('asks which, and costs no question', async () => {
    const { count, answer_key, warnings } = await read(exam, { key: attach(await making) });
    expect({ count, answer_key }).toEqual({ count: 12, answer_key: null });
    expect(warnings).toEqual([expect.stringMatching(/2 booklets.*Blue.*Green/)]);
  });

  test('is read alone into numbers and letters', async () => {
    const { count, answer_key } = await read(await making, { booklet: '2' });
    expect(count).toBe(0);
    expect(answer_key).toMatchObject({ 1: 'C', 11: 'A', 12: 'annulled' });
  });

  test('keys a dataset', async () => {
    const { items, warnings } = await readDataset(file(exam), {
      key: file(await making),
      booklet: 'green',
    });
    expect(items.map(({ question }) => question.expected_option_index).join('')).toBe(
      '22110022110',
    );
    expect(warnings).toEqual([expect.stringMatching(/Question 12: .*annulled/)]);
  });
});

const LOCK = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <${'ab'.repeat(32)}> /U <${'cd'.repeat(32)}> >> /ID [<00> <00>] /Root`;

test.each([
  ['truncated', attach(exam.subarray(0, 300)), 'invalid_pdf', /truncated/],
  [
    'encrypted',
    attach(Buffer.from(exam.toString('latin1').replace('/Root', LOCK), 'latin1')),
    'invalid_pdf',
    /password/,
  ],
  ['blank', attach(await pdfOf(() => undefined)), 'pdf_empty', /no text/],
  [
    'mislabelled',
    { ...attach(Buffer.from('GIF89a')), mime_type: 'application/pdf' },
    'not_pdf',
    /an image/,
  ],
  ['not base64', { data_base64: '%PDF-1.4' }, 'invalid_pdf', /not base64/],
  ['remote', { uri: 'https://example.invalid/a.pdf' }, 'no_inline_data', /never fetched/],
])('a %s file is a result that names the cause', async (_name, attachment, method, cause) => {
  expect(await extractor.pdfQuestions({ attachment })).toMatchObject({
    method,
    count: 0,
    warnings: [expect.stringMatching(cause)],
  });
});

test('base64 may be wrapped, in a data URL', async () => {
  const data_base64 = `data:image/png;base64,${exam.toString('base64').replace(/.{76}/g, '$&\r\n')}`;
  expect((await extractor.pdfText({ attachment: { data_base64 } })).pages).toBe(3);
});

test('reading can be cancelled, and the next call works', async () => {
  const controller = new AbortController();
  const reading = extractor.pdfText({ attachment: attach(exam) }, { signal: controller.signal });
  setTimeout(() => controller.abort(new Error('enough')), 1);
  await expect(reading).rejects.toThrow('enough');
  expect((await read(exam)).count).toBe(12);
});

test('a range keeps the passage before it and the options after it', async () => {
  const pdf = await pdfOf(
    ({ lines }) =>
      lines([...choice(1), 'Read the text for questions 2 and 3.', 'The river ran dry.']),
    ({ lines }) => lines([...choice(2), '3. Why did it?', 'A) heat']),
    ({ lines }) => lines(['B) dams', 'C) cattle', '', ...choice(4)]),
  );
  expect((await read(pdf, { first_page: 2, last_page: 2 })).questions).toMatchObject([
    { id: '2', context: expect.stringContaining('ran dry') },
    { id: '3', options: ['heat', 'dams', 'cattle'] },
  ]);
});

test('a worksheet of sums in two columns is read column by column', async () => {
  const pdf = await pdfOf(({ lines }) => {
    lines(['1) 2 + 3', '2) 4 × 5', '3) 9 - 1'], 40);
    lines(['4) 7 + 1', '5) 6 × 2', '6) 8 - 3'], 310);
  });
  const { questions } = await read(pdf);
  expect(questions.map(({ question }) => question).join()).toBe(
    '2 + 3,4 × 5,9 - 1,7 + 1,6 × 2,8 - 3',
  );
});
