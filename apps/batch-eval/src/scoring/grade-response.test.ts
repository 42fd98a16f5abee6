import { readDataset } from '@quaestio/extract';
import { gradeResponse } from './grade-response.js';

async function verdictOn(row, text, options) {
  const bytes = Buffer.from(JSON.stringify([row]));
  const { items } = await readDataset({ name: 'set.json', bytes }, { keyStyle: options.keyStyle });
  return gradeResponse(items[0], { text }, options).grading.verdict;
}

test.each([
  ['Put the events in order.', 'C, A, B', 'A, B, C', 'undecided'],
  ['Put the events in order.', 'C, A, B', 'c, a, b', 'equivalent'],
  ['Which are gases?', 'A, C', 'C, A', 'equivalent'],
  ['Which genotype is it?', 'Aa', 'AA', 'undecided'],
  ['What stands for cobalt?', 'Co', 'CO', 'undecided'],
  ['What is the capital of Peru?', 'Lima', 'LIMA', 'equivalent'],
  ['Escribe con tilde: esta', 'está', 'esta', 'undecided'],
  ['Capital do Brasil?', 'Brasília', 'brasilia', 'equivalent'],
  ['Is 9 prime?', 'No', 'no', 'equivalent'],
  ['What is 1/2 + 1/4?', '3/4', '4-Mar', 'undecided'],
  ['What is 1/2 + 1/4?', '3/4', '03/abr', 'undecided'],
  ['Measure g.', '9.8 ± 0.1', '9.81', 'undecided'],
  ['Measure g.', '9.8 ± 0.1', '9.5', 'different'],
  ['Name a prime under 4.', '2 or 3', '3', 'undecided'],
  ['Name a prime under 4.', '2 or 3', '1', 'different'],
  ['Solve x^2 - 5x + 6 = 0.', '2 or 3', '3', 'different'],
])('for a pupil, "%s" with the key %j grades %j as %s', async (question, key, given, verdict) => {
  expect(await verdictOn({ question, key }, given, { arePupils: true })).toBe(verdict);
});

test.each([
  ['a model', 'letter', 'A', 'A', 'equivalent'],
  ['a model', 'letter', 'A', 'The answer is C', 'different'],
  ['a model', 'text', 'C', 'C', 'equivalent'],
  ['a pupil', 'letter', 'A', 'C', 'equivalent'],
])(
  'among options that are letters, %s with the %s key %j and %j is %s',
  async (who, keyStyle, key, given, verdict) => {
    const row = { question: 'Which vitamin prevents scurvy?', options: ['C', 'A', 'B'], key };
    expect(await verdictOn(row, given, { keyStyle, arePupils: who === 'a pupil' })).toBe(verdict);
  },
);
