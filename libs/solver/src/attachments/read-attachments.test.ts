import { createSolver } from '../solver.js';
import { block, CAPITAL, says, stubbed } from '../testing/stubbed.js';

const PNG = btoa('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff\xfe');
const IMAGE = { mime_type: 'image/png', data_base64: PNG };
const PDF = { mime_type: 'application/pdf', data_base64: btoa('%PDF-1.7') };
const MODELS = { LLM: says('Paris'), VERIFIER_LLM: { json: { status: 'supports' } } };

const reading = (text, warnings = []) => ({
  attachmentReader: { readText: async () => ({ text, warnings }) },
});
const withFiles = (...attachments) => ({ ...CAPITAL, attachments });

test.each([
  IMAGE,
  { mime_type: 'image/jpeg', data_base64: `${PNG.slice(0, 8)}\r\n${PNG.slice(8)}` },
  { data_base64: `data:image/png;base64,${PNG}` },
  { uri: `data:image/png;base64,${PNG}` },
])('%j reaches solver and reviewer unchanged, its OCR text beside it', async (image) => {
  const { solver, LLM, VERIFIER_LLM } = await stubbed(MODELS, {}, reading('A map'));
  expect((await solver.solve(withFiles(image))).warnings).toEqual([]);
  for (const { requests } of [LLM, VERIFIER_LLM]) {
    expect(requests[0].images).toEqual([`data:image/png;base64,${PNG}`]);
    expect(block(requests[0], 'ocr_of_attachment_1')).toBe('A map');
  }
});

test('a reviewer that takes no images gets their text, and a warning says so', async () => {
  const { solver, VERIFIER_LLM } = await stubbed(
    MODELS,
    {},
    { ...reading('A map'), reviewerSupportsImages: false },
  );
  expect((await solver.solve(withFiles(IMAGE))).warnings).toEqual([
    expect.stringContaining('not shown the images'),
  ]);
  expect(VERIFIER_LLM.requests[0]).toMatchObject({
    images: [],
    user: expect.stringContaining('A map'),
  });
});

test('OCR can be turned off, or required', async () => {
  const off = await stubbed(MODELS, {}, { ...reading('A map'), translation: { ocr: 'never' } });
  await off.solver.solve(withFiles(IMAGE));
  expect(off.LLM.requests[0].user).not.toContain('A map');
  const required = await stubbed(MODELS, {}, { ...reading(''), translation: { ocr: 'required' } });
  expect((await required.solver.solve(withFiles(IMAGE))).method).toBe('translation_required');
});

const PRICE = 'BMI: “5 €”';

test.each([
  ['UTF-8', Buffer.from(PRICE)],
  ['UTF-16 with a mark', Buffer.from(`\uFEFF${PRICE}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(PRICE, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('BMI: \x935 \x80\x94', 'latin1')],
])('a text in %s is read, from its data or its path', async (_, bytes) => {
  const { solver, LLM } = await stubbed(
    MODELS,
    {},
    { attachmentReader: { readFile: async () => bytes } },
  );
  const inline = { mime_type: 'text/plain', data_base64: bytes.toString('base64') };
  await solver.solve(withFiles(inline, { path: 'notes.txt' }));
  expect([1, 2].map((number) => block(LLM.requests[0], `attachment_${number}`))).toEqual([
    PRICE,
    PRICE,
  ]);
});

test('a PDF contributes its text', async () => {
  const { solver, LLM } = await stubbed(MODELS, {}, reading('Page one'));
  await solver.solve(withFiles(PDF));
  expect([block(LLM.requests[0], 'attachment_1'), LLM.requests[0].images]).toEqual([
    'Page one',
    [],
  ]);
});

test('each attachment that cannot be used is named, and none is fetched', async () => {
  const { solver, LLM } = await stubbed(
    { LLM: says('Paris') },
    {},
    reading('', ['It is encrypted.']),
  );
  const uri = `${LLM.baseUrl}/map.png`;
  const answer = await solver.solve(
    withFiles(
      { mime_type: 'image/png', uri: `${uri}?token=1` },
      { mime_type: 'image/png', data_base64: uri },
      { mime_type: 'audio/ogg', data_base64: 'AAAA' },
      PDF,
    ),
  );
  expect(answer.warnings).toEqual([
    expect.stringContaining(
      `Attachment 1 (${uri}) was not used: a remote address is never fetched`,
    ),
    'Attachment 2 (image/png) was not used: its data is not base64.',
    'Attachment 3 (audio/ogg) was not used: it is not an image, a PDF or text.',
    'Attachment 4 (application/pdf) was not used. It is encrypted.',
  ]);
  expect([answer.confidence, LLM.load.peak, LLM.requests[0].images]).toEqual([0.4, 1, []]);
});

test('an unusable attachment is named with no model too', async () => {
  const { warnings } = await createSolver().solve(withFiles({ mime_type: 'image/png' }));
  expect(warnings).toContain('Attachment 1 (image/png) was not used: it holds no data.');
});
