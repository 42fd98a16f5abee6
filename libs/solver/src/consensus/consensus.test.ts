import { AnswerSchema } from '@quaestio/contracts';
import * as v from 'valibot';
import { block, CAPITAL, CITIES, says, stubbed } from '../testing/stubbed.js';
import { canReorder } from './option-order.js';

const optionsIn = (request) =>
  block(request, 'options')
    .split('\n')
    .map((line) => line.slice(3));
const picks = (text) => (request) => says(text, { option_index: optionsIn(request).indexOf(text) });

describe('one model', () => {
  test.each([says('Paris'), says('paris'), says('B'), says('Paris', { option_index: 'B' })])(
    '%j names the option',
    async (reply) => {
      const { solver } = await stubbed({ LLM: reply });
      expect(await solver.solve(CITIES)).toMatchObject({ answer: 'Paris', option_index: 1 });
    },
  );

  test.each([
    says('Paris', { option_index: 2 }),
    says('Paris', { option_index: 9 }),
    says('Oslo'),
    'Paris, I think',
  ])('after %j it is asked once more, then given up', async (reply) => {
    const { solver, LLM } = await stubbed({ LLM: [reply, says('Paris'), reply] });
    expect(await solver.solve(CITIES)).toMatchObject({
      answer: 'Paris',
      usage: { input_tokens: 20 },
    });
    expect(block(LLM.requests[1], 'rejection')).toBeDefined();
    expect(await solver.solve(CITIES)).toMatchObject({
      status: 'needs_review',
      review_reason: 'invalid_proposal',
      answer: null,
    });
    expect(LLM.requests).toHaveLength(4);
  });

  test('that rewords an option is then asked for its letter', async () => {
    const { solver, LLM } = await stubbed({
      LLM: [says('The City of Light', { option_index: 'B' }), says('B')],
    });
    expect((await solver.solve(CITIES)).answer).toBe('Paris');
    const { answer } = LLM.requests[1].body.response_format.json_schema.schema.properties;
    expect(answer.enum).toEqual(['A', 'B', 'C', 'D']);
  });

  test('an option that reads as a letter is taken by its text', async () => {
    const { solver } = await stubbed({ LLM: says('A') });
    const answer = await solver.solve({ question: 'Which blood type?', options: ['O', 'B', 'A'] });
    expect(answer.option_index).toBe(2);
  });

  test('its own lower confidence stands, and an open question has no index', async () => {
    const { solver } = await stubbed({ LLM: says('Paris', { confidence: 0.2, option_index: 0 }) });
    expect(await solver.solve(CAPITAL)).toMatchObject({ confidence: 0.2, option_index: null });
  });
});

describe('two models', () => {
  test('are asked at once, blind, with every option in another place', async () => {
    let release;
    const bothAsked = new Promise((resolve) => (release = resolve));
    const { solver, LLM, SECONDARY_LLM } = await stubbed({
      LLM: (request) => bothAsked.then(() => picks('Paris')(request)),
      SECONDARY_LLM: (request) => (release(), picks('Paris')(request)),
    });
    const answer = await solver.solve(CITIES);
    expect(v.parse(AnswerSchema, answer)).toEqual(answer);
    expect(answer).toMatchObject({
      status: 'answered',
      method: 'consensus',
      option_index: 1,
      confidence: 0.85,
      warnings: [],
    });
    expect(optionsIn(LLM.requests[0])).toEqual(CITIES.options);
    expect(optionsIn(SECONDARY_LLM.requests[0])).toEqual(['Madrid', 'Lisbon', 'Rome', 'Paris']);
  });

  test('that both say "A" disagree, and both candidates are shown', async () => {
    const { solver } = await stubbed({ LLM: says('A'), SECONDARY_LLM: says('A') });
    expect(await solver.solve({ ...CITIES, expected_option_index: 0 })).toMatchObject({
      status: 'needs_review',
      method: 'consensus_disagreement',
      review_reason: 'disagreement',
      answer: null,
      correct: false,
      candidates: [
        { model: 'llm', answer: 'Rome', option_index: 0 },
        { model: 'secondary_llm', answer: 'Madrid', option_index: 2 },
      ],
      warnings: [expect.stringMatching(/Rome.*Madrid/)],
    });
  });

  test.each([
    ['Paris', 'paris', 'consensus'],
    ['Paris', 'Lyon', 'consensus_disagreement'],
  ])('%s and %s give %s', async (first, second, method) => {
    const { solver } = await stubbed({ LLM: says(first), SECONDARY_LLM: says(second) });
    expect((await solver.solve(CAPITAL)).method).toBe(method);
  });

  test('agree on one value written two ways', async () => {
    const { solver } = await stubbed({ LLM: says('0.5'), SECONDARY_LLM: says('1/2') });
    expect(await solver.solve({ question: 'What share of a coin is its face?' })).toMatchObject({
      status: 'answered',
      method: 'consensus',
    });
  });

  test('one failing leaves a partial answer', async () => {
    const { solver } = await stubbed({ LLM: { status: 401 }, SECONDARY_LLM: picks('Paris') });
    expect(await solver.solve(CITIES)).toMatchObject({
      status: 'answered',
      method: 'consensus_partial',
      option_index: 1,
      confidence: 0.4,
      warnings: [expect.stringContaining('401'), expect.stringContaining('Only secondary_llm')],
    });
  });

  test('that are one model draw a warning', async () => {
    const { solver } = await stubbed(
      { LLM: says('Paris'), SECONDARY_LLM: says('Paris') },
      { SECONDARY_LLM_MODEL: 'llm' },
    );
    expect((await solver.solve(CAPITAL)).warnings).toEqual([expect.stringContaining('same model')]);
  });

  test('see options that refer to each other in one order', async () => {
    const { solver, SECONDARY_LLM } = await stubbed({
      LLM: says('Paris'),
      SECONDARY_LLM: says('Paris'),
    });
    const options = ['Rome', 'Paris', 'None of the above'];
    await solver.solve({ ...CAPITAL, options });
    expect(optionsIn(SECONDARY_LLM.requests[0])).toEqual(options);
  });
});

test.each([
  'All of the above',
  'Both',
  'A and C',
  '(a) or (b)',
  'Nenhuma das anteriores',
  'n.d.a.',
  'Apenas A e B',
  'Todas las anteriores',
  'A y B',
])('"%s" pins the order', (option) => {
  expect(canReorder(['Rome', option])).toBe(false);
  expect(canReorder(['Rome', 'Paris e Roma'])).toBe(true);
});

describe('extra samples', () => {
  test('report their vote, and a split lowers confidence', async () => {
    const script = ['Paris', 'Lyon', 'Paris', 'Paris', 'Nice'].map((city) => says(city));
    const { solver, LLM } = await stubbed({ LLM: script }, {}, { samples: 5 });
    const answer = await solver.solve(CAPITAL);
    expect(answer).toMatchObject({ status: 'answered', answer: 'Paris', confidence: 0.6 });
    expect(answer.candidates.map(({ votes }) => votes)).toEqual([3, 1, 1]);
    expect(answer.verification.checks[0]).toContain('"Paris" in 3 of 5 samples');
    expect(new Set(LLM.requests.map(({ body }) => JSON.stringify(body))).size).toBe(5);
  });

  test('with no majority settle nothing', async () => {
    const { solver } = await stubbed({ LLM: [says('Paris'), says('Lyon')] }, {}, { samples: 2 });
    expect(await solver.solve(CAPITAL)).toMatchObject({
      review_reason: 'disagreement',
      answer: null,
    });
  });
});
