import { deflateSync } from 'node:zlib';
import { readExam } from '../exam/read-exam.js';
import { blanks, pdfWith } from '../testing/inflating-pdf.js';

test('a reader that passes its memory is ended, and the next file is read', async () => {
  const pdf = await pdfWith(deflateSync(blanks), ['FlateDecode', 'FlateDecode'], 40);
  await expect(readExam(pdf)).rejects.toThrow(/memory/);
  const next = await pdfWith(Buffer.from(''), [], 1);
  expect((await readExam(next)).questions).toEqual([]);
}, 120_000);
