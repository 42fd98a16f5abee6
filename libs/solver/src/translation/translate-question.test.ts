import { block, CAPITAL, says, stubbed } from '../testing/stubbed.js';
import { alteration } from './invariants.js';

const QUESTION = {
  question: 'Qual destas cidades alemãs tinha mais de 1.500 habitantes naquela época?',
  options: ['Colônia', 'Munique', 'Berlim'],
};
const ENGLISH = {
  question: 'Which of these German cities had over 1.500 inhabitants at that time?',
  options: ['A) Cologne', 'B) Munich', 'C) Berlin'],
};
const mode = (name) => ({ translation: { mode: name } });

test('a question is solved in English, and answered in its own words', async () => {
  const { solver, LLM, VERIFIER_LLM } = await stubbed({
    TRANSLATOR: [{ json: ENGLISH }, { json: { explanation: 'Porque sim.' } }],
    LLM: says('Munich'),
    VERIFIER_LLM: { json: { status: 'supports' } },
  });
  const answer = await solver.solve(QUESTION);
  expect(answer).toMatchObject({
    status: 'answered',
    answer: 'Munique',
    option_index: 1,
    explanation: 'Porque sim.',
    warnings: [],
    usage: { input_tokens: 40 },
  });
  expect(answer.trace.map(({ stage }) => stage)).toEqual([
    'classification',
    'proof',
    'language_detection',
    'question_translation',
    'solver',
    'answer_localization',
    'semantic_verification',
    'structural_verification',
  ]);
  expect(block(LLM.requests[0], 'options')).toBe(ENGLISH.options.join('\n'));
  expect(LLM.requests[0].system).toContain('translated from Portuguese');
  expect(block(VERIFIER_LLM.requests[0], 'question')).toBe(QUESTION.question);
});

test.each([
  [{ answer: 'Múnich', explanation: 'Porque sí.' }, 'Múnich', true],
  [{ answer: 'Múnich 2', explanation: 'Porque sí.' }, 'Munich', false],
])('an open answer localised as %j is graded as %s', async (localised, answer, isClean) => {
  const { solver } = await stubbed({
    TRANSLATOR: [{ json: { question: 'What is the capital of Bavaria?' } }, { json: localised }],
    LLM: says('Munich'),
  });
  const result = await solver.solve({
    question: '¿Cuál es la capital del estado alemán de Baviera?',
  });
  expect([result.answer, result.warnings.length === 0]).toEqual([answer, isClean]);
});

describe.each([
  [
    'a changed number',
    { json: { ...ENGLISH, question: ENGLISH.question.replace('.', ',') } },
    /1\.500/,
  ],
  [
    'a lost option',
    { json: { ...ENGLISH, options: ENGLISH.options.slice(0, 2) } },
    /3 options became 2/,
  ],
  ['moved options', { json: { ...ENGLISH, options: ENGLISH.options.toReversed() } }, /order/],
  [
    'merged options',
    { json: { ...ENGLISH, options: ['Cologne', 'Munich', 'Munich'] } },
    /distinct/,
  ],
  ['a failure', { status: 401 }, /401/],
])('after %s', (_, TRANSLATOR, cause) => {
  test('auto uses the original, and warns', async () => {
    const { solver, LLM } = await stubbed({ TRANSLATOR, LLM: says('Munique') });
    expect(await solver.solve(QUESTION)).toMatchObject({
      status: 'answered',
      confidence: 0.4,
      warnings: [expect.stringMatching(cause)],
    });
    expect(block(LLM.requests[0], 'question')).toBe(QUESTION.question);
  });

  test('required asks no model', async () => {
    const { solver, LLM } = await stubbed(
      { TRANSLATOR, LLM: says('Munique') },
      {},
      mode('required'),
    );
    expect(await solver.solve(QUESTION)).toMatchObject({
      status: 'needs_review',
      method: 'translation_required',
    });
    expect(LLM.requests).toEqual([]);
  });
});

test('required with no translator says what to set', async () => {
  const { solver } = await stubbed({ LLM: says('Munique') }, {}, mode('required'));
  expect((await solver.solve(QUESTION)).warnings[0]).toContain('QUAESTIO_TRANSLATOR_MODEL');
});

test.each([
  ['never', QUESTION, mode('never')],
  ['English', CAPITAL, mode('required')],
  ['the target', QUESTION, { translation: { targetLanguage: 'pt-BR' } }],
  ['no words', { question: 'x^x + y = ?' }, mode('required')],
  [
    'grammar',
    { question: 'Em qual destas frases o uso da crase e a concordância verbal estão corretos?' },
    {},
  ],
])('nothing is translated for %s', async (_, question, parts) => {
  const { solver, TRANSLATOR } = await stubbed({ TRANSLATOR: '', LLM: says('Munique') }, {}, parts);
  expect((await solver.solve(question)).status).toBe('answered');
  expect(TRANSLATOR.requests).toEqual([]);
});

test.each([
  ['Custa R$ 5 ou R$ 8,50.', 'It costs R$ 8,50 or R$ 5.'],
  ['Entre $5 y $8', 'Between $5 and $8'],
  ['Se x + 2y = 7, ache $\\sqrt{x}$', 'If x+2y=7, find $\\sqrt{x}$'],
  ['Uma criança de 5 anos e/ou a COVID-19', 'A 5-year-old child and/or COVID-19'],
])('%s survives as %s', (original, translation) => {
  expect(alteration(original, translation)).toBeUndefined();
});

test.each([
  ['2,5 kg', '2.5 kg'],
  ['a -3 graus', 'at 3 degrees'],
  ['7 - 2', '2 - 7'],
  ['x < y', 'x > y'],
  ['10²', '10³'],
  ['3 e 3', '3'],
  ['Quanto é?', 'How much? It is 4.'],
  ['$\\sen x$', '$\\cos x$'],
  ['`soma(a)`', '`sum(a)`'],
  ['```\nif a:\n  b\n```', '```\nif a:\nb\n```'],
])('%j does not survive as %j', (original, translation) => {
  expect(alteration(original, translation)).toBeDefined();
});
