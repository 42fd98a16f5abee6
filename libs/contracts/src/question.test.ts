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

test('extraction warnings are bounded in number and in length', () => {
  const faultOf = (extraction_warnings) =>
    errorFor({ question: 'Why?', extraction_warnings })?.message;
  expect(faultOf(Array(500).fill('Doubt'))).toBeUndefined();
  expect(faultOf(Array(501).fill('Doubt'))).toMatch(/at most 500 items/);
  expect(faultOf(['a'.repeat(10_001)])).toMatch(/at most 10000 characters/);
});
