import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { COMMANDS } from './commands/catalogue.js';
import { quaestio } from './testing/binary.js';

test('--version prints the version alone', async () => {
  expect((await quaestio(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([[['--help']], [['solve', '--help']]])('%j lists every command', async (args) => {
  const { stdout, code } = await quaestio(args);
  for (const { usage } of Object.values(COMMANDS)) expect(stdout).toContain(`quaestio ${usage}`);
  expect(code).toBe(0);
});

test('an unknown command is a usage error', async () => {
  const stderr = 'quaestio: slove: is not a command; see quaestio --help\n';
  expect(await quaestio(['slove'])).toEqual({ code: 2, stdout: '', stderr });
});

test('the server loads no domain library before a tool needs it', async () => {
  const firstUseOnly = {
    name: 'first-use-only',
    setup: ({ onResolve }) =>
      onResolve({ filter: /^/ }, ({ kind }) =>
        kind === 'dynamic-import' ? { external: true } : null,
      ),
  };
  const { metafile } = await build({
    entryPoints: [fileURLToPath(new URL('commands/serve.ts', import.meta.url))],
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    platform: 'node',
    conditions: ['@quaestio/source'],
    external: ['@modelcontextprotocol/*'],
    plugins: [firstUseOnly],
  });
  const packageOf = (file) => /.*(?:node_modules|libs)\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? [];
  const loaded = new Set(Object.keys(metafile.inputs).flatMap(packageOf));
  const allowed = ['contracts', 'pool', 'runtime', 'valibot', '@valibot/to-json-schema', 'dotenv'];
  expect([...loaded].sort()).toEqual(allowed.sort());
});
