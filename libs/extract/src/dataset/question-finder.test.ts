import { QuestionFinder } from './question-finder.js';

const finderOf = (...ids) =>
  new QuestionFinder(ids.map((id) => ({ id, question: { question: `About ${id}` } })));

test.each([
  ['Pt 1', [0]],
  ['pt_1', [0]],
  ['pt1', []],
  ['a_1', [2]],
  ['A 1', []],
])('among ids with other separators, %j names %j', (name, positions) => {
  expect(finderOf('pt-1', 'a-1', 'a_1').find(name)).toEqual(positions);
});
