import { gradeAgainstKey } from './grade-against-key.js';

const verdictOf = (key, answer, options?) =>
  gradeAgainstKey({ question: 'What is it?', ...key }, { answer }, options).verdict;

test.each([
  ['3.14', 0.01, '3.15', 'equivalent'],
  ['3.14', 0.01, '3.13', 'equivalent'],
  ['3.14', 0.01, '22/7', 'equivalent'],
  ['3.14', 0.01, '3.1501', 'different'],
  ['0', 0.5, '-1/2', 'equivalent'],
  ['1822', 5, '1827', 'equivalent'],
  ['1822', 5, '1828', 'different'],
  ['3.14159', 0.0001, '3.14', 'different'],
  ['12.5%', 0.1, '12.6%', 'equivalent'],
  ['12.5%', 0.1, '13%', 'different'],
  ['5 km', 0.1, '4950 m', 'equivalent'],
  ['5 km', 0.1, '4800 m', 'different'],
  ['500 m', 1, '0.4995 km', 'equivalent'],
  ['500 m', 1, '0.6 km', 'different'],
])('%s ± %d against %s is %s', (expected_answer, absolute_tolerance, answer, verdict) => {
  expect(verdictOf({ expected_answer, absolute_tolerance }, answer)).toBe(verdict);
});

test("a key's own tolerance holds in strict mode", () => {
  const key = { expected_answer: '10', absolute_tolerance: 1 };
  expect(verdictOf(key, '11', { mode: 'strict' })).toBe('equivalent');
});

test('each further answer has its own tolerance', () => {
  const accepted_answers = ['7', { answer: '-2', absolute_tolerance: 0.1 }];
  const key = { expected_answer: '2', absolute_tolerance: 0.5, accepted_answers };
  const right = ['2.4', '7', '-2.1', '7.2', '-2.4'].filter(
    (answer) => verdictOf(key, answer) === 'equivalent',
  );
  expect(right).toEqual(['2.4', '7', '-2.1']);
});

test.each([
  ['*grant*', 'Ulysses S. GRANT', true],
  ['ab*ba', 'aba', false],
  ['a*b*c', 'a-c-b', false],
  ['2\\*3*', '2*3 apples', true],
  ['2\\*3*', '2+3 apples', false],
])('the pattern %s against %s is %s', (answer, given, fits) => {
  const key = { expected_answer: 'Zed', accepted_answers: [{ answer, wildcards: true }] };
  expect(verdictOf(key, given) === 'equivalent').toBe(fits);
});

test('a second right option counts', () => {
  const options = ['B', 'A', 'C'];
  const question = { question: 'Which?', options, expected_option_index: 2 };
  const verdicts = options.map(
    (answer, option_index) =>
      gradeAgainstKey({ ...question, accepted_answers: ['A'] }, { answer, option_index }).verdict,
  );
  expect(verdicts).toEqual(['different', 'equivalent', 'equivalent']);
});

test.each([
  [['P', '~P'], 'B', 'equivalent'],
  [['P', '~P'], '~P', 'equivalent'],
  [['P', '~P'], 'A', 'different'],
  [['P', '~P'], 'P', 'different'],
  [['$x$', 'x.'], 'B', 'equivalent'],
  [['5', 'The answer is 5'], 'B', 'equivalent'],
  [['5', 'The answer is 5'], 'A', 'different'],
  [['4', '4', '5'], 'B', 'equivalent'],
  [['4', '4', '5'], 'C', 'different'],
])('the key stays at its index: among %j, %s is %s', (options, answer, verdict) => {
  const question = { question: 'Which one?', options, expected_option_index: 1 };
  expect(gradeAgainstKey(question, { answer }).verdict).toBe(verdict);
});

test.each([
  ['~P', 'P', false],
  ['p ∧ ~q', 'p ∧ q', false],
  ['~(p ∨ q)', '(p ∨ q)', false],
  ['5~m', '5 m', true],
  ['5 \\mathrm{~m}', '5 m', true],
  ['12', '~12', true],
])('a tilde may negate: %s and %s', (expected_answer, answer, isSame) => {
  const { verdict } = gradeAgainstKey({ question: 'What is it?', expected_answer }, { answer });
  expect(verdict === 'equivalent').toBe(isSame);
});
