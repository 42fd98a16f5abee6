import { prove } from '../proof/prove.js';
import { practiceQuestions } from './practice-questions.js';

const wording = (question) => question.replace(/[^\p{L}]/gu, '');

describe.each([
  ['Solve 3x + 4 = 19', /^-?\d+$/],
  ['Resuelve x^2 - 5x + 6 = 0', /^-?\d+[,;] -?\d+$/],
  ['Factor 2x^2 + 7x + 3', /^\(.+\)\(.+\)$/],
  ['Calcule $\\frac{2}{3} + \\frac{3}{4}$', /^\d+\/\d+$/],
  ['Simplify sqrt(50)', /^\d+√\d+$/],
])('%s', (question, shape) => {
  test('has distinct variants, in its wording and with answers of its shape', () => {
    const made = practiceQuestions({ question, count: 6, seed: 3 }).questions;
    expect(new Set([question, ...made.map((one) => one.question)]).size).toBe(7);
    for (const variant of made) {
      expect(wording(variant.question)).toBe(wording(question));
      expect(variant.printed_answer).toMatch(shape);
      expect(variant.steps).not.toEqual([]);
      expect(prove({ question: variant.question }).answer).toBe(variant.expected_answer);
    }
  });

  test('has options of which the key alone is proved', () => {
    for (const variant of practiceQuestions({ question, count: 3, options: 4 }).questions) {
      expect(new Set(variant.options).size).toBe(4);
      expect(prove({ question: variant.question, options: variant.options })).toMatchObject({
        kind: 'proved',
        option_index: variant.expected_option_index,
      });
    }
  });
});

test('the seed alone decides the variants', () => {
  const made = (seed) => practiceQuestions({ question: 'Solve 3x + 4 = 19', seed }).questions;
  expect(made(1)).toEqual(made(1));
  expect(made(1)).not.toEqual(made(2));
});

test('a question that is not proved is refused, with the reason', () => {
  expect(() => practiceQuestions({ question: 'Who wrote Hamlet?' })).toThrow(
    /is not proved.*\. \w/,
  );
});

const variantsOf = (question, more = {}) =>
  practiceQuestions({ question, count: 8, seed: 3, ...more }).questions;

test.each([
  [
    'a singular',
    'Ann has 5 apples. She buys 1 apple. How many apples does she have now?',
    /[2-9] apple\b/,
  ],
  [
    'an ordinal',
    'Find the 21st term of the arithmetic sequence 3, 7, 11, ...',
    /[^1][123]th|[04-9](?:st|nd|rd)/,
  ],
  ['a fraction', 'Solve x/3 + 1/2 = 5/6', /\b(\d+)\/\1\b/],
  ['a decimal', 'Calculate 3.25 × 0.4', /\.\d?0\b/],
])('%s stays well written', (_, question, fault) => {
  for (const variant of variantsOf(question)) expect(variant.question).not.toMatch(fault);
});

test('a positive root stays positive', () => {
  for (const { expected_answer } of variantsOf('Solve 3x + 4 = 19'))
    expect(expected_answer).toMatch(/^\d+$/);
});

test.each([
  ['Find the gcd of 24 and 36', /^\d+$/],
  ['Solve 2^x = 32', /^-?\d+(?:\/\d+)?$/],
  ['A car travels 120 km in 2 hours. What is its speed?', /^\d+ km\/h$/],
  ['How many ways can 5 people be arranged in a row?', /^\d+$/],
])('no option of "%s" gives itself away', (question, shape) => {
  const options = variantsOf(question, { count: 2, options: 4 }).flatMap((one) => one.options);
  expect(options).toHaveLength(8);
  for (const option of options) expect(option).toMatch(shape);
});

test('a faulty line that looks like a derivative gives no option, and stops nothing', () => {
  const question = 'Simplify $\\frac{3d}{d+2}+\\frac{4}{d}-\\frac{d+8}{d^{2}+2d}$';
  expect(practiceQuestions({ question, count: 3, options: 4 }).questions).toHaveLength(3);
});
