import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { LineTransport } from './transport.js';

const NEVER_MS = 600_000;

async function afterInput(messages, graceMs) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const transport = new LineTransport(input, output, graceMs);
  await transport.start();
  input.end(messages.map((message) => JSON.stringify({ jsonrpc: '2.0', ...message })).join('\n'));
  await once(input, 'end');
  return { transport, written: () => JSON.parse(output.read() ?? 'null') };
}

test('a reply in flight is written after the input ends', async () => {
  const { transport, written } = await afterInput([{ id: 1, method: 'ping' }], NEVER_MS);
  await transport.send({ jsonrpc: '2.0', id: 1, result: {} });
  await transport.closed;
  expect(written()).toEqual({ jsonrpc: '2.0', id: 1, result: {} });
});

test('a call that outlasts the grace gets an error', async () => {
  const { transport, written } = await afterInput([{ id: 1, method: 'ping' }], 1);
  await transport.closed;
  expect(written()).toMatchObject({ id: 1, error: { message: expect.stringMatching(/stdin/) } });
});

test('neither a cancelled call nor a subscription is waited for', async () => {
  const messages = [
    { id: 1, method: 'ping' },
    { id: 2, method: 'subscriptions/listen' },
    { method: 'notifications/cancelled', params: { requestId: 1 } },
  ];
  const { transport, written } = await afterInput(messages, NEVER_MS);
  await transport.closed;
  expect(written()).toBeNull();
});

test('it closes when the host stops reading', async () => {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const transport = new LineTransport(input, output);
  await transport.start();
  output.destroy(new Error('EPIPE'));
  await transport.closed;
  expect(input.destroyed).toBe(true);
});

test('a batch gets one array, without its notifications and its cancelled calls', async () => {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const transport = new LineTransport(input, output);
  await transport.start();
  const message = (fields) => ({ jsonrpc: '2.0', ...fields });
  const pings = [1, 2, 3].map((id) => message({ id, method: 'ping' }));
  const cancel = message({ method: 'notifications/cancelled', params: { requestId: 2 } });
  input.end(`${JSON.stringify([...pings, 42, cancel])}\n${JSON.stringify([cancel])}\n`);
  await once(input, 'end');
  for (const id of [3, 1]) await transport.send(message({ id, result: {} }));
  await transport.closed;
  expect(JSON.parse(output.read())).toMatchObject([
    { id: null, error: { code: -32600 } },
    { id: 3, result: {} },
    { id: 1, result: {} },
  ]);
});
