import { AnswerSchema } from '@quaestio/contracts';
import * as v from 'valibot';
import { createSolver } from './solver.js';
import { CAPITAL, CITIES, says, stubbed } from './testing/stubbed.js';

const solver = createSolver();
const PRODUCT = { question: 'What is 6 * 7?' };
const CHOICE = { ...PRODUCT, options: ['40', '42', '44'] };

describe('solve', () => {
  test('a proof is verified, and no model is asked', async () => {
    const { solver: withModels, LLM } = await stubbed({ LLM: says('40') });
    const answer = await withModels.solve({ id: 'q1', ...CHOICE });
    expect(v.parse(AnswerSchema, answer)).toMatchObject({
      question_id: 'q1',
      status: 'verified',
      answer: '42',
      option_index: 1,
      confidence: 1,
      correct: null,
      usage: null,
      verification: { verified: true },
    });
    expect(LLM.requests).toEqual([]);
  });

  test('the key grades the answer and never steers it; the index outranks the text', async () => {
    const answer = await solver.solve({
      ...CHOICE,
      expected_answer: '42',
      expected_option_index: 0,
    });
    expect(answer).toMatchObject({ status: 'verified', answer: '42', correct: false });
  });

  test.each([
    { origin: { kind: 'ocr' } },
    { origin: { kind: 'model' } },
    { extraction_warnings: ['A line may be lost.'] },
  ])('a proof of a question with %j is only answered', async (doubt) => {
    expect(await solver.solve({ ...PRODUCT, ...doubt })).toMatchObject({
      status: 'answered',
      answer: '42',
    });
    expect((await solver.verify({ ...PRODUCT, ...doubt, proposed_answer: '42' })).status).toBe(
      'answered',
    );
  });

  test.each([
    [['42', '42', '44'], 'faulty_options', null],
    [['42'], 'faulty_options', null],
    [['40', '44'], 'no_option_matches', '42'],
    [['42', '84/2'], 'several_options_match', '42'],
  ])('the options %j need review', async (options, review_reason, answer) => {
    expect(await solver.solve({ ...PRODUCT, options })).toMatchObject({
      status: 'needs_review',
      review_reason,
      answer,
      option_index: null,
      confidence: 0,
    });
  });

  test('with no model it says what to set, and shows the passages it found', async () => {
    const hit = {
      document_id: 'd',
      title: 'France',
      source: 'atlas',
      snippet: 'Paris is…',
      score: 1,
    };
    const retriever = { retrieve: async () => ({ hits: [hit], warnings: [] }) };
    expect(await createSolver({ retriever }).solve(CAPITAL)).toMatchObject({
      status: 'needs_review',
      method: 'no_backend',
      review_reason: 'no_model',
      warnings: [
        expect.stringContaining('QUAESTIO_LLM_MODEL'),
        expect.stringContaining('Not proved'),
      ],
      sources: ['atlas'],
      passages: [hit],
    });
  });

  test('a retriever that throws is a warning; a model that throws is an error', async () => {
    const broken = () => Promise.reject(new Error('Broken'));
    const { solver: searching } = await stubbed(
      { LLM: says('Paris') },
      {},
      { retriever: { retrieve: broken } },
    );
    expect(await searching.solve(CAPITAL)).toMatchObject({ status: 'answered', confidence: 0.4 });
    const answer = await createSolver({ primary: { name: 'm', ask: broken } }).solve(CAPITAL);
    expect(answer).toMatchObject({ status: 'error', review_reason: 'internal_error' });
    expect(answer.trace.at(-1)).toMatchObject({ stage: 'pipeline', detail: 'Broken' });
  });
});

describe('batches', () => {
  test('an invalid item is its own error, and counts against accuracy if it has a key', async () => {
    const batch = await solver.solveBatch([
      { ...PRODUCT, expected_answer: '42' },
      null,
      { id: 'bad', ...CHOICE, expected_option_index: 3 },
      CAPITAL,
    ]);
    expect(batch).toMatchObject({
      total: 4,
      verified: 1,
      failed: 2,
      needs_review: 1,
      evaluated: 2,
      accuracy: 0.5,
    });
    expect(batch.answers[2]).toMatchObject({
      question_id: 'bad',
      review_reason: 'invalid_input',
      warnings: [expect.stringContaining('expected_option_index')],
    });
  });

  test('evaluating needs a key', async () => {
    const { answers } = await solver.evaluate([PRODUCT]);
    expect(answers[0]).toMatchObject({
      status: 'error',
      warnings: [expect.stringContaining('expected_answer')],
    });
  });
});

describe('verify', () => {
  test.each([
    [PRODUCT, '42', undefined, 'verified'],
    [CHOICE, '42', 1, 'verified'],
    [CHOICE, 'B', undefined, 'verified'],
    [PRODUCT, '41', undefined, 'needs_review'],
    [PRODUCT, '42.001', undefined, 'needs_review'],
    [PRODUCT, 'anything but 42', undefined, 'needs_review'],
    [PRODUCT, '42', 0, 'needs_review'],
    [CHOICE, '42', 0, 'needs_review'],
    [CHOICE, '40', 1, 'needs_review'],
  ])('for %j, %j at index %j is %s', async (problem, proposed_answer, option_index, status) => {
    const verification = await solver.verify({ ...problem, proposed_answer, option_index });
    expect(verification).toMatchObject({
      status,
      verified: status === 'verified',
      proved_answer: '42',
    });
    expect(verification.evidence.steps).not.toEqual([]);
  });

  test.each([
    ['Paris', 1, 'answered'],
    ['Rome', undefined, 'answered'],
    ['Paris', 0, 'needs_review'],
    ['Paris', 7, 'needs_review'],
    ['Oslo', undefined, 'needs_review'],
  ])('with no proof, %j at index %j is %s', async (proposed_answer, option_index, status) => {
    const verification = await solver.verify({ ...CITIES, proposed_answer, option_index });
    expect(verification).toMatchObject({ status, verified: false });
    expect(verification.warnings.at(-1)).toContain('only the form');
  });
});
