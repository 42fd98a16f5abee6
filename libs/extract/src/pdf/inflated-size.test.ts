import { readExam } from '../exam/read-exam.js';
import { blanks, pdfWith } from '../testing/inflating-pdf.js';

test('a small PDF that inflates past the limit is refused', async () => {
  const pdf = await pdfWith(blanks, 'FlateDecode', 5);
  await expect(readExam(pdf)).rejects.toThrow(/inflates to over the limit of 256 MiB/);
});
