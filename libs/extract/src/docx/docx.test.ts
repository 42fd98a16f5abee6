import { readExam } from '../exam/read-exam.js';
import { docxOf, listed, run } from '../testing/docx.js';
import { file } from '../testing/files.js';
import { readPages } from '../documents/read-document.js';

const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
const RAISED = '<w:vertAlign w:val="superscript"/>';

test("Word's automatic labels, exponents and equations are written out", async () => {
  const fraction = `<m:oMath><m:f><m:num>${math('1+2')}</m:num><m:den>${math('4')}</m:den></m:f></m:oMath>`;
  const docx = docxOf(
    listed(
      0,
      `${run('What is 2')}${run('1', RAISED)}${run('0', RAISED)}<w:del>${run('9')}</w:del>${run('?')}`,
    ),
    listed(1, run('1024')),
    listed(1, fraction),
    listed(0, `${run('What is drawn?')}<w:r><w:drawing/></w:r>`),
    listed(1, run('A cube')),
    listed(1, run('A cone')),
  );
  const { questions } = await readExam(file(docx));
  expect(questions).toEqual([
    {
      id: '1',
      question: 'What is 2¹⁰?',
      options: ['1024', '$\\frac{1+2}{4}$'],
      origin: { kind: 'document', page: 1 },
    },
    expect.objectContaining({
      id: '2',
      options: ['A cube', 'A cone'],
      extraction_warnings: [expect.stringMatching(/figure/)],
    }),
  ]);
  expect((await readPages(file(docx))).pages[0].text).toMatch(/^1\. What is 2¹⁰\?\na\) 1024/);
});

test('a truncated document names the cause', async () => {
  await expect(readExam(file(docxOf(listed(0, run('P?'))).subarray(0, 90)))).rejects.toThrow(
    /cut short/,
  );
});
