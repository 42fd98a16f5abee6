import { OpenFile } from '../files/source-file.js';
import { file, zipOf } from '../testing/files.js';
import { BUILT_IN_FORMATS, numberCell } from './xlsx-number.js';
import { readXlsx } from './xlsx.js';

test.each([
  [1.5, '46', '36:00:00'],
  [90 / 86400, '45', '01:30'],
  [0.75, '18', '6:00 PM'],
  [1.5, '20', '36:00:00'],
  [1 / 1024, '13', '1/1024'],
  [-2.75, '12', '-2 3/4'],
  [1 / 3, '12', '1/3'],
  [1.75, '?/?', '7/4'],
  [0.5, '# ?/8', '4/8'],
  [3, '12', '3'],
  [Math.PI, '13', '3.14159265358979'],
  [2.54, '0.0\\ "cm"', '2.54 cm'],
])('%d in the format %s is %s', (value, format, text) => {
  expect(numberCell(value, BUILT_IN_FORMATS.get(format) ?? format, false)).toEqual({ text });
});

test("a cell's fonts give its scripts, its signs and its doubts", () => {
  const run = (text, font = '') => `<r><rPr>${font}</rPr><t>${text}</t></r>`;
  const RAISED = '<vertAlign val="superscript"/>';
  const cells = [
    run('2') + run('x', RAISED) + run('+1', `<b/>${RAISED}`),
    run('6 ') + run('´', '<rFont val="Symbol"/><family val="1"/>') + run(' 7'),
    run('2', '<strike/>') + run('4'),
  ].map((runs) => `<c t="inlineStr"><is>${runs}</is></c>`);
  const zip = zipOf({
    'xl/workbook.xml': '<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Target="a.xml"/></Relationships>',
    'xl/a.xml': `<worksheet><sheetData><row>${cells.join('')}</row></sheetData></worksheet>`,
  });
  expect(readXlsx(new OpenFile(file(zip)))[0].rows).toEqual([
    { number: 1, cells: ['2^(x+1)', '6 × 7', '4'], doubts: new Map([[2, 'has struck-out text']]) },
  ]);
});
