import { once } from 'node:events';
import { Agent } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { startModelStub } from '@quaestio/model-stub';
import { quaestio, until } from '../testing/binary.js';
import { atEnd, bearer, createSite, PING, post, toolCall } from '../testing/http.js';
import { addressFrom } from './address.js';

const CAPITAL = toolCall('solve_question', { question: 'What is the capital of Peru?' });

/** A server with a call under way, whose model answers when the test lets it. */
async function serverInMidCall() {
  let letModelAnswer;
  const reply = new Promise(
    (resolve) => (letModelAnswer = () => resolve({ json: { answer: 'Lima' } })),
  );
  const stub = await startModelStub(() => reply);
  atEnd(() => stub.close());
  const site = await createSite();
  const server = await site.serve(stub.environment());
  const key = bearer(site.keyFor('ana'));
  const answer = post(server.url, key, CAPITAL);
  await until(() => stub.load.open === 1);
  return { server, key, answer, letModelAnswer };
}

test('the default address is 127.0.0.1:8000', () => {
  expect(addressFrom({})).toEqual({ host: '127.0.0.1', port: 8000 });
  expect(addressFrom({ host: '[::1]', port: '0' })).toEqual({ host: '::1', port: 0 });
});

test.each([
  [['--port', '0'], {}, /--port: needs --http/],
  [['--http', '--port', 'eighty'], {}, /--port: must be a whole number/],
  [['--http', '--port', '0', '--host', ''], {}, /--host: must not be blank/],
  [['--http', '--port', '0'], { QUAESTIO_HTTP_ALLOWED_HOSTS: '*' }, /ALLOWED_HOSTS: must be/],
  [['--http', '--port', '0'], { QUAESTIO_HTTP_ALLOWED_HOSTS: 'https://a.example' }, /HOSTS: must/],
  [['--http', '--port', '0'], { QUAESTIO_HTTP_ALLOWED_ORIGINS: 'a.example:80' }, /ORIGINS: must/],
  [['--http', '--port', '0'], { QUAESTIO_HTTP_MAX_BODY_MB: '65' }, /BODY_MB: must be at most 64/],
])('serve %j with %j does not start', async (args, settings, message) => {
  const environment = { ...(await createSite()).environment, ...settings };
  const result = await quaestio(['serve', ...args], { environment });
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('it says how to make the first key, and when its port is taken', async () => {
  const { serve, environment } = await createSite();
  const server = await serve();
  await until(() => server.log().includes('quaestio keys create'));
  const { port } = new URL(server.url);
  const { code, stderr } = await quaestio(['serve', '--http', '--port', port], { environment });
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: expect.stringMatching(/--port: \d+ is in use/),
  });
});

test('on SIGTERM a call under way is finished, and a new one is turned away', async () => {
  const { server, key, answer, letModelAnswer } = await serverInMidCall();
  const halfSent = connect(Number(new URL(server.url).port), '127.0.0.1');
  await once(halfSent, 'connect');
  halfSent.write('POST /mcp HTTP/1.1\r\n');
  await post(server.url, key, PING, { agent: new Agent({ keepAlive: true }) });

  const exited = server.stop('SIGTERM');
  await until(() => server.log().includes('Stopping'));
  halfSent.write('Host: localhost\r\n\r\n');
  expect(await text(halfSent)).toMatch(/^HTTP\/1.1 503.*Retry-After: 1.*Nothing was run/s);
  letModelAnswer();
  expect((await answer).json().result.structuredContent.answer).toBe('Lima');
  expect(await exited).toBe(0);
});

test.each([
  ['the grace period', []],
  ['a second signal', ['SIGINT']],
])('after %s a call is ended with an error', async (_name, signals) => {
  const { server, answer } = await serverInMidCall();
  const exited = server.stop('SIGINT');
  await until(() => server.log().includes('Stopping'));
  signals.forEach(server.stop);
  const { status, headers, json } = await answer;
  expect([status, headers['retry-after']]).toEqual([503, undefined]);
  expect(json()).toMatchObject({
    id: CAPITAL.id,
    error: { message: expect.stringMatching(/stopped during/) },
  });
  expect(await exited).toBe(0);
});
