import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { startModelStub } from '@quaestio/model-stub';
import { BINARY, launch, quaestio } from '../testing/binary.js';

let stub;
beforeAll(async () => {
  stub = await startModelStub(({ model, headers }) => {
    if (model === 'embedding') return { body: { data: [{ embedding: [1, 2, 3] }] } };
    if (model === 'translator') return { status: 401, body: `Bad ${headers.authorization}` };
    return { json: { answer: 'Paris' } };
  });
});
afterAll(() => stub.close());

test('quaestio-smoke probes what is configured, and prints only its JSON', async () => {
  // The AI SDK has a warning for a reasoning model that is given a temperature.
  const { env, cwd } = launch({
    ...stub.environment('LLM', 'o3'),
    ...stub.environment('EMBEDDING'),
  });
  const args = [BINARY.replace(/\.js$/, '-smoke.js'), '--json'];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { env, cwd });
  const { ok, providers } = JSON.parse(stdout);
  expect([ok, stderr]).toEqual([true, '']);
  expect(providers.filter(({ status }) => status === 'ok')).toMatchObject([
    { role: 'LLM', model: 'o3' },
    { role: 'EMBEDDING', detail: expect.stringContaining('3 dimensions') },
  ]);
});

test.each([
  [[], {}, 0],
  [['--require-all'], {}, 1],
  [[], { QUAESTIO_LLM_MODEL: 'half-set' }, 1],
])('smoke %j with %j exits %d', async (flags, environment, code) => {
  expect((await quaestio(['smoke', ...flags], { environment })).code).toBe(code);
});

test.each([[['smoke']], [['doctor', '--live']]])(
  '%j fails on a refused key, and hides it',
  async (args) => {
    const environment = {
      ...stub.environment('LLM'),
      ...stub.environment('TRANSLATOR'),
      QUAESTIO_TRANSLATOR_API_KEY: 'sk-0123456789',
    };
    const { stdout, code } = await quaestio(args, { environment });
    expect(stdout).toMatch(/^ok +LLM .*replied/m);
    expect(stdout).toMatch(/TRANSLATOR .*401.*QUAESTIO_TRANSLATOR_API_KEY/);
    expect(stdout).not.toContain('0123456789');
    expect(code).toBe(1);
  },
);
