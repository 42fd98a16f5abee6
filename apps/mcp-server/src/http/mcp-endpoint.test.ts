import { Client as FirstLineClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as FirstLineTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { startModelStub } from '@quaestio/model-stub';
import { until } from '../testing/binary.js';
import {
  atEnd,
  bearer,
  createSite,
  overBridge,
  overHttp,
  post,
  toolCall,
} from '../testing/http.js';
import { clientFor, connect, ERAS } from '../testing/in-memory.js';

const PERCENTAGE = { question: 'Quanto é 15% de 240?' };
/** Goes to the model, which never answers. */
const ENDLESS = { question: 'Who wrote Hamlet?' };

let site, server, stub, key;
beforeAll(async () => {
  stub = await startModelStub({ fault: 'hang' });
  atEnd(() => stub.close());
  site = await createSite();
  server = await site.serve(stub.environment());
  key = site.keyFor('ana');
});

test.each([
  ['SDK 1', () => new FirstLineClient({ name: 'test', version: '1' }), FirstLineTransport],
  ['SDK 2 with initialize', () => clientFor('legacy'), StreamableHTTPClientTransport],
  ['SDK 2 with server/discover', () => clientFor('modern'), StreamableHTTPClientTransport],
])('a client of %s gets a verified answer, in plain JSON', async (_name, create, Transport) => {
  const types = new Set();
  async function watchedFetch(url, init) {
    const response = await fetch(url, init);
    if (response.status === 200) types.add(response.headers.get('content-type'));
    return response;
  }
  const client = create();
  const options = { requestInit: { headers: bearer(key) }, fetch: watchedFetch };
  await client.connect(new Transport(new URL(server.url), options));
  const { structuredContent } = await client.callTool({
    name: 'solve_question',
    arguments: PERCENTAGE,
  });
  expect(structuredContent).toMatchObject({ status: 'verified', answer: '36' });
  expect(client.getInstructions()).toMatch(/reads no file paths/);
  expect([...types]).toEqual(['application/json']);
  await client.close();
});

test('a bare POST needs no handshake and no Accept header', async () => {
  const answer = await post(server.url, bearer(key), toolCall('solve_question', PERCENTAGE));
  expect(answer.json().result.structuredContent.answer).toBe('36');
});

describe.each([
  ['HTTP', overHttp],
  ['the bridge', overBridge],
])('over %s', (_name, over) => {
  describe.each(ERAS)('in the %s era', (era) => {
    let remote;
    beforeAll(async () => (remote = await over(server.url, key, era)));

    test('the tools are those of stdio', async () => {
      expect(remote.client.getProtocolEra()).toBe(era);
      expect(remote.tools).toEqual((await connect({ era })).tools);
      await expect(remote.call('no_such_tool')).rejects.toMatchObject({ code: -32602 });
    });

    test('progress arrives while a call runs, and cancelling it stops the work', async () => {
      const seen = [];
      const cancel = new AbortController();
      const options = { signal: cancel.signal, onprogress: ({ progress }) => seen.push(progress) };
      const batch = remote.call(
        'solve_questions_batch',
        { questions: [PERCENTAGE, ENDLESS] },
        options,
      );
      await until(() => seen.includes(1) && stub.load.open === 1);
      cancel.abort();
      await expect(batch).rejects.toThrow();
      await until(() => stub.load.open === 0);
    });

    test("cancelling a call leaves another client's call of the same id", async () => {
      const clients = [await over(server.url, key, era), await over(server.url, key, era)];
      const cancels = clients.map(() => new AbortController());
      const ended = [];
      clients.forEach(({ call }, index) =>
        call('solve_question', ENDLESS, { signal: cancels[index].signal }).catch(() =>
          ended.push(index),
        ),
      );
      await until(() => stub.load.open === 2);
      cancels[0].abort();
      await until(() => stub.load.open < 2);
      await clients[1].result('server_capabilities');
      expect([stub.load.open, ended]).toEqual([1, [0]]);
      cancels[1].abort();
      await until(() => stub.load.open === 0);
    });

    test.each([
      ['JSON', {}],
      ['a stream', { onprogress: () => undefined }],
    ])('revoking a key ends its call that awaits %s', async (_kind, options) => {
      const doomed = site.keyFor('ana');
      const { call } = await over(server.url, doomed, era);
      const batch = call('solve_questions_batch', { questions: [PERCENTAGE, ENDLESS] }, options);
      await until(() => stub.load.open === 1);
      site.keys.revoke(doomed);
      await expect(batch).rejects.toThrow(/has been revoked/);
      await until(() => stub.load.open === 0);
    });
  });
});

test('none of that is a fault in the log', () => {
  expect(server.log()).not.toMatch(/failed|Error/);
});
