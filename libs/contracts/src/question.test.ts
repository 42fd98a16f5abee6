import { isInputError } from './errors.js';
import { parseInput } from './parse-input.js';
import { optionFaults, QuestionSchema, withoutKey } from './question.js';

function errorFor(input) {
  try {
    parseInput(QuestionSchema, input);
  } catch (error) {
    return error;
  }
}

describe('QuestionSchema', () => {
  it('accepts null for every optional field', () => {
    const input = { question: '2 + 2', options: null, context: null, expected_answer: null };
    expect(parseInput(QuestionSchema, input)).toEqual(input);
  });

  it.each([
    [{}, 'question: is required'],
    [{ question: '  ' }, 'question: must not be blank'],
    [{ question: 'x', options: ['a', {}] }, 'options.1: expected string, got Object'],
    [
      { question: 'x', expected_option_index: -1 },
      'expected_option_index: must be 0 or more: indexes start at 0',
    ],
  ])('refuses %j, naming the field', (input, message) => {
    const error = errorFor(input);
    expect(isInputError(error)).toBe(true);
    expect(error.message).toBe(message);
  });
});

it('sets the key and the id aside', () => {
  const question = { id: '7', question: 'q', expected_answer: 'a', expected_option_index: 0 };
  expect(withoutKey(question)).toEqual({ question: 'q' });
});

it('finds empty and repeated options, telling case apart', () => {
  expect(optionFaults(['AA', 'Aa', 'aa'])).toEqual([]);
  expect(optionFaults(['1', ' ', '1 '])).toEqual([
    'Option B is empty.',
    'Option C repeats option A.',
  ]);
});

test.each(['id', 'question_id', 'subject', 'topic'])('%s is bounded', (field) => {
  expect(errorFor({ question: 'Why?', [field]: 'a'.repeat(10_000) })).toBeUndefined();
  expect(errorFor({ question: 'Why?', [field]: 'a'.repeat(10_001) })).toMatchObject({ field });
});

test('extraction warnings past their bounds are shortened, and say so', () => {
  const kept = (extraction_warnings) =>
    parseInput(QuestionSchema, { question: 'Why?', extraction_warnings }).extraction_warnings;
  const many = kept(Array(1500).fill('Doubt'));
  expect(many).toEqual([...Array(99).fill('Doubt'), 'There are 1401 more warnings.']);
  expect(kept(many)).toEqual(many);
  expect(kept(['a'.repeat(5000)])).toEqual([`${'a'.repeat(999)}…`]);
});
