import { startModelStub } from '@quaestio/model-stub';
import { quaestio, until } from '../testing/binary.js';
import { startForwarder } from '../testing/forwarder.js';
import { atEnd, createSite, overBridge, PING, toolCall } from '../testing/http.js';
import { ERAS } from '../testing/in-memory.js';

const NOTE = { document_id: 'tides', title: 'Marés', content: 'A Lua puxa o oceano.' };

async function bridged(era, settings = {}) {
  const site = await createSite();
  const server = await site.serve(settings);
  const forwarder = await startForwarder(server.url);
  return { site, server, forwarder, ...(await overBridge(forwarder.url, site.keyFor('ana'), era)) };
}

describe.each(ERAS)('in the %s era', (era) => {
  test.each(['SIGTERM', 'SIGKILL'])(
    'a write made during a restart by %s waits, and runs once',
    async (signal) => {
      const { site, server, forwarder, result } = await bridged(era);
      forwarder.target = undefined;
      await server.stop(signal);
      const before = forwarder.connections;
      const added = result('add_study_material', NOTE);
      await until(() => forwarder.connections > before + 1);
      forwarder.target = (await site.serve()).url;
      expect(await added).toMatchObject({ replaced: false });
      expect(forwarder.calls).toHaveLength(1);
    },
  );

  test('while idle it holds no connection that could go stale', async () => {
    const { forwarder, result } = await bridged(era);
    await until(forwarder.isIdle);
    expect(await result('add_study_material', NOTE)).toMatchObject({ replaced: false });
    await until(forwarder.isIdle);
  });

  test('when its answer is lost a read is sent again, and a write is not', async () => {
    const { forwarder, result } = await bridged(era);
    forwarder.answersToLose = 1;
    await expect(result('add_study_material', NOTE)).rejects.toThrow(
      /may or may not have taken effect/,
    );
    expect(forwarder.calls).toHaveLength(1);

    forwarder.answersToLose = 1;
    expect(await result('list_study_materials')).toMatchObject({ count: 1 });
    expect(forwarder.calls).toHaveLength(3);
  });
});

test('a read outlives a server that is killed in the middle of it', async () => {
  const stub = await startModelStub([{ fault: 'hang' }, { json: { answer: 'Lima' } }]);
  atEnd(() => stub.close());
  const { site, server, forwarder, call } = await bridged('legacy', stub.environment());
  const questions = [{ question: '2 + 2' }, { question: 'What is the capital of Peru?' }];
  const batch = call('solve_questions_batch', { questions }, { onprogress: () => undefined });
  await until(() => stub.load.open === 1);
  forwarder.target = (await site.serve(stub.environment())).url;
  await server.stop('SIGKILL');
  expect((await batch).structuredContent.answers).toMatchObject([
    { answer: '4' },
    { answer: 'Lima' },
  ]);
});

describe('from a pipe', () => {
  let site, server;
  beforeAll(async () => {
    site = await createSite();
    server = await site.serve();
  });

  async function exchange(url, authorization, lines) {
    const environment = { QUAESTIO_AUTHORIZATION: authorization };
    const { stdout, stderr, code } = await quaestio(['connect', url], {
      environment,
      input: lines.join('\n'),
    });
    expect(code).toBe(0);
    expect(stdout + stderr).not.toContain(authorization);
    return stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  }

  test('a bare key and a bare address do, and a bad line does not end it', async () => {
    const lines = ['not json', JSON.stringify(PING)];
    expect(await exchange(new URL(server.url).origin, site.keyFor('ana'), lines)).toMatchObject([
      { id: null, error: { code: -32700 } },
      { id: PING.id, result: {} },
    ]);
  });

  test.each([
    [
      'a bad key',
      () => 'Bearer qk_0_0',
      /unknown, or has been revoked\. Check QUAESTIO_AUTHORIZATION\.$/,
    ],
    ['an export key', () => site.keyFor('ana', 'export'), /takes an agent key\.$/],
  ])('the host is told of %s', async (_name, authorization, message) => {
    const replies = await exchange(server.url, authorization(), [
      JSON.stringify(toolCall('add_study_material', NOTE, 7)),
    ]);
    expect(replies).toMatchObject([{ id: 7, error: { message: expect.stringMatching(message) } }]);
  });

  test.each([
    [() => [], 'key', /needs one URL/],
    [(url) => [url.replace('http', 'ftp')], 'key', /needs one URL/],
    [(url) => [url.replace('//', '//ana:key@')], 'key', /must hold no name or password/],
    [(url) => [url], '', /QUAESTIO_AUTHORIZATION: must be set/],
    [(url) => [url], 'one\ntwo', /QUAESTIO_AUTHORIZATION: must be one line/],
  ])('bad usage is refused (%#)', async (argsFor, authorization, message) => {
    const environment = { QUAESTIO_AUTHORIZATION: authorization };
    const result = await quaestio(['connect', ...argsFor(server.url)], { environment });
    expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});
