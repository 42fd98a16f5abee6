import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { BINARY, launch, until } from '../../testing/binary.js';
import { clientFor } from '../../testing/in-memory.js';

const clients = [];
let folder, environment;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'quaestio-durable-'));
  environment = { QUAESTIO_KNOWLEDGE_BASE_PATH: join(folder, 'store.db') };
});
afterEach(async () => {
  await Promise.all(clients.splice(0).map((client) => client.close()));
  chmodSync(folder, 0o700);
  rmSync(folder, { recursive: true, force: true });
});

async function startServer() {
  const transport = new StdioClientTransport(launch(environment));
  const client = clientFor('legacy');
  clients.push(client);
  await client.connect(transport);
  async function call(name, args = {}) {
    const { isError, content } = await client.callTool({ name, arguments: args });
    if (isError) throw new Error(content[0].text);
    return JSON.parse(content[0].text);
  }
  return {
    call,
    add: (document_id, content) =>
      call('add_study_material', { document_id, title: 'Notes', content }),
    find: async (query) =>
      (await call('search_study_material', { query })).map((hit) => hit.document_id),
    kill: () => process.kill(transport.pid, 'SIGKILL'),
    close: () => client.close(),
  };
}

const longText = (chars) =>
  'Rivers carry sand down to the wide estuary.\n\n'.repeat(Math.ceil(chars / 45));

test('four servers that create one store together lose nothing', async () => {
  const servers = await Promise.all([0, 1, 2, 3].map(startServer));
  await Promise.all(
    servers.map(async ({ add }, writer) => {
      for (let note = 0; note < 25; note++) await add(`${writer}-${note}`, `w${writer}n${note}`);
    }),
  );
  expect(await servers[0].call('list_study_materials')).toMatchObject({ count: 100 });
  expect(await servers[0].find('w3n24')).toEqual(['3-24']);
});

test('SIGKILL in the middle of a write keeps what was acknowledged, and no half of the rest', async () => {
  const server = await startServer();
  await server.add('kept', 'comet');
  await server.add('replaced', 'planet');
  const cut = server.add('replaced', `${longText(10_000_000)}nebula`).catch(() => undefined);
  await until(() => statSync(join(folder, 'store.db-wal')).size > 1_000_000);
  server.kill();
  await cut;

  const next = await startServer();
  expect(await next.find('comet')).toEqual(['kept']);
  expect([...(await next.find('planet')), ...(await next.find('nebula'))]).toEqual(['replaced']);
  expect(await next.add('later', 'moon')).toMatchObject({ passages: 1 });
});

test('a 20 MB document is searchable to its end, and one past the limit is refused', async () => {
  const { add, find } = await startServer();
  await add('book', `${longText(20 * 2 ** 20)}The quokka smiles.`);
  await expect(add('book', longText(32_000_001))).rejects.toThrow(/over the limit of 32000000/);
  expect(await find('quokka')).toEqual(['book']);
}, 180_000);

const onPosix = process.platform === 'win32' ? test.skip : test;

onPosix(
  'a store in a read-only folder is searched, and a write says why it cannot be made',
  async () => {
    const server = await startServer();
    await server.add('kept', 'comet');
    await server.close();
    for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o444);
    chmodSync(folder, 0o555);

    // Permissions do not bind root, so root runs the command without the right to pass over them.
    const unprivileged = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
    const [command, ...args] = [...unprivileged, process.execPath, BINARY, 'materials'];
    const env = { ...launch(environment).env, PATH: process.env.PATH };
    const run = (...words) => spawnSync(command, [...args, ...words], { env, encoding: 'utf8' });
    expect(run('search', 'comet')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('comet'),
    });
    const refused = { status: 1, stderr: expect.stringContaining('its folder is read-only') };
    expect(run('remove', 'kept')).toMatchObject(refused);
    env.QUAESTIO_KNOWLEDGE_BASE_PATH = join(folder, 'new.db');
    expect(run('add', BINARY)).toMatchObject(refused);
  },
);
