import fc from 'fast-check';
import { proposalRequest } from '../consensus/proposal-request.js';
import { readReply } from './read-reply.js';

const { reply: schema } = proposalRequest(
  { question: '?', support: [], wantsCalculation: false },
  0,
);
const read = (text, isCutOff = false) => readReply({ text, isCutOff }, schema).reply;
const { raw } = String;

test.each([
  ['```json\n{"answer": "7"}\n```', '7'],
  [raw`The set {1, 2} and \frac{1}{2} give {"answer": "7"}. Hope it helps :}`, '7'],
  ['First {"answer": "6"}, but no: {"answer": "7"} with {"note": 1}', '7'],
  ['<think>{"answer": "6"}</think>{"answer": "7"}', '7'],
  ['maybe {"answer": "6" </think> {"answer": "7"}', '7'],
  ['{"answer": "7"} <THINKING>{"answer": "6"}</THINKING>', '7'],
  ['{"answer": "the </think> tag"}', 'the </think> tag'],
  ['{"answer": 7}', '7'],
  ['{"answer": 0}', '0'],
  ['{"answer": false}', 'false'],
  ['{"answer": [2, -3]}', '2, -3'],
  ['{"answer": 12345678901234567890123}', '12345678901234567890123'],
  ['{"answer": 0.00000012}', '0.00000012'],
  ['{"answer": 1,500, "confidence": 1}', '1,500'],
  ['{"answer": 3/4}', '3/4'],
  ["{'Answer': '7', 'confidence': None,}", '7'],
  ['{answer: "7"}', '7'],
  ['{"answer": "7", // the sum\n"confidence": 1 // quite sure\n}', '7'],
  ['{“answer”: “7”}', '7'],
  ['{"explanation": "one\ntwo", "answer": "7"', '7'],
  ['{"explanation": "He said "seven" twice", "answer": "7"}', '7'],
  ['{"explanation": "a 5" nail", "answer": "7"}', '7'],
  [
    raw`{"answer": "\frac{1}{2} \times \beta \neq \sqrt{\theta}"}`,
    raw`\frac{1}{2} \times \beta \neq \sqrt{\theta}`,
  ],
  [
    raw`{"answer": "\left(x \ne 0\right) \underline{\(y\)}"}`,
    raw`\left(x \ne 0\right) \underline{\(y\)}`,
  ],
  [raw`{"answer": "\\frac{1}{2}"}`, raw`\frac{1}{2}`],
  [raw`{"answer": "um\ne dois\nthree\u00e9"}`, 'um\ne dois\nthreeé'],
])('%s', (text, answer) => {
  expect(read(text)?.answer).toBe(answer);
});

test.each([
  '',
  'It is 7.',
  '<think>{"answer": "6"}',
  '<think>{"answer": "6"}</think>I cannot tell.',
  '{"answer": "6"}</think>',
  '{"answer": "6"} No: {"answer": null}',
  '{"answer": " "}',
  '{"answer": "12',
  '{"explanation": "7"}',
  '{"answer": sqrt(2)}',
  '{"answer": "1" + "2"}',
  '{"answer": 2e}',
  '{"answer": -}',
  '{"answer": 7 // 2\n}',
  '{"answer": [1, 2, ...]}',
  '{"answer": }',
])('%j holds no answer', (text) => {
  expect(read(text)).toBeUndefined();
});

test('a reply that was cut off counts only when it opens with a whole object', () => {
  expect(read('{"answer": "7"} And so, and so, and', true).answer).toBe('7');
  expect(read('Let me try {"answer": "6"}, but wait', true)).toBeUndefined();
  expect(read('{"answer": "6"', true)).toBeUndefined();
});

test.each([
  [1, 1],
  ['1', 1],
  ['B', 1],
  ['(b)', 1],
  ['B) Paris', 1],
  ['Option C', 2],
  ['N/A', null],
  [-1, null],
  [null, null],
])('the index %j is %j', (option_index, index) => {
  expect(read(JSON.stringify({ answer: 'x', option_index })).option_index).toBe(index);
});

test.each([
  [0.9, 0.9],
  ['0,9', 0.9],
  [90, 0.9],
  ['1%', 0.01],
  ['high', null],
  [500, null],
])('the confidence %j is %j', (confidence, proportion) => {
  expect(read(JSON.stringify({ answer: 'x', confidence })).confidence).toBe(proportion);
});

test('well-formed JSON is read as it was written, and nothing throws', () => {
  fc.assert(
    fc.property(fc.string(), (text) => {
      expect(read(JSON.stringify({ answer: `[${text}]` })).answer).toBe(`[${text}]`);
      expect(() => read(`{"answer": ${text}`)).not.toThrow();
    }),
    { seed: 1, numRuns: 500 },
  );
});
