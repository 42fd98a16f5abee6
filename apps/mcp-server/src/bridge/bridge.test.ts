import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { jest } from '@jest/globals';
import { InMemoryTransport } from '@modelcontextprotocol/client';
import { parseSettings } from '@quaestio/contracts';
import { startForwardProxy } from '@quaestio/model-stub';
import { startForwarder } from '../testing/forwarder.js';
import { atEnd, PING, toolCall } from '../testing/http.js';
import { Bridge } from './bridge.js';

const WRITE = toolCall('add_study_material');

beforeAll(() => jest.spyOn(console, 'error').mockImplementation(() => undefined));

/** Plays a proxy: it gives each refusal in turn, having read the request, and then succeeds. */
async function startProxy(refusals = [], onExpect = undefined) {
  const received = [];
  async function serve(request, response) {
    const message = await json(request);
    const [status, headers] = refusals[received.push(message) - 1] ?? [];
    if (status) return response.writeHead(status, headers).end('<html>');
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ jsonrpc: '2.0', id: message.id, result: {} }));
  }
  const server = createServer(serve);
  if (onExpect)
    server.on('checkContinue', (request, response) => onExpect(request, response, serve));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, received };
}

async function answerFrom(url, message, patienceMs = undefined, environment = {}) {
  const { proxies } = parseSettings(environment);
  const [host, far] = InMemoryTransport.createLinkedPair();
  await new Bridge(
    far,
    { url: new URL(url), authorization: 'Bearer key', proxies },
    patienceMs,
  ).start();
  const answered = new Promise((resolve) => (host.onmessage = resolve));
  await host.send(message);
  return answered;
}

test.each([
  [429, { 'retry-after': '0' }],
  [503, { 'retry-after': '0' }],
])('a write that was turned away with %i %j is sent again', async (...refusal) => {
  const { url, received } = await startProxy([refusal]);
  expect(await answerFrom(url, WRITE)).toMatchObject({ result: {} });
  expect(received).toEqual([WRITE, WRITE]);
});

test.each([502, 503, 504])(
  'after a bare %i only what changes nothing is sent again',
  async (status) => {
    const { url, received } = await startProxy([[status], [status]]);
    expect((await answerFrom(url, WRITE)).error.message).toMatch(/status 50.* not sent again/);
    expect(await answerFrom(url, PING)).toMatchObject({ result: {} });
    expect(received).toEqual([WRITE, PING, PING]);
  },
);

test.each([
  ['a wait longer than a host would bear', [429, { 'retry-after': '600' }], /status 429/],
  ['a web page', [200, { 'content-type': 'text/html' }], /Unexpected content type/],
])('%s fails at once', async (_name, refusal, message) => {
  const { url, received } = await startProxy([refusal]);
  expect((await answerFrom(url, PING)).error.message).toMatch(message);
  expect(received).toHaveLength(1);
});

test('the key does not follow a redirect to another server', async () => {
  const other = await startProxy();
  const { url } = await startProxy([[307, { location: other.url }]]);
  expect((await answerFrom(url, PING)).error.message).toContain(`It points to ${other.url}`);
  expect(other.received).toEqual([]);
});

test.each([
  ['ignores', (request, response, serve) => serve(request, response)],
  ['refuses', (_request, response) => response.writeHead(417).end()],
])('a proxy that %s "Expect" gets the write once', async (_name, onExpect) => {
  const { url, received } = await startProxy([], onExpect);
  expect(await answerFrom(url, WRITE)).toMatchObject({ result: {} });
  expect(received).toEqual([WRITE]);
});

test('a server that stays away is an error that casts no doubt', async () => {
  const forwarder = await startForwarder(undefined);
  const { error } = await answerFrom(forwarder.url, WRITE, 500);
  expect(error.message).toMatch(/^The server could not be reached \(.+\)\.$/);
  expect(forwarder.connections).toBeGreaterThan(1);
});

test('https to a plain port fails at once', async () => {
  const forwarder = await startForwarder((await startProxy()).url);
  const { error } = await answerFrom(forwarder.url.replace('http', 'https'), PING);
  expect([error.message, forwarder.connections]).toEqual([expect.stringMatching(/EPROTO/), 1]);
});

describe('a forward proxy', () => {
  let proxy;
  beforeEach(async () => (proxy = await startForwardProxy()));
  afterEach(() => proxy.close());

  test.each([
    ['', 1],
    ['127.0.0.1', 0],
  ])('with NO_PROXY=%s carries %i of one write', async (NO_PROXY, carried) => {
    const { url, received } = await startProxy();
    const answer = await answerFrom(url, WRITE, undefined, { HTTP_PROXY: proxy.url, NO_PROXY });
    expect([answer.result, received, proxy.requests.length]).toEqual([{}, [WRITE], carried]);
  });

  test('that cannot open a tunnel casts no doubt on a write', async () => {
    const gone = await startForwardProxy();
    gone.close();
    const url = gone.url.replace('http', 'https');
    const { error } = await answerFrom(url, WRITE, 300, { HTTPS_PROXY: proxy.url });
    expect(error.message).toMatch(/^The server could not be reached \(.*502.*\)\.$/);
    expect(proxy.requests[0].line).toBe(`CONNECT ${new URL(url).host}`);
  });
});
