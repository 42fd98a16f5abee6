import { gradeAnswer } from '../grade-answer.js';

test.each([
  ['42', '{"reasoning": "6 × 7, and not 48", "answer": 42}', 'equivalent', '42'],
  ['42', '{"answer": "48", "reasoning": "The answer is 42"}', 'different', '48'],
  ['42', 'Here:\n```json\n{"answer": "40", "finalAnswer": "42"}\n```', 'equivalent', '42'],
  ['1/2', '{"resposta_final": "\\\\frac{1}{2}"}', 'equivalent', '\\frac{1}{2}'],
  ['12345678901234567891', '{"answer": 12345678901234567890}', 'different', '12345678901234567890'],
  ['√2', '<think>1?</think>{"answer": "\\sqrt{2}"}', 'equivalent', '\\sqrt{2}'],
  ['2, 3', '{"respuesta": [2, 3]}', 'equivalent', '2, 3'],
  ['42', '{"answer": null, "guess": 42}', 'undecided', null],
  ['{1, 2}', '{2, 1}', 'equivalent', '{2, 1}'],
])('with the key %s, %s is %s', (expected_answer, proposed_answer, verdict, extracted_answer) => {
  expect(gradeAnswer({ expected_answer, proposed_answer })).toMatchObject({
    verdict,
    extracted_answer,
  });
});
