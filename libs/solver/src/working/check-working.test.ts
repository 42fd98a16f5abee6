import { CAPITAL, says, stubbed } from '../testing/stubbed.js';
import { checkWorking } from './check-working.js';

const ROLLS = {
  question: 'A baker filled 7 trays with 12 rolls each, then burnt 5. How many are good?',
};
const check = (calculation, answer) =>
  checkWorking([{ model: 'm', answer, calculation }], ROLLS.question);

test('a match is a check, and never a proof', async () => {
  const { solver } = await stubbed({
    LLM: says('79', { calculation: '7 * 12 - 5', confidence: 1 }),
  });
  expect(await solver.solve(ROLLS)).toMatchObject({
    status: 'answered',
    confidence: 0.65,
    verification: {
      verified: false,
      checks: [expect.stringMatching(/7 \* 12 - 5, is exactly 79, which matches/)],
    },
  });
});

test("a mismatch in either model's working needs review, with both values", async () => {
  const { solver } = await stubbed({
    LLM: says('81'),
    SECONDARY_LLM: says('81', { calculation: '7 * 12 - 5' }),
  });
  expect(await solver.solve({ ...ROLLS, options: ['79', '81'] })).toMatchObject({
    status: 'needs_review',
    review_reason: 'working_mismatch',
    confidence: 0,
    warnings: [expect.stringMatching(/exactly 79, but its answer is 81/)],
  });
});

test('only a quantitative question is asked for a calculation', async () => {
  const { solver, LLM } = await stubbed({ LLM: says('79') });
  await solver.solve(ROLLS);
  await solver.solve(CAPITAL);
  expect(LLM.requests.map(({ system }) => system.includes('"calculation"'))).toEqual([true, false]);
});

test.each([
  ['0.1 + 0.2', '0.3'],
  ['3 * 12 = 36', '36 eggs'],
  ['(30 km + 12 km) / 2 hours = 21 km per hour', '21'],
  ['$9.50 (the meal) + $2 (tip)', '$11.50'],
  ['6 pads * 30 sheets/pad * $2/sheet', '$360'],
  ['$5 - $1,205', '-$1,200'],
  ['4 * $20 = $80.', '$80'],
  ['total = 80,000 + 50,000', '$130,000'],
  ['3001 / 2', 'R$ 1.500,50'],
  ['2,5 * 4', '10'],
  ['7 * 12 = 84, 84 - 5 = 79', '79'],
  ['7 * 12 = 84\n84 - 5', 'x = 79'],
  ['7 * 12 = 84 - 5 = 79', '79'],
  ['5 / 20', '25%'],
  ['5 / 20 * 100', '25%'],
  ['6 / 8', '3/4'],
  ['10 / 3', '3.33'],
  ['2 / 3', '0,67 m/s'],
  ['sqrt(2)', '1.414'],
  ['sqrt(8)', '2\\sqrt{2}'],
  ['ceil(10 / 3)', '4'],
  ['3 - 8', '-5 °C'],
])('%j explains %j', (calculation, answer) => {
  expect(check(calculation, answer)).toEqual({
    checks: [expect.stringMatching(/which (matches|rounds)/)],
    mismatches: [],
  });
});

test.each([
  ['19.50 * 0.75 = $15.75', '15.75'],
  ['12 * 12 + 1 = 140 + 1 = 141', '141'],
  ['99999999999 * 99999999999', '9999999999800000000000'],
  ['10 / 3', '3.34'],
  ['7 / 2', '4'],
  ['1 / 3', '1/4'],
  ['3 - 8', '5 degrees'],
])('%j contradicts %j', (calculation, answer) => {
  expect(check(calculation, answer).mismatches).toHaveLength(1);
});

test.each([
  ['79', '79'],
  ['79 rolls', '79'],
  ['2 hours 30 minutes + 1 hour', '3.5'],
  ['seven times 12', '84'],
  ['1 / 0', '0'],
  ['9^9^9^9', '1'],
  ['process.exit(1)', '1'],
  ['7 * 12', 'Yes, there are enough'],
  ['1 + 2', 'x = 3 or x = -3'],
])('%j checks nothing about %j', (calculation, answer) => {
  expect(check(calculation, answer)).toEqual({
    checks: [expect.stringMatching(/Not checked|could not be compared/)],
    mismatches: [],
  });
});

test('a value that ends is shown as a decimal', () => {
  expect(check('-19.50 / 4', '5').mismatches).toEqual([expect.stringContaining('exactly -4.875,')]);
});
