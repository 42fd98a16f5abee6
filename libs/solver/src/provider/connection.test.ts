import { setTimeout as sleep } from 'node:timers/promises';
import { parseSettings } from '@quaestio/contracts';
import { completion } from '@quaestio/model-stub';
import { createSolver } from '../solver.js';
import { CAPITAL, says, serve, stubbed } from '../testing/stubbed.js';
import { createProviders } from './providers.js';

const AT_ONCE = { 'retry-after': '0' };
const FAILED = {
  status: 'needs_review',
  review_reason: 'provider_failure',
  answer: null,
  confidence: 0,
};

describe('retries', () => {
  test.each([
    ['429', { status: 429, headers: AT_ONCE }],
    ['503 as HTML', { status: 503, body: '<h1>Busy</h1>', headers: AT_ONCE }],
    [
      'an error inside a 200',
      { body: { error: { code: 502, message: 'Upstream' } }, headers: AT_ONCE },
    ],
    ['a dropped connection', { fault: 'drop' }],
    ['a connection dropped mid-body', { fault: 'drop_mid_body' }],
  ])('%s is tried again', async (_, fault) => {
    const { solver, LLM } = await stubbed({ LLM: [fault, says('Paris')] });
    expect(await solver.solve(CAPITAL)).toMatchObject({ status: 'answered', warnings: [] });
    expect(LLM.requests).toHaveLength(2);
  });

  test('there are three, and then a warning', async () => {
    const { solver, LLM } = await stubbed({ LLM: { status: 500, body: 'Oops', headers: AT_ONCE } });
    expect(await solver.solve(CAPITAL)).toMatchObject({
      ...FAILED,
      warnings: ['The LLM model (llm) failed: HTTP 500: Oops.'],
    });
    expect(LLM.requests).toHaveLength(4);
  });

  test.each([
    ['retry-after', () => '1', 990],
    ['retry-after-ms', () => '700', 690],
    ['retry-after', () => new Date(Date.now() + 2000).toUTCString(), 900],
  ])('%s is honoured', async (header, value, leastMs) => {
    const { solver, LLM } = await stubbed({
      LLM: () =>
        LLM.requests.length > 1 ? says('Paris') : { status: 429, headers: { [header]: value() } },
    });
    await solver.solve(CAPITAL);
    expect(LLM.requests[1].at - LLM.requests[0].at).toBeGreaterThan(leastMs);
  });

  test.each([
    [
      { status: 401, body: { error: { message: 'Bad key' } } },
      /401: Bad key.*QUAESTIO_LLM_API_KEY/,
    ],
    [{ status: 404 }, /QUAESTIO_LLM_MODEL/],
    [{ status: 429, headers: { 'retry-after': '3600' } }, /wait of 3600 s/],
    [{ status: 429, body: { error: { message: 'Pay', code: 'insufficient_quota' } } }, /Pay/],
    [{ body: { error: 'No such model' } }, /No such model/],
    [{ body: { choices: [{ error: { code: 400, message: 'Filtered' } }] } }, /Filtered/],
    [{ body: '<html>Welcome</html>' }, /not JSON/],
    [{ body: { choices: [] } }, /no chat completion/],
  ])('%j fails at once', async (reply, warning) => {
    const { solver, LLM } = await stubbed({ LLM: reply });
    expect(await solver.solve(CAPITAL)).toMatchObject({
      ...FAILED,
      warnings: [expect.stringMatching(warning)],
    });
    expect(LLM.requests).toHaveLength(1);
  });

  test('a server that is down names the setting to check', async () => {
    const { solver, LLM } = await stubbed({ LLM: '' });
    await LLM.close();
    expect((await solver.solve(CAPITAL)).warnings[0]).toMatch(
      /ECONNREFUSED.*QUAESTIO_LLM_BASE_URL/,
    );
  });
});

describe('time', () => {
  test.each(['hang', 'trickle'])('the deadline ends a %s', async (fault) => {
    const { solver } = await stubbed({ LLM: { fault } }, { LLM_TIMEOUT_SECONDS: '0.3' });
    expect(await solver.solve(CAPITAL)).toMatchObject({
      ...FAILED,
      warnings: [expect.stringMatching(/timed out after 0.3 s.*QUAESTIO_LLM_TIMEOUT_SECONDS/)],
    });
  });

  test('waiting for a slot does not use up the deadline', async () => {
    const { solver } = await stubbed(
      { LLM: { ...says('Paris'), delayMs: 250 } },
      { LLM_TIMEOUT_SECONDS: '2', LLM_CONCURRENCY: '1' },
    );
    const answers = await Promise.all(Array.from({ length: 10 }, () => solver.solve(CAPITAL)));
    expect(answers.map(({ status }) => status)).toEqual(Array(10).fill('answered'));
  });

  test('cancelling closes the request, drops queued ones and frees the slot', async () => {
    const { solver, LLM } = await stubbed(
      { LLM: [{ fault: 'hang' }, says('Paris')] },
      { LLM_CONCURRENCY: '1' },
    );
    const controller = new AbortController();
    const batch = solver.solveBatch([CAPITAL, CAPITAL, CAPITAL], { signal: controller.signal });
    while (LLM.requests.length === 0) await sleep(5);
    controller.abort('enough');
    await expect(batch).rejects.toBe('enough');
    while (LLM.load.open > 0) await sleep(5);
    expect((await solver.solve(CAPITAL)).answer).toBe('Paris');
    expect(LLM.requests).toHaveLength(2);
  });
});

describe('limits', () => {
  test('roles on one endpoint share its concurrency', async () => {
    const stub = await serve({ ...says('Paris'), delayMs: 150 });
    const settings = parseSettings({
      ...stub.environment('LLM'),
      ...stub.environment('SECONDARY_LLM'),
      QUAESTIO_SECONDARY_LLM_BASE_URL: `${stub.baseUrl}/`,
      QUAESTIO_LLM_CONCURRENCY: '3',
    });
    await createSolver(createProviders(settings)).solveBatch(Array(6).fill(CAPITAL));
    expect([stub.requests.length, stub.load.peak]).toEqual([12, 3]);
  });

  test('requests a minute are spaced out, retries included', async () => {
    const { solver, LLM } = await stubbed(
      { LLM: [{ status: 429, headers: AT_ONCE }, says('Paris')] },
      { LLM_REQUESTS_PER_MINUTE: '400' },
    );
    const start = performance.now();
    await solver.solveBatch(Array(4).fill(CAPITAL));
    expect(LLM.requests[4].at - start).toBeGreaterThan(4 * 149);
  });
});

describe('the API key', () => {
  const key = 'sk-live/0123456789abcdef';
  const escaped = [...key].map((char) => `\\u00${char.charCodeAt(0).toString(16)}`).join('');

  test.each([
    ['an error', { status: 401, body: { error: { message: `Incorrect key: ${key}` } } }],
    ['the edge of a long error', { status: 400, body: `${'.'.repeat(275)}${key}` }],
    ['a half-masked error', { status: 401, body: 'Incorrect key: sk-live/01****cdef' }],
    ['an encoded URL', { status: 400, body: `?key=${encodeURIComponent(key)}` }],
    ['the reply', says(key, { explanation: `Bearer ${key}` })],
    ['JSON escapes', { body: completion(`{"answer": "${escaped}"}`) }],
  ])('echoed in %s is not shown', async (_, reply) => {
    const { solver, LLM } = await stubbed({ LLM: reply }, { LLM_API_KEY: key });
    const shown = JSON.stringify(await solver.solve(CAPITAL));
    expect(LLM.requests[0].headers.authorization).toBe(`Bearer ${key}`);
    expect(shown).toContain('[redacted]');
    expect(shown).not.toContain('sk-live');
  });

  test('that cannot be a header is not shown', async () => {
    const { solver } = await stubbed(
      { LLM: says('Paris') },
      { LLM_API_KEY: 'sk-live\n0123456789' },
    );
    const answer = await solver.solve(CAPITAL);
    expect(answer).toMatchObject(FAILED);
    expect(JSON.stringify(answer)).not.toContain('0123456789');
  });

  test('as a placeholder does not damage an answer', async () => {
    const { solver } = await stubbed({ LLM: says('x = 3') }, { LLM_API_KEY: 'x' });
    expect((await solver.solve(CAPITAL)).answer).toBe('x = 3');
  });

  test('is not made up for a loopback server', async () => {
    const { solver, LLM } = await stubbed({ LLM: says('Paris') });
    await solver.solve(CAPITAL);
    expect(LLM.requests[0].headers.authorization).toBeUndefined();
  });
});
