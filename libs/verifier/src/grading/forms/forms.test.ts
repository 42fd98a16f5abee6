import { gradeAnswer } from '../grade-answer.js';
import { failsOnlyIn, gradesAs } from '../testing/pairs.js';

const { raw } = String;

describe('an answer in the form that the question names', () => {
  gradesAs(
    'equivalent',
    raw`
    (x-3)(x+3) | (x+3)(x−3) | Factor x² − 9
    x^2-9 | (x+3)(x−3) | Factor x² − 9
    2(x-2)(x+2) | 2(x+2)(x-2) | Factorise 2x^2 - 8
    (x+1)^2 | (x+1)(x+1) | Fatore x² + 2x + 1
    -(x-3)(x+3) | (3-x)(3+x) | Factor 9 - x^2
    2^2*3*5 | 2 × 2 × 3 × 5 | Write 60 as a product of primes.
    3^5 | 243 | Simplify 3^2 * 3^3
    243 | 3^5 | Simplify 3^2 * 3^3
    3/4 | 0.75 | Simplify 6/8
    5x | 5x | Simplify 2x + 3x
    x^2+2x+1 | 1 + 2x + x² | Expand (x+1)^2
    0.75 | 0,75 | Escreva 3/4 na forma decimal
    2/3 | 0.7 | Round 2/3 to one decimal place.
    3.14 | 3.14 | Give pi to two decimal places.
    2.50 | 2.5 | Give it to two decimal places.
    \frac{1}{\sqrt2} | \frac{\sqrt2}{2} | Simplify sqrt(1/2)
    \frac{\sqrt2}{2} | sqrt(2)/2 | Rationalize 1/sqrt(2)
    \frac{x+1}{x-1} | (1+x)/(x-1) | Simplify (x^2+2x+1)/(x^2-1)
    \frac{a^2}{b^3} | a^2 b^{-3} | Simplify (a^4/b^6)^(1/2)
  `,
  );
});

describe('a right value with a slight fault', () => {
  failsOnlyIn(
    'form',
    raw`
    243 | 3^2 * 3^3 | Simplify 3^2 * 3^3
    3^5 | 3^2 * 3^3 | Simplify 3^2 * 3^3
    3^5 | 9 * 27 | Simplify 3^2 * 3^3
    3/4 | 6/8 | Simplify 6/8
    3/4 | 9/12 | Simplifica $\frac{6}{8}$
    5x | 3x + 2x | Simplifique 2x + 3x
    (x-3)(x+3) | x^2 - 9 | Factor x² − 9
    2(x-2)(x+2) | (2x-4)(x+2) | Factor 2x² − 8 completely
    2(x-2)(x+2) | 2(x²-4) | Factoriza 2x² − 8
    (x-y)(x+y)(x^2+y^2) | (x²-y²)(x²+y²) | Factor x^4 - y^4
    2^2*3*5 | 4*15 | Find the prime factorization of 60.
    x^2+2x+1 | (x+1)(x+1) | Expand (x+1)^2
    0.75 | 3/4 | Write 3/4 as a decimal.
    3 1/2 | 7/2 | Write 7/2 as a mixed number.
    4.5 \times 10^3 | 45 x 10^2 | Write 4500 in scientific notation.
    75% | 0.75 | Express 3/4 as a percent.
    3/4 | 0.75 | Write 75% as a fraction.
    56 | 7 × 8 | Quanto é 7 × 8?
    56 | 7*8 | Calculate $7 \cdot 8$
    3.5 | 7/2 | What is 7/2?
    5\sqrt2 | sqrt(50) | Simplify $\sqrt{50}$
    \frac{\sqrt2}{2} | 1/sqrt(2) | Rationalize 1/sqrt(2)
    x+1 | (x^2-1)/(x-1) | Simplify (x^2-1)/(x-1)
  `,
  );
  failsOnlyIn(
    'rounding',
    raw`
    3.14 | 3.1416 | Give pi to two decimal places.
    3.14 | \pi | Give pi to two decimal places.
    3.14 | 3.1 | Give pi to two decimal places.
    0,67 | 2/3 | Calcule 2 ÷ 3 com duas casas decimais.
    13 | 12.6 | Round 12.6 to the nearest whole number.
    2/3 | 0.666
    2/3 | 0.67
  `,
  );
  failsOnlyIn(
    'unit',
    raw`
    5 m | 5 cm
    120 | 120 hours | How many minutes are there in 2 hours?
    120 | 2 hours | How many minutes are there in 2 hours?
    2500 m | 2.5 km | Convert 2.5 km to m.
  `,
  );
});

test.each([
  ['6/8', '6/8', { form: 'simplest' }, 'form'],
  ['x^2 - 9', 'x^2 - 9', { form: 'factored' }, 'form'],
  ['2/3', '0.667', { mode: 'strict' }, 'rounding'],
  ['2/3', '2/3', { places: 2 }, 'rounding'],
  ['5 cm', '5', { mode: 'strict' }, 'unit'],
])(
  '%s against %s, where the caller demands %j',
  (expected_answer, proposed_answer, demand, fault) => {
    const grading = gradeAnswer({ expected_answer, proposed_answer, ...demand });
    expect(grading.verdict).not.toBe('equivalent');
    expect(grading.fault).toBe(fault);
  },
);

test('the form any compares values alone', () => {
  const request = { expected_answer: '3/4', proposed_answer: '6/8', question: 'Simplify 6/8' };
  expect(gradeAnswer({ ...request, form: 'any' }).verdict).toBe('equivalent');
});

test('a wrong value in the wrong form has no slight fault', () => {
  const request = {
    expected_answer: '0.75',
    proposed_answer: '4/3',
    question: 'Write 3/4 as a decimal.',
  };
  expect(gradeAnswer(request)).toEqual({
    verdict: 'different',
    extracted_answer: '4/3',
    reason: 'The values differ.',
  });
});
