import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formWith, newFolder, openStore, upload } from '../testing/stores.js';

const QUESTIONS = [
  { question: 'CV', type: 'file', allowed_extensions: ['pdf', 'tar.gz'] },
  { question: 'Name?' },
];

async function application(options = {}) {
  const folder = newFolder();
  const form = await formWith(QUESTIONS, { store: openStore({ folder, ...options }) });
  const files = () =>
    readdirSync(folder, { recursive: true }).filter((path) => !path.startsWith('forms.db'));
  return { ...form, folder, files };
}

test('a file is kept whole, and its name is the answer', async () => {
  const { forms, answer, report } = await application();
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  const file = { ...upload('Currículo.PDF', bytes), attachment_mime: 'Application/PDF; x=1' };
  expect(await answer(1, null, file)).toMatchObject({ accepted: true, value: 'Currículo.PDF' });
  const read = await forms.readAttachment('t', 1);
  expect(read).toMatchObject({ name: 'Currículo.PDF', mime: 'application/pdf' });
  expect(bytes.equals(read.bytes)).toBe(true);
  expect((await report()).answers[0].attachment).toMatchObject({ size: 256 });
  await expect(forms.readAttachment('t', 2)).rejects.toThrow(/no file for question 2/);
});

test('an answer_value beside a file is the answer', async () => {
  const { answer } = await application();
  expect((await answer(1, 'My CV', upload('cv.tar.gz'))).value).toBe('My CV');
});

const encoded = (attachment_base64) => ({ attachment_name: 'cv.pdf', attachment_base64 });

test.each([
  ['attachment_not_file_question', 2, upload('cv.pdf')],
  ['attachment_extension_not_allowed', 1, upload('cv.pdf.exe')],
  ['attachment_extension_not_allowed', 1, upload('pdf')],
  ['attachment_extension_not_allowed', 1, { attachment_base64: 'aGk=' }],
  ['attachment_too_large', 1, upload('cv.pdf', Buffer.alloc(2048 * 1024 + 1))],
  ['attachment_invalid_base64', 1, encoded('not base64!')],
  ['attachment_invalid_base64', 1, encoded('aGk=aGk=')],
  ['attachment_invalid_base64', 1, encoded('aGVsb')],
  ['attachment_invalid_base64', 1, encoded('')],
  ['answer_value_required', 1, {}],
  ['attachment_required', 1, { answer_value: 'cv.pdf' }],
])('%s (%#) stores nothing', async (code, id, rest) => {
  const { answer, report, files } = await application();
  expect(await answer(id, null, rest)).toMatchObject({ accepted: false, error: { code } });
  expect((await report()).answers).toEqual([]);
  expect(files()).toEqual([]);
});

test.each([undefined, 1])('a file of just the limit (%s KB) is taken', async (attachmentMaxKb) => {
  const { answer } = await application({ attachmentMaxKb });
  const size = (attachmentMaxKb ?? 2048) * 1024;
  expect((await answer(1, null, upload('a.pdf', Buffer.alloc(size + 1)))).accepted).toBe(false);
  expect((await answer(1, null, upload('a.pdf', Buffer.alloc(size)))).accepted).toBe(true);
});

test.each(['+/+/aGk=', '+/+/\r\naGk=\n', '-_-_aGk', 'data:application/pdf;base64,+/+/aGk='])(
  'the base64 %j is read',
  async (text) => {
    const { forms, answer } = await application();
    await answer(1, null, encoded(text));
    expect([...(await forms.readAttachment('t', 1)).bytes]).toEqual([251, 255, 191, 104, 105]);
  },
);

test.each(['../../cv.pdf', 'C:\\Users\\ana\\cv.pdf', '/tmp/cv.pdf', 'c\0v\u202e\r\n.pdf'])(
  'neither the name %j nor the token is part of a path',
  async (name) => {
    const { answer, files } = await application();
    const turn = await answer(1, null, { ...upload(name), session_token: '../..' });
    expect(turn.value).toBe('cv.pdf');
    expect(files()).toHaveLength(3);
    expect(files().sort()[2]).toMatch(/^attachments.[\da-f-]{36}.question-1\.pdf$/);
  },
);

test('a retried file is a duplicate, and another does not replace it', async () => {
  const { forms, answer } = await application();
  await answer(1, null, upload('cv.pdf', 'first'));
  expect((await answer(1, null, upload('cv.pdf', 'first'))).duplicate).toBe(true);
  expect((await answer(1, null, upload('cv.pdf', 'other'))).error.code).toBe('already_answered');
  expect(String((await forms.readAttachment('t', 1)).bytes)).toBe('first');
});

test("deleting a session takes its folder, and leaves the others'", async () => {
  const { forms, answer, report, files } = await application();
  await answer(1, null, upload('cv.pdf'));
  await answer(1, null, { ...upload('cv.pdf', 'kept'), session_token: 'other' });
  await forms.deleteSession('t');
  await expect(report()).rejects.toThrow(/no session "t"/);
  expect(files()).toHaveLength(3);
  expect(String((await forms.readAttachment('other', 1)).bytes)).toBe('kept');
});

test('a file that cannot be written fails its own answer alone', async () => {
  const { answer, report, folder } = await application();
  writeFileSync(join(folder, 'attachments'), 'in the way');
  const [file, name] = await Promise.allSettled([answer(1, null, upload('a.pdf')), answer(2, 'A')]);
  expect([file.reason.fault, name.value.accepted]).toEqual(['unavailable', true]);
  expect((await report()).answers).toMatchObject([{ question_id: 2 }]);
});
