import { completion, oneAtATime, startForwardProxy } from '@quaestio/model-stub';
import { parseSettings } from '@quaestio/contracts';
import { createSolver } from '../solver.js';
import { block, CAPITAL, says, serve, stubbed } from '../testing/stubbed.js';
import { createProviders } from './providers.js';

const failing = (status, error) => ({ status, body: { error } });
const choosing = (choice) => ({ body: { ...completion(null), choices: [choice] } });

describe('a server with a queue of its own', () => {
  test('answers everything, and is then sent fewer requests at once', async () => {
    const work = oneAtATime(says('Paris'), 250);
    const open = [];
    const { solver, LLM } = await stubbed(
      { LLM: () => (open.push(LLM.load.open), work()) },
      { LLM_TIMEOUT_SECONDS: '1.2' },
    );
    const { answers } = await solver.solveBatch(Array(24).fill(CAPITAL));
    expect(answers.map(({ answer }) => answer)).toEqual(Array(24).fill('Paris'));
    expect(LLM.requests).toHaveLength(24);
    expect(Math.max(...open.slice(-4))).toBeLessThan(7);
  }, 30_000);

  test('a request that hangs among answered ones still times out', async () => {
    const { solver } = await stubbed(
      { LLM: [{ fault: 'hang' }, says('Paris')] },
      { LLM_TIMEOUT_SECONDS: '1' },
    );
    const { answers } = await solver.solveBatch(Array(12).fill(CAPITAL));
    expect(answers.flatMap(({ warnings }) => warnings)).toEqual([
      expect.stringContaining('timed out after 1 s'),
    ]);
  });
});

describe("Gemini's errors", () => {
  const exhausted = (retryDelay, quotaId = 'GenerateRequestsPerMinutePerProjectPerModel') => {
    const details = [
      { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId }] },
      { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay },
    ];
    return { status: 429, body: [{ error: { code: 429, message: 'Exhausted', details } }] };
  };

  test('RetryInfo is honoured', async () => {
    const { solver, LLM } = await stubbed({ LLM: [exhausted('0.9s'), says('Paris')] });
    expect((await solver.solve(CAPITAL)).answer).toBe('Paris');
    expect(LLM.requests[1].at - LLM.requests[0].at).toBeGreaterThan(890);
  });

  test.each([
    [exhausted('58s'), /HTTP 429: Exhausted\. It asks for a wait of 58 s/],
    [exhausted('1s', 'GenerateRequestsPerDayPerProjectPerModel'), /quota is spent/],
  ])('what no wait mends in time fails at once', async (reply, warning) => {
    const { solver, LLM } = await stubbed({ LLM: reply });
    expect((await solver.solve(CAPITAL)).warnings[0]).toMatch(warning);
    expect(LLM.requests).toHaveLength(1);
  });
});

describe("OpenRouter's metadata.raw", () => {
  const upstream = (raw) =>
    failing(400, { code: 400, message: 'Provider returned error', metadata: { raw } });

  test.each(['Too long', '{"error": {"message": "Too long"}}', { error: { message: 'Too long' } }])(
    '%j is quoted',
    async (raw) => {
      const { solver } = await stubbed({ LLM: upstream(raw) });
      expect((await solver.solve(CAPITAL)).warnings).toEqual([
        'The LLM model (llm) failed: HTTP 400: Provider returned error: Too long.',
      ]);
    },
  );

  test('tells which parameter to leave out', async () => {
    const { solver, LLM } = await stubbed({ LLM: [upstream('No JSON mode here'), says('Paris')] });
    expect((await solver.solve(CAPITAL)).answer).toBe('Paris');
    expect(LLM.requests[1].body.response_format).toBeUndefined();
  });
});

describe("NVIDIA NIM's 202", () => {
  test.each([{ headers: { 'NVCF-REQID': 'r-1' } }, { body: { requestId: 'r-1' } }])(
    'with %j is polled',
    async (pending) => {
      const { solver, LLM } = await stubbed(
        { LLM: [{ status: 202, ...pending }, { status: 202 }, says('Paris')] },
        { LLM_API_KEY: 'nvapi-0123456789' },
      );
      expect((await solver.solve(CAPITAL)).answer).toBe('Paris');
      const poll = { method: 'GET', url: '/v1/status/r-1' };
      expect(LLM.requests).toMatchObject([{ method: 'POST' }, poll, poll]);
      expect(LLM.requests[2].headers.authorization).toBe('Bearer nvapi-0123456789');
    },
  );

  test('is polled only until the timeout', async () => {
    const { solver } = await stubbed(
      { LLM: { status: 202, headers: { 'NVCF-REQID': 'r-1' } } },
      { LLM_TIMEOUT_SECONDS: '0.7' },
    );
    expect((await solver.solve(CAPITAL)).warnings[0]).toContain('timed out');
  });
});

test.each([
  ['Sure: {"answer": "Paris"}', 1],
  ['{"answer": "Ro', 2],
  ['', 2],
])("Groq's failed generation %j is read as a reply", async (failed_generation, requests) => {
  const message = 'Failed to validate JSON schema.';
  const failed = failing(400, { message, code: 'json_validate_failed', failed_generation });
  const { solver, LLM } = await stubbed({ LLM: [failed, says('Paris')] });
  expect((await solver.solve(CAPITAL)).answer).toBe('Paris');
  expect(LLM.requests).toHaveLength(requests);
  expect(LLM.requests.at(-1).body.response_format.type).toBe('json_schema');
});

test.each([
  [400, "Unsupported value: 'messages[0].role' does not support 'system' with this model."],
  [400, 'Developer instruction is not enabled for models/gemma-3-27b-it'],
  [400, 'Conversation roles must alternate user/assistant/user/assistant/...'],
  [500, 'System role not supported'],
])('after %i "%s" the instructions open the user message', async (status, message) => {
  const { solver, LLM } = await stubbed({
    LLM: ({ system }) => (system ? failing(status, { message }) : says('Paris')),
  });
  await solver.solve(CAPITAL);
  expect(await solver.solve(CAPITAL)).toMatchObject({ answer: 'Paris', warnings: [] });
  const [first, ...rest] = LLM.requests;
  expect(rest.map(({ user }) => user)).toEqual(Array(2).fill(`${first.system}\n\n${first.user}`));
});

test.each([
  [choosing({ message: { content: null, refusal: 'I cannot.' } }), /\(refusal\): I cannot/],
  [{ body: completion('{"answer": "Par"}', 'content_filter') }, /\(content_filter\)/],
  [choosing({ finish_reason: 'content_filter: PROHIBITED_CONTENT' }), /\(content_filter\)/],
  [failing(400, { message: 'Filtered', code: 'content_filter' }), /content filter stopped/],
  [failing(429, { message: 'Pay', type: 'insufficient_quota' }), /insufficient_quota.*account\.$/],
])('%j is named, and not tried again', async (reply, warning) => {
  const { solver, LLM } = await stubbed({ LLM: reply });
  expect(await solver.solve(CAPITAL)).toMatchObject({
    answer: null,
    review_reason: 'provider_failure',
    warnings: [expect.stringMatching(warning)],
  });
  expect(LLM.requests).toHaveLength(1);
});

describe('a text-only model', () => {
  const IMAGE = { mime_type: 'image/png', data_base64: btoa('\x89PNG\r\n\x1a\n\0\0\0\rIHDR') };
  const textOnly = (status, message, text) =>
    stubbed(
      { LLM: ({ images }) => (images.length > 0 ? failing(status, { message }) : says('Paris')) },
      {},
      { attachmentReader: { readText: async () => ({ text, warnings: [] }) } },
    );

  test.each([
    [400, 'Invalid content type. image_url is only supported by certain models.'],
    [400, 'messages[1].content must be a string'],
    [400, 'llama is not a multimodal model'],
    [404, 'No endpoints found that support image input'],
    [500, 'this model is missing data required for image input'],
  ])('that says %i "%s" gets the OCR text', async (status, message) => {
    const { solver, LLM } = await textOnly(status, message, 'France');
    expect(await solver.solve({ ...CAPITAL, attachments: [IMAGE] })).toMatchObject({
      answer: 'Paris',
      confidence: 0.4,
      warnings: [expect.stringContaining('OCR text instead')],
    });
    expect(LLM.requests).toHaveLength(2);
    expect(block(LLM.requests[1], 'ocr_of_attachment_1')).toBe('France');
  });

  test('is not asked about a picture with no text', async () => {
    const { solver } = await textOnly(400, 'No image input', '');
    const { answer, warnings } = await solver.solve({ ...CAPITAL, attachments: [IMAGE] });
    expect([answer, warnings.at(-1)]).toEqual([null, expect.stringContaining('No OCR text')]);
  });
});

describe('a proxy', () => {
  let proxy;
  beforeEach(async () => (proxy = await startForwardProxy()));
  afterEach(() => proxy.close());

  const solveWith = (environment) =>
    createSolver(createProviders(parseSettings(environment))).solve(CAPITAL);

  test('in HTTP_PROXY carries the request, with its credentials', async () => {
    const stub = await serve(says('Paris'));
    const HTTP_PROXY = proxy.url.replace('http://', 'ann:secret@');
    expect((await solveWith({ ...stub.environment(), HTTP_PROXY })).answer).toBe('Paris');
    expect(proxy.requests).toEqual([
      {
        line: `POST ${stub.baseUrl}/chat/completions`,
        authorization: `Basic ${btoa('ann:secret')}`,
      },
    ]);
  });

  test('in HTTPS_PROXY is asked for a tunnel, and is named when that fails', async () => {
    const stub = await serve('');
    const { warnings } = await solveWith({
      ...stub.environment(),
      QUAESTIO_LLM_BASE_URL: stub.baseUrl.replace('http', 'https'),
      https_proxy: proxy.url,
    });
    expect(proxy.requests[0].line).toBe(`CONNECT ${new URL(stub.baseUrl).host}`);
    expect(warnings[0]).toContain('Check HTTPS_PROXY');
  });

  test('that hangs up is a failure at once', async () => {
    // A server with no handler for tunnels closes the connection.
    const { baseUrl, environment } = await serve('');
    const { warnings } = await solveWith({
      ...environment(),
      QUAESTIO_LLM_BASE_URL: baseUrl.replace('http', 'https'),
      HTTPS_PROXY: new URL(baseUrl).origin,
    });
    expect(warnings[0]).toContain('(the proxy hung up). Check HTTPS_PROXY');
  });

  test.each([
    (url) => ({ HTTP_PROXY: url, NO_PROXY: 'localhost, 127.0.0.1' }),
    (url) => ({ HTTPS_PROXY: url }),
  ])('is not used for an address that it does not cover', async (variables) => {
    const stub = await serve(says('Paris'));
    const { answer } = await solveWith({ ...stub.environment(), ...variables(proxy.url) });
    expect([answer, proxy.requests]).toEqual(['Paris', []]);
  });
});

test('at the deadline a batch keeps its answers, and abstains from the rest', async () => {
  const { solver, LLM } = await stubbed(
    { LLM: [says('Paris'), { fault: 'hang' }] },
    { LLM_CONCURRENCY: '1' },
  );
  const deadline = new AbortController();
  const questions = [CAPITAL, CAPITAL, CAPITAL, { question: 'What is 2 + 2?' }];
  const batch = solver.solveBatch(questions, { deadline: deadline.signal });
  while (LLM.requests.length < 2) await new Promise((resolve) => setTimeout(resolve, 5));
  deadline.abort(new Error('time is up'));
  const late = { status: 'needs_review', warnings: ['The LLM model (llm) failed: time is up.'] };
  expect((await batch).answers).toMatchObject([{ answer: 'Paris' }, late, late, { answer: '4' }]);
  expect(LLM.requests).toHaveLength(2);
});
