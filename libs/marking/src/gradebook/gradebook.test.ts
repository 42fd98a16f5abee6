import { strFromU8, unzipSync } from 'fflate';
import { classOf } from '../testing/classes.js';
import { gradebookCsv, gradebookRows, gradebookXlsx } from './index.js';

const { questions, pupils } = classOf('AB', ['AB', 'C '], { scale: 10, penalty: 0.25 });
const identity = { id: '007', email: 'ana@example.org' };
const marked = { questions, pupils: [{ ...pupils[0], name: '=1+1', identity }, pupils[1]] };

test('has a row a pupil, with the identity that anybody has', () => {
  expect(gradebookRows(marked)).toEqual([
    ['Pupil', 'ID number', 'Email address', 'Q1', 'Q2', 'Total', 'Out of', 'Grade'],
    ['=1+1', '007', 'ana@example.org', 1, 1, 2, 2, 10],
    ['P2', null, null, -0.25, 0, 0, 2, 0],
  ]);
});

test('gives Canvas the columns and the row of points that it asks for', () => {
  expect(gradebookRows(marked, { shape: 'canvas', title: 'Quiz 1', scale: 10 })).toEqual([
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', 'Quiz 1'],
    ['Points Possible', null, null, null, null, 10],
    ['=1+1', null, '007', 'ana@example.org', null, 10],
    ['P2', null, null, null, null, 0],
  ]);
});

test("keeps users' text as text in both kinds of file", async () => {
  const rows = gradebookRows(marked);
  expect(gradebookCsv(rows)).toContain("\r\n'=1+1,007,ana@example.org,1,1,2,2,10\r\nP2,,,-0.25,");
  const parts = unzipSync(await gradebookXlsx([...rows, ['']]));
  expect(strFromU8(parts['xl/sharedStrings.xml'])).toMatch(/>=1\+1<.*>007</);
  expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
});
