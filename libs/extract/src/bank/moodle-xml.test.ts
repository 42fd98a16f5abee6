import { parseText } from '../exam/parse-text.js';
import { calculate } from './calculation.js';

const question = (type, text, more = '') =>
  `<question type="${type}"><name><text>${type}</text></name><questiontext format="html"><text><![CDATA[${text}]]></text></questiontext>${more}</question>`;
const answer = (fraction, text, more = '') =>
  `<answer fraction="${fraction}"><text>${text}</text>${more}</answer>`;
const tolerance = (amount, type = '') =>
  `<tolerance>${amount}</tolerance><tolerancetype>${type}</tolerancetype>`;
const dataSet = (name, ...values) =>
  `<dataset_definition><name><text>${name}</text></name><dataset_items>${values
    .map(
      (value, at) =>
        `<dataset_item><number>${at + 1}</number><value>${value}</value></dataset_item>`,
    )
    .join('')}</dataset_items></dataset_definition>`;
const DATA = `<dataset_definitions>${dataSet('a', 6, 1)}${dataSet('b', -4, 1)}</dataset_definitions>`;
const read = (...questions) => parseText(`<quiz>${questions.join('\n')}</quiz>`);
const first = (...parts) => read(question(...parts)).questions[0];

test('a numerical key keeps each tolerance, and its question its points', () => {
  const answers = [
    answer(100, '1.500', tolerance(0.1)),
    answer(100, '-1,5', tolerance(0.2)),
    answer(0, '*'),
  ];
  expect(
    first('numerical', 'A root?', `<defaultgrade>2.5000000</defaultgrade>${answers.join('')}`),
  ).toMatchObject({
    expected_answer: '1.5',
    absolute_tolerance: 0.1,
    accepted_answers: [{ answer: '-1.5', absolute_tolerance: 0.2 }],
    points: 2.5,
  });
});

test.each([
  [['*Grant*', 'Ulysses'], 'Ulysses', [{ answer: '*Grant*', wildcards: true }]],
  [['*Grant*'], 'Grant', [{ answer: '*Grant*', wildcards: true }]],
  [['2\\*x'], '2*x', undefined],
  [['*'], undefined, undefined],
])('the short answers %j have the key %s', (texts, key, accepted) => {
  const read = first('shortanswer', 'Who?', texts.map((text) => answer(100, text)).join(''));
  expect([read.expected_answer, read.accepted_answers]).toEqual([key, accepted]);
});

test('the options of a question keep to the language of its text', () => {
  const both = (...pairs) => pairs.map(([lang, text]) => `{mlang ${lang}}${text}{mlang}`).join('');
  const options = answer(100, both(['en', 'two'], ['es', 'dos'])) + answer(0, '3');
  expect(first('multichoice', both(['es', '¿Cuál?'], ['en', 'Which?']), options)).toMatchObject({
    question: '¿Cuál?',
    options: ['dos', '3'],
  });
});

describe('a calculated question', () => {
  test.each([
    [tolerance(0.01, 1), { absolute_tolerance: 0.1 }],
    [tolerance(0.5, 2), { absolute_tolerance: 0.5 }],
    [tolerance(1, 3), { accepted_answers: [{ answer: '12.5', absolute_tolerance: 7.5 }] }],
  ])('takes its first values, with %s', (margin, leeway) => {
    expect(
      first(
        'calculated',
        'What is {a} + {=abs({b})} in {c}?',
        answer(100, '{a}-{b}', margin) + DATA,
      ),
    ).toMatchObject({
      question: 'What is 6 + 4 in {c}?',
      expected_answer: '10',
      ...leeway,
    });
  });

  test('rounds its options as each asks', () => {
    const shown = (format, length) =>
      `<correctanswerformat>${format}</correctanswerformat><correctanswerlength>${length}</correctanswerlength>`;
    const options = answer(100, '{={a}/{b}} m', shown(1, 2)) + answer(0, '{={a}*111}', shown(2, 2));
    expect(first('calculatedmulti', 'Which?', options + DATA).options).toEqual(['-1.50 m', '670']);
  });

  test.each([
    ['{b}**2 - -2**2', 20],
    ['round(-2.5) + round(1.005, 2)', -1.99],
    ['log(8, 2) + 7.9 % 4 + max(1, 2, 3)', 9],
    ['{b} < 0 ? 0.1 + 0.2 : pi()', 0.3],
  ])('%s is %d', (formula, value) => {
    expect(calculate(formula, new Map([['b', '-4']]))).toBe(value);
  });

  test.each([
    [answer(100, '{a}^2') + DATA, /at "\^"/],
    [answer(100, 'exec(1)') + DATA, /at "exec"/],
    [answer(100, '1/({a}-6)') + DATA, /no value/],
    [answer(100, '{a}'), /data sets/],
  ])('that cannot be worked out is named: %#', (more, cause) => {
    expect(read(question('calculatedsimple', '{a}?', more))).toEqual({
      questions: [],
      warnings: [expect.stringMatching(cause)],
    });
  });
});

describe('a cloze', () => {
  const asked = (text) => read(question('cloze', text)).questions;

  test('with one gap is one question', () => {
    expect(asked('<p>What is 2 + 3?</p><p>Answer: {2:NM:=5:0,5#Good~%50%6}</p>')).toMatchObject([
      {
        id: '1',
        question: 'What is 2 + 3?',
        expected_answer: '5',
        absolute_tolerance: 0.5,
        points: 2,
      },
    ]);
  });

  test('with a gap to a line gives each its own', () => {
    const questions = asked(
      String.raw`<p>Calculate:</p><p>a) 2<sup>3</sup> = {:SA:=8~=eight}</p><p>b) 1 : 2 = {1:MCH:2~=\(\frac{1\}{2\}\)}</p>`,
    );
    expect(questions).toMatchObject([
      { id: '1a', question: 'Calculate:\n2³ = _____', accepted_answers: ['eight'] },
      { id: '1b', question: 'Calculate:\n1 : 2 = _____', options: ['2', '$\\frac{1}{2}$'] },
    ]);
    expect(questions.flatMap((one) => one.extraction_warnings ?? [])).toEqual([]);
  });

  test('is in doubt where a line may lean on an earlier one', () => {
    const questions = asked('<p>a) If x = 3, x + 1 = {:NM:=4}</p><p>b) 2x = {:NM:=6}</p>');
    expect(questions.map((one) => one.extraction_warnings?.length)).toEqual([undefined, 1]);
  });

  test('with gaps in one sentence keeps it whole, and in doubt', () => {
    expect(asked('1/2 + 1/4 = {1:NM:=3}/{1:NM:=4}')[0]).toMatchObject({
      question: '1/2 + 1/4 = _____/[…]',
      extraction_warnings: [expect.stringMatching(/other gaps/)],
    });
  });
});

test('a warning is said once, with a count', () => {
  const stack = Array(7).fill(question('stack', '[[input:ans1]]'));
  expect(read(...stack, question('formulas', '{_0}')).warnings).toEqual([
    expect.stringMatching(
      /^Each of 7 questions was left out: its type, STACK.* 1 \("stack"\).* and 2 more\.$/,
    ),
    expect.stringMatching(/^Question 8 .*Formulas/),
  ]);
});
