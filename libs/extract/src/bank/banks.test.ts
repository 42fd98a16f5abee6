import { readDataset } from '../read-dataset.js';
import { parseText } from '../exam/parse-text.js';
import { file } from '../testing/files.js';

const GIFT = String.raw`// A comment
$CATEGORY: top/Rivers

::Nile:: The Nile flows {~south =north#Right ~east} to the sea.

Is 1 \= 1?{T}

What is 6 * 7? {#42:0.5}

Pair them. {=a -> 1 =b -> 2}

[html]<p>What is 2<sup>3</sup>?</p>{
  =x = 8
  ~x = 6
}`;

const question = (type, text, answers = '') =>
  `<question type="${type}"><name><text>${type} one</text></name><questiontext format="html"><text><![CDATA[${text}]]></text></questiontext>${answers}</question>`;
const answer = (fraction, text) =>
  `<answer fraction="${fraction}"><text>${text}</text><feedback><text>No</text></feedback></answer>`;
const MOODLE = `<quiz>${[
  question(
    'multichoice',
    '<p>Is x<sup>2</sup> &lt; 4? <img src="a.png"></p>',
    answer(0, 'yes') + answer(100, 'a &lt; b'),
  ),
  question('numerical', 'Half of 9?', answer(100, '4.5')),
  question('multichoice', 'Both?', answer(50, 'a') + answer(50, 'b')),
  question('ddwtos', 'Drag.'),
].join('\n')}</quiz>`;

test('GIFT gives its questions and keys, and names what it cannot hold', () => {
  const { questions, warnings } = parseText(GIFT);
  expect(questions).toMatchObject([
    {
      question: 'The Nile flows _____ to the sea.',
      options: ['south', 'north', 'east'],
      expected_option_index: 1,
      topic: 'Rivers',
    },
    { question: 'Is 1 = 1?', expected_answer: 'True' },
    { question: 'What is 6 * 7?', expected_answer: '42', absolute_tolerance: 0.5 },
    { question: 'What is 2³?', options: ['x = 8', 'x = 6'] },
  ]);
  expect(warnings).toEqual([
    expect.stringMatching(/^Question 4 .*matching/),
    expect.stringMatching(/^Question 5 .*needs a backslash/),
  ]);
});

test('Moodle XML keeps exponents, doubts a picture, and names other types', () => {
  const { questions, warnings } = parseText(MOODLE);
  expect(questions).toMatchObject([
    {
      question: 'Is x² < 4?',
      options: ['yes', 'a < b'],
      expected_option_index: 1,
      extraction_warnings: [expect.stringMatching(/figure/)],
    },
    { question: 'Half of 9?', expected_answer: '4.5' },
  ]);
  expect(warnings.join()).toMatch(/multiple response.*ddwtos/);
});

test('a truncated bank keeps its whole questions and names the cut one', () => {
  const { questions, warnings } = parseText(MOODLE.slice(0, MOODLE.indexOf('Half of') + 4));
  expect(questions).toHaveLength(1);
  expect(warnings).toEqual([expect.stringMatching(/numerical one.*cut short/)]);
});

test('sets and LaTeX are not GIFT', () => {
  expect(parseText(String.raw`1. Is \frac{T}{2} in {1, 2}?`).questions[0].origin.kind).toBe('text');
});

test.each([
  [GIFT, 4],
  [MOODLE, 2],
  ['1. Say, which?\nA) x, "y"\nB) z\nAnswer: b', 1],
])('a dataset may be bank or exam %#', async (text, count) => {
  const { items } = await readDataset(file(Buffer.from(`\ufeff${text}`, 'utf16le')));
  expect(items.filter((item) => item.question.expected_answer)).toHaveLength(count);
});

test.each([
  [String.raw`{=\(x=2\) ~\(x=3\)}`, ['$x=2$', '$x=3$'], true],
  [String.raw`{=$$x=\frac{1}{2}$$~$$x \neq 3$$}`, ['$x=\\frac{1}{2}$', '$x \\neq 3$'], true],
  ['{=$x=2$ ~$x=3$}', ['$x=2$', '$x=3$'], true],
  ['{=x = 2 ~x=3}', ['x = 2', 'x=3'], true],
  [String.raw`{=\\(x\=\\frac\{1\}\{2\}\\) ~1}`, ['$x=\\frac{1}{2}$', '1'], false],
  ['{=$5 ~$6 ~7$}', ['$5', '$6', '7$'], false],
  ['{\n~a =b\n~c\n}', ['a', 'b', 'c'], false],
  ['{~a=b~c}', ['a', 'b', 'c'], false],
  ['{~ a = b ~ c}', ['a', 'b', 'c'], false],
  ['{\n=a#Since 1 = 1.\n~b\n}', ['a', 'b'], true],
])("GIFT's answers %s are %j", (answers, options, isWarned) => {
  const { questions, warnings } = parseText(`::Q::Which? ${answers}`);
  expect(questions[0].options).toEqual(options);
  expect(warnings).toHaveLength(Number(isWarned));
});

test('GIFT keeps ranges, wildcards and further answers', () => {
  const { questions } = parseText(
    '$CATEGORY: a/b//c\n\nA? {#=1..2 =-3:0.5 ~#No}\n\nB? {=four =4 =IV*}',
  );
  expect(questions).toMatchObject([
    {
      topic: 'b/c',
      expected_answer: '1.5',
      absolute_tolerance: 0.5,
      accepted_answers: [{ answer: '-3', absolute_tolerance: 0.5 }],
    },
    { expected_answer: 'four', accepted_answers: ['4', { answer: 'IV*', wildcards: true }] },
  ]);
});

test("Aiken's options run to Z", () => {
  const options = Array.from({ length: 26 }, (_, at) => `${String.fromCharCode(65 + at)}) ${at}`);
  const { questions, warnings } = parseText(`What is 11 + 11?\n${options.join('\n')}\nANSWER: W\n`);
  expect(questions).toMatchObject([{ expected_answer: '22', expected_option_index: 22 }]);
  expect([questions[0].options.length, warnings]).toEqual([26, []]);
});
