import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as FirstLineClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as FirstLineTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { LIMITS } from '@quaestio/contracts';
import { startModelStub } from '@quaestio/model-stub';
import { launch, quaestio } from '../testing/binary.js';
import { clientFor } from '../testing/in-memory.js';

const clientInfo = { name: 'test', version: '1.0.0' };
const line = (message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;
const solve = (id, question) =>
  line({ id, method: 'tools/call', params: { name: 'solve_question', arguments: { question } } });
const INITIALIZE = line({
  id: 0,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
});

/** Pipes lines through the server. Anything on stdout that is not JSON-RPC fails the test. */
async function exchange(lines, environment = {}) {
  const { stdout, code } = await quaestio([], { input: lines.join(''), environment });
  const replies = stdout
    .trimEnd()
    .split('\n')
    .map((text) => JSON.parse(text));
  expect(replies.filter(({ jsonrpc }) => jsonrpc !== '2.0')).toEqual([]);
  expect(code).toBe(0);
  return { replies, replyTo: (id) => replies.find((reply) => reply.id === id) };
}

test.each([
  ['SDK 1', () => new FirstLineClient(clientInfo), FirstLineTransport],
  ['SDK 2 with initialize', () => clientFor('legacy'), StdioClientTransport],
  ['SDK 2 with server/discover', () => clientFor('modern'), StdioClientTransport],
])('a client of %s gets a verified answer', async (_name, createClient, Transport) => {
  const client = createClient();
  await client.connect(new Transport(launch()));
  try {
    const { tools } = await client.listTools();
    expect(tools[0].name).toBe('solve_question');
    const call = (args) => client.callTool({ name: 'solve_question', arguments: args });
    expect((await call({})).isError).toBe(true);
    const { structuredContent } = await call({ question: 'Quanto é 15% de 240?' });
    expect(structuredContent).toMatchObject({ status: 'verified', answer: '36' });
  } finally {
    await client.close();
  }
});

test('malformed and oversized messages get errors, and the server goes on', async () => {
  const { replyTo } = await exchange([
    'not json\n',
    INITIALIZE,
    solve(1, 'x'.repeat(LIMITS.messageBytes)),
    solve(2, 'x'.repeat(12_000_000)),
    line({ id: 3, method: 'ping' }).trimEnd(),
  ]);
  expect(replyTo(null).error.code).toBe(-32700);
  expect(replyTo(1).error.message).toMatch(/over the limit of 64 MiB/);
  expect(replyTo(2).result.content[0].text).toMatch(/question: must have at most/);
  expect(replyTo(3).result).toEqual({});
});

test('when stdin ends, every call in flight is answered and the server exits', async () => {
  const json = { answer: 'Lima', explanation: 'It is the capital.' };
  const stub = await startModelStub(({ user }) =>
    user.includes('Peru') ? { json, delayMs: 200 } : { fault: 'hang' },
  );
  try {
    const { replyTo } = await exchange(
      [INITIALIZE, solve(1, 'Who wrote Hamlet?'), solve(2, 'What is the capital of Peru?')],
      stub.environment(),
    );
    expect(replyTo(1).error.message).toMatch(/stdin ended/);
    expect(replyTo(2).result.structuredContent).toMatchObject({
      status: 'answered',
      answer: 'Lima',
    });
  } finally {
    await stub.close();
  }
});

test('what other code prints goes to stderr', async () => {
  const noisy = "data:text/javascript,process.on('exit',()=>console.log('noise'))";
  const environment = { NODE_OPTIONS: `--import=${noisy}` };
  const { stdout, stderr } = await quaestio([], { input: INITIALIZE, environment });
  expect(JSON.parse(stdout).id).toBe(0);
  expect(stderr).toBe('noise\n');
});

test('a bad setting stops the server, by name', async () => {
  const result = await quaestio([], { environment: { QUAESTIO_TOOLSETS: 'solve,maths' } });
  expect(result).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('QUAESTIO_TOOLSETS'),
  });
});
