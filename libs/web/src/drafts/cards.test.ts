import { createSite } from '../testing/site.js';
import { toCards } from './to-cards.js';
import { toQuestions } from './to-questions.js';

const { forms } = (await createSite()).of();

const EVERY_KIND = [
  {
    question: 'Mass?',
    type: 'number',
    expected_answer: 1.125,
    min: 0,
    max: 9,
    absolute_tolerance: 0.01,
  },
  {
    question: 'Third?',
    type: 'number',
    expected_answer: '1/3',
    depends_on: { question_id: 1, equals: [1.125, 2], min: 1 },
  },
  {
    question: 'Which?',
    options: ['1', '1,5', 'b'],
    expected_answer: '1,5',
    accepted_answers: ['b'],
    points: 0.5,
  },
  {
    question: 'All?',
    type: 'multiple_choice',
    options: ['a', 'b', 'c'],
    expected_answer: ['a', 'c'],
    depends_on: { question_id: 3, equals: ['1', 'b'] },
  },
  { question: 'Sure?', type: 'yes_no', expected_answer: false, required: false },
  {
    question: 'When?',
    type: 'date',
    expected_answer: '2027-03-04',
    depends_on: { question_id: 5, equals: false },
  },
  {
    question: 'City?',
    expected_answer: 'Rio',
    accepted_answers: [{ answer: 'Rio*', wildcards: true }],
    sources: ['atlas.pdf, p. 3'],
  },
  {
    question: 'Half?',
    type: 'math',
    expected_answer: '1/2',
    form: 'fraction',
    depends_on: { question_id: 7 },
  },
  { question: 'Solve 2x = 6', type: 'working' },
  { question: 'Photo?', type: 'file', allowed_extensions: ['png', 'tar.gz'], points: 3 },
];

test.each(['pt', 'es', 'en', null])(
  'a form in %s passes through the editor unchanged',
  async (language) => {
    const saved = async (questions) => {
      const { slug } = await forms.save({ title: 'All', language, questions });
      return (await forms.view({ slug, include_keys: true })).questions;
    };
    const before = await saved(EVERY_KIND);
    expect(await saved(toQuestions(toCards(before, language)))).toEqual(before);
  },
);

test('a dependency follows its question when the cards are renumbered', () => {
  const questions = [
    { id: 30, question: 'A' },
    { id: 10, question: 'B' },
    { id: 20, question: 'C', depends_on: { question_id: 10 } },
  ];
  const [, ...rest] = toCards(questions, 'en');
  expect(toQuestions(rest)[1].depends_on).toMatchObject({ question_id: 1 });
});

test('a card keeps its variants, and leaves out the fields of the type that it had', () => {
  const [card] = toCards([{ question: 'A', type: 'number', min: 1, variants: true }], 'en');
  const [question] = toQuestions([{ ...card, type: 'math' }]);
  expect([question.variants, question.min]).toEqual([true, undefined]);
});
