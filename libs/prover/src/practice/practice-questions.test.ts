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
