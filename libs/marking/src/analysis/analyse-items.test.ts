import { ItemAnalysisSchema, parseInput } from '@quaestio/contracts';
import { classOf, sheetsOf } from '../testing/classes.js';
import { analyseItems } from './analyse-items.js';

test('gives the textbook figures of a small class, and calls it too small', () => {
  const analysis = analyseItems(classOf('AAA', ['AAA', 'AAB', 'A C', 'BBB']));
  expect(parseInput(ItemAnalysisSchema, analysis)).toMatchObject({
    too_small: true,
    mean: 1.5,
    median: 1.5,
    alpha: expect.closeTo(0.75),
    standard_deviation: expect.closeTo(Math.sqrt(5 / 3), 9),
    standard_error: expect.closeTo(Math.sqrt(5 / 12), 9),
  });
  expect(analysis.spread.map(({ pupils }) => pupils)).toEqual([1, 1, 1, 1]);
  expect(analysis.items[1]).toMatchObject({
    difficulty: 0.5,
    item_rest: expect.closeTo(Math.SQRT1_2, 9),
    flags: [],
  });
  expect(analysis.items[1].options.slice(0, 2)).toEqual([
    { option: 'A', is_key: true, all: 0.5, strong: 1, weak: 0 },
    { option: 'B', is_key: false, all: 0.25, strong: 0, weak: 1 },
  ]);
});

test('finds the one wrong key in a class of 60', () => {
  const { items } = analyseItems(classOf(`${'A'.repeat(19)}C`, sheetsOf(60, 20)));
  const suspects = items.filter(({ likely_key }) => likely_key !== null);
  expect(suspects).toMatchObject([{ question_id: '20', likely_key: 'A' }]);
});

test('does not take the lure of a hard question for its key', () => {
  const sheets = sheetsOf(200, 20).map((sheet, rank) => sheet + (rank > 185 ? 'A' : 'B'));
  expect(analyseItems(classOf('A'.repeat(21), sheets)).items[20].likely_key).toBeNull();
});

test('does not call a question hard while its answers await the teacher', () => {
  const marked = classOf('AA', Array(10).fill(['AB', 'AC', 'AD']).flat());
  expect(analyseItems(marked).items[1].flags).toEqual(['very_hard']);
  for (const { marks } of marked.pupils) marks.get(1).result = 'undecided';
  expect(analyseItems(marked)).toMatchObject({ undecided: 30, items: [{}, { flags: [] }] });
});

test.each([[[]], [['AB']], [['AA', 'AA']]])('leaves alpha undefined for %j', (sheets) => {
  const analysis = analyseItems(classOf('AA', sheets));
  expect(parseInput(ItemAnalysisSchema, analysis).alpha).toBeNull();
});

test("judges each version's questions by those who sat it, and leaves annulled ones out", () => {
  const { questions, pupils } = classOf('AAAA', ['AA  ', 'BA  ', '  BA']);
  const versions = [...'XXYY'];
  const { items } = analyseItems({
    questions: questions.map((one, at) => ({ ...one, version: versions[at], annulled: at === 3 })),
    pupils: pupils.map((one, at) => ({ ...one, version: versions[at] })),
  });
  expect(items.map((item) => [item.question_id, item.pupils, item.difficulty])).toEqual([
    ['1', 2, 0.5],
    ['2', 2, 1],
    ['3', 1, 0],
  ]);
});
