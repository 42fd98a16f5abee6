import { parseSettings } from '@quaestio/contracts';
import { completion } from '@quaestio/model-stub';
import { createSolver } from '../solver.js';
import { CAPITAL, says, serve, stubbed } from '../testing/stubbed.js';
import { createProviders } from './providers.js';

const PARIS = '{"answer": "Paris"}';
const ROME = '{"answer": "Rome"}';
const refusal = (message) => ({ status: 400, body: { error: { message } } });

test('one model gives answered, with its usage', async () => {
  const { solver, LLM } = await stubbed(
    { LLM: says('Paris', { confidence: 0.99 }) },
    { LLM_MAX_TOKENS: '99' },
  );
  expect(await solver.solve(CAPITAL)).toMatchObject({
    status: 'answered',
    method: 'openai_compatible_llm',
    answer: 'Paris',
    explanation: 'Because.',
    confidence: 0.65,
    verification: { verified: false },
    usage: { input_tokens: 10, output_tokens: 5 },
  });
  const [{ url, body, system }] = LLM.requests;
  expect(url).toBe('/v1/chat/completions');
  expect(body).toMatchObject({
    max_tokens: 99,
    temperature: 0,
    response_format: { type: 'json_schema' },
  });
  expect(body.stream).toBeUndefined();
  for (const key of body.response_format.json_schema.schema.required)
    expect(system).toContain(`"${key}"`);
});

test.each([
  [
    'content in parts',
    completion([
      { type: 'thinking', text: ROME },
      { type: 'text', text: PARIS },
    ]),
  ],
  ['no index and no usage', { choices: [{ message: { content: PARIS } }] }],
  ['reasoning_content', { choices: [{ message: { content: PARIS, reasoning_content: ROME } }] }],
  [
    'odd extras',
    { ...completion(PARIS), id: 7, created: 'now', usage: { prompt_tokens: null }, error: null },
  ],
  ['a byte order mark', `\uFEFF${JSON.stringify(completion(PARIS))}`],
])('a completion with %s is read', async (_, body) => {
  const { solver } = await stubbed({ LLM: { body } });
  expect((await solver.solve(CAPITAL)).answer).toBe('Paris');
});

test('reasoning that used up the budget is no answer', async () => {
  const choices = [{ message: { content: null, reasoning: ROME }, finish_reason: 'length' }];
  const { solver } = await stubbed({ LLM: { body: { choices } } });
  expect(await solver.solve(CAPITAL)).toMatchObject({
    answer: null,
    review_reason: 'invalid_proposal',
    warnings: [expect.stringContaining('QUAESTIO_LLM_MAX_TOKENS')],
  });
});

test('a refused parameter is left out, then and afterwards', async () => {
  const { solver, LLM } = await stubbed(
    {
      LLM({ body }) {
        if ('max_tokens' in body) return refusal("Use 'max_completion_tokens' instead.");
        if ('temperature' in body) return refusal("'temperature' does not support 0.");
        return 'response_format' in body ? refusal('response_format is unavailable') : PARIS;
      },
    },
    { LLM_MAX_TOKENS: '99' },
  );
  await solver.solve(CAPITAL);
  expect((await solver.solve(CAPITAL)).answer).toBe('Paris');
  expect(LLM.requests).toHaveLength(5);
  expect(LLM.requests[4].body.max_completion_tokens).toBe(99);
});

test('a refusal that nothing mends ends', async () => {
  const { solver, LLM } = await stubbed({ LLM: refusal('temperature') });
  expect((await solver.solve(CAPITAL)).review_reason).toBe('provider_failure');
  expect(LLM.requests).toHaveLength(2);
});

test.each([
  ['/', '/v1/chat/completions'],
  ['/chat/completions', '/v1/chat/completions'],
  ['?api-version=1', '/v1/chat/completions?api-version=1'],
])('a base URL that ends in %s works', async (ending, url) => {
  const stub = await serve(PARIS);
  const environment = { ...stub.environment(), QUAESTIO_LLM_BASE_URL: stub.baseUrl + ending };
  await createSolver(createProviders(parseSettings(environment))).solve(CAPITAL);
  expect(stub.requests[0].url).toBe(url);
});

describe('embeddings', () => {
  const backwards = ({ body }) => ({
    body: {
      data: body.input.map((text, index) => ({ index, embedding: [Number(text), 1] })).reverse(),
    },
  });

  test('come back in the order asked, in batches, with their input type', async () => {
    const { providers, EMBEDDING } = await stubbed({ EMBEDDING: backwards });
    const numbers = [...Array(40).keys()];
    expect(await providers.embedder.embed(numbers.map(String), 'passage')).toEqual({
      ok: true,
      vectors: numbers.map((number) => [number, 1]),
    });
    expect(EMBEDDING.requests.map(({ url, body }) => [url, body.input_type])).toEqual(
      Array(2).fill(['/v1/embeddings', 'passage']),
    );
  });

  test('do without an input type that is refused', async () => {
    const { providers } = await stubbed({
      EMBEDDING: (request) =>
        request.body.input_type ? refusal('Unknown: input_type') : backwards(request),
    });
    expect(await providers.embedder.embed(['4'], 'query')).toEqual({ ok: true, vectors: [[4, 1]] });
  });

  test.each([[[[1]]], [[[1], [1, 2]]], [[[], []]]])(
    '%j for two texts is a failure',
    async (vectors) => {
      const data = vectors.map((embedding) => ({ embedding }));
      const { providers } = await stubbed({ EMBEDDING: { body: { data } } });
      expect(await providers.embedder.embed(['a', 'b'], 'query')).toEqual({
        ok: false,
        warning: expect.stringContaining('EMBEDDING'),
      });
    },
  );
});
