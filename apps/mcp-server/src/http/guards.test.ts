import { once } from 'node:events';
import { until } from '../testing/binary.js';
import { bearer, beginPost, createSite, PING, post, toolCall } from '../testing/http.js';

const MIB = 2 ** 20;
const RATE = 60;

let site, server;
const newKey = () => bearer(site.keyFor('ana'));
const statusOf = async (headers, body = PING) => (await post(server.url, headers, body)).status;
const pingOf = (bytes) => JSON.stringify(PING).padEnd(bytes);

beforeAll(async () => {
  site = await createSite();
  server = await site.serve({
    QUAESTIO_HTTP_ALLOWED_HOSTS: 'Exams.example:8443',
    QUAESTIO_HTTP_ALLOWED_ORIGINS: 'https://app.example/',
    QUAESTIO_HTTP_MAX_BODY_MB: '1',
    QUAESTIO_HTTP_REQUESTS_PER_MINUTE: String(RATE),
  });
});

describe('keys', () => {
  test.each([
    ['no key', () => ({})],
    ['an unknown key', () => bearer('qk_0_0')],
    ['a key with one more character', (key) => bearer(`${key}0`)],
    ["a key's id", (key) => bearer(key.split('_')[1])],
    ['another scheme', (key) => ({ authorization: `Basic ${key}` })],
  ])('%s is 401', async (_name, headersFor) => {
    const key = site.keyFor('ana');
    const { status, headers } = await post(`${server.url}?key=${key}`, headersFor(key));
    expect([status, headers['www-authenticate']]).toEqual([401, expect.stringMatching(/^Bearer /)]);
  });

  test('an export key at /mcp is 403', async () => {
    const answer = await post(server.url, bearer(site.keyFor('ana', 'export')));
    expect([answer.status, answer.json().error.message]).toEqual([
      403,
      expect.stringMatching(/takes an agent key/),
    ]);
  });

  test("the scheme's case does not matter", async () => {
    expect(await statusOf({ authorization: `bearer ${site.keyFor('ana')}` })).toBe(200);
  });

  test('a key revoked while its body is on the way runs nothing', async () => {
    const key = site.keyFor('bia');
    const { outgoing, answer } = beginPost(server.url, { ...bearer(key), expect: '100-continue' });
    await once(outgoing, 'continue');
    site.keys.revoke(key);
    const note = { document_id: 'late', title: 'Late', content: 'Too late.' };
    outgoing.end(JSON.stringify(toolCall('add_study_material', note)));
    expect((await answer).status).toBe(401);
    const listed = await post(
      server.url,
      bearer(site.keyFor('bia')),
      toolCall('list_study_materials'),
    );
    expect(listed.json().result.structuredContent.count).toBe(0);
  });
});

describe('sites', () => {
  test.each([
    [{ host: 'localhost:1' }, 200],
    [{ host: '[::1]' }, 200],
    [{ host: 'exams.example' }, 200],
    [{ host: 'other.example' }, 403],
    [{ host: 'localhost.other.example' }, 403],
    [{ host: 'other.example', 'x-forwarded-host': 'localhost' }, 403],
    [{ origin: 'http://localhost:6274' }, 200],
    [{ origin: 'https://app.example' }, 200],
    [{ origin: 'http://app.example' }, 403],
    [{ origin: 'https://app.example:8443' }, 403],
    [{ origin: 'http://127.0.0.1.other.example' }, 403],
    [{ origin: 'null' }, 403],
  ])('%j is %i', async (headers, status) => {
    expect(await statusOf({ ...newKey(), ...headers })).toBe(status);
  });

  test('an allowed page, and no other, passes a preflight with no key', async () => {
    const ask = (origin) =>
      post(server.url, { origin, 'access-control-request-method': 'POST' }, '', {
        method: 'OPTIONS',
      });
    expect(await ask('https://app.example')).toMatchObject({
      status: 204,
      headers: { 'access-control-allow-origin': 'https://app.example' },
    });
    expect((await ask('https://other.example')).headers).not.toHaveProperty(
      'access-control-allow-origin',
    );
  });
});

describe('bodies', () => {
  test.each([
    ['stated', {}],
    ['unstated', { 'transfer-encoding': 'chunked' }],
  ])('one of a %s length may reach the limit, and not pass it', async (_name, headers) => {
    expect(await statusOf({ ...newKey(), ...headers }, pingOf(MIB))).toBe(200);
    expect(await statusOf({ ...newKey(), ...headers }, pingOf(MIB + 1))).toBe(413);
  });

  test('a client that is still sending gets to read the refusal', async () => {
    const headers = { ...newKey(), 'content-type': 'application/json' };
    const response = await fetch(server.url, { method: 'POST', headers, body: pingOf(20 * MIB) });
    expect((await response.json()).error.message).toMatch(/limit of 1 MiB.*HTTP_MAX_BODY_MB/);
  });

  test('one key cannot fill the memory with unfinished bodies', async () => {
    const key = bearer(site.keyFor('ana'));
    const uploads = Array.from({ length: 4 }, () => beginPost(server.url, key));
    for (const { outgoing } of uploads) outgoing.write(pingOf(MIB));
    await Promise.all(uploads.map(({ outgoing }) => once(outgoing, 'drain')));
    const refusal = async () => (await post(server.url, key, pingOf(0))).json().error?.message;
    await until(async () => /too many large requests/.test(await refusal()));
    expect(await statusOf(newKey())).toBe(200);

    for (const { outgoing, answer } of uploads) {
      answer.catch(() => undefined);
      outgoing.destroy();
    }
    await until(async () => (await statusOf(key, pingOf(MIB))) === 200);
  });

  test.each([
    ['broken JSON', {}, '{"jsonrpc":', 400, -32700],
    ['nothing', {}, '', 400, -32700],
    ['Latin-1', {}, Buffer.from(JSON.stringify({ ...PING, id: 'é' }), 'latin1'), 400, -32700],
    ['JSON that is no message', {}, 'null', 400, -32600],
    ['an empty batch', {}, '[]', 400, -32600],
    ['a form', { 'content-type': 'text/plain' }, PING, 415, -32000],
    ['gzip', { 'content-encoding': 'gzip' }, PING, 415, -32000],
  ])('%s is refused', async (_name, headers, body, status, code) => {
    const answer = await post(server.url, { ...newKey(), ...headers }, body);
    expect([answer.status, answer.json().error.code]).toEqual([status, code]);
  });

  test('a byte order mark is no fault', async () => {
    expect(await statusOf(newKey(), `\ufeff${pingOf(0)}`)).toBe(200);
  });
});

describe('the rate', () => {
  test('holds one key back, says for how long, and leaves the others alone', async () => {
    const key = newKey();
    let served = 0;
    let answer;
    while ((answer = await post(server.url, key)).status === 200) served++;
    expect(served).toBeGreaterThanOrEqual(RATE);
    expect([answer.status, answer.headers['retry-after']]).toEqual([429, '1']);
    expect(await statusOf(newKey())).toBe(200);
  });

  test('counts each message of a batch', async () => {
    const batch = (length) => Array.from({ length }, (_, id) => ({ ...PING, id }));
    expect((await post(server.url, newKey(), batch(RATE))).json()).toHaveLength(RATE);
    expect(await statusOf(newKey(), batch(RATE + 20))).toBe(429);
  });
});

test('other methods are 405, and other paths 404', async () => {
  for (const method of ['GET', 'DELETE']) {
    const { status, headers } = await post(server.url, newKey(), '', { method });
    expect([status, headers.allow]).toEqual([405, 'POST']);
  }
  expect((await post(new URL('/sse', server.url), newKey())).status).toBe(404);
});

test('no refusal is a fault in the log', () => {
  expect(server.log()).not.toMatch(/failed/);
});
