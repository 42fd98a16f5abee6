import { execFileSync } from 'node:child_process';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { launch, quaestio, until } from '../testing/binary.js';
import { atEnd, createSite, overHttp } from '../testing/http.js';
import { callsOf, clientFor } from '../testing/in-memory.js';

if (!process.env.TEST_ENGINE) throw new Error(process.env.TEST_ENGINE_FAULT);
const ENGINE = JSON.parse(process.env.TEST_ENGINE);
const SOLVING = { ...ENGINE, QUAESTIO_SOLVE_WITH_SANDBOX: '1' };

const HELLO = { language: 'python', code: 'print(1)' };
const SLEEPER = { language: 'python', code: 'import time; time.sleep(600)', timeout_seconds: 15 };
const QUESTION = {
  question: 'Qual é a saída do programa?\n```python\nfor i in range(2):\n    print(i / 2)\n```',
  options: ['0 0', '0.0 0.5', '0 0.5'],
};

const docker = (...args) =>
  execFileSync('docker', ['--host', ENGINE.DOCKER_HOST, ...args], { encoding: 'utf8' }).trim();
const OURS = '--filter=label=quaestio.sandbox';
const isRunning = () => docker('ps', '--quiet', OURS) !== '';
const isClear = () => docker('ps', '--quiet', '--all', OURS) === '';

async function start(environment) {
  const transport = new StdioClientTransport({ ...launch(environment), stderr: 'ignore' });
  const client = clientFor('modern');
  atEnd(() => client.close());
  await client.connect(transport);
  return { pid: transport.pid, ...(await callsOf(client)) };
}

test('the built server parses, compiles and runs', async () => {
  const { result } = await start(ENGINE);
  expect(await result('analyze_code', HELLO)).toMatchObject({ syntax_valid: true });
  expect(await result('compile_code', { language: 'js', code: '1' })).toMatchObject({
    success: true,
  });
  expect((await result('compile_code', HELLO)).policy).toMatch(/^authoritative/);
  expect(await result('run_code', HELLO)).toMatchObject({ status: 'completed', stdout: '1\n' });
  expect(await result('solve_question', QUESTION)).toMatchObject({ status: 'needs_review' });
});

test('with the setting on, the solver runs the program', async () => {
  const { result } = await start(SOLVING);
  expect(await result('solve_question', QUESTION)).toMatchObject({
    status: 'answered',
    option_index: 1,
    evidence: { steps: [expect.stringMatching(/Python 3\.[^]*0\.0\n0\.5$/)] },
  });
  const question = 'What does this JavaScript code print?\n```\nconst a = 1;\na = 2;\n```';
  const options = ['2', 'TypeError', 'SyntaxError'];
  expect(await result('solve_question', { question, options })).toMatchObject({ option_index: 1 });
});

test('no container is left after a call is cancelled', async () => {
  const { call } = await start(ENGINE);
  const caller = new AbortController();
  const began = Date.now() / 1000;
  const cancelled = call('run_code', SLEEPER, { signal: caller.signal }).catch(() => 'cancelled');
  await until(isRunning);
  caller.abort();
  expect(await cancelled).toBe('cancelled');
  await until(isClear);
  // Had it ended by itself, there would be no kill.
  expect(eventsSince(began)).toContain('kill');
});

test('a container ends by itself after the server is killed, though its program resists', async () => {
  const { call, pid } = await start(ENGINE);
  const code = `import os, signal, time
os.kill(1, signal.SIGSTOP)
os.kill(1, signal.SIGKILL)
os.setsid()
time.sleep(600)`;
  const lost = call('run_code', { ...SLEEPER, code, timeout_seconds: 4 }).catch(() => 'lost');
  await until(
    () => isRunning() && docker('top', docker('ps', '--quiet', OURS)).match(/main\.py$/m),
  );
  process.kill(pid, 'SIGKILL');
  expect(await lost).toBe('lost');
  expect(isRunning()).toBe(true);
  await until(isClear);
});

test.each([
  ['0', 'unavailable', /^advisory/, 'needs_review', false],
  ['1', 'completed', /^authoritative/, 'answered', true],
])(
  'over HTTP with HTTP_RUN_CODE=%s, a run is %s',
  async (setting, status, policy, solved, runs) => {
    const site = await createSite();
    const { url } = await site.serve({ ...SOLVING, QUAESTIO_HTTP_RUN_CODE: setting });
    const { result } = await overHttp(url, site.keyFor('ana'));
    const began = Date.now() / 1000;
    expect((await result('run_code', HELLO)).status).toBe(status);
    expect((await result('compile_code', HELLO)).policy).toMatch(policy);
    expect((await result('solve_question', QUESTION)).status).toBe(solved);
    expect(eventsSince(began).includes('create')).toBe(runs);
  },
);

test('doctor names the runtimes', async () => {
  const { stdout, code } = await quaestio(['doctor'], { environment: SOLVING });
  expect(stdout).toMatch(/^ok +Python sandbox +Python 3\./m);
  expect(stdout).toMatch(/^ok +Node sandbox +Node\.js v\d/m);
  expect(code).toBe(0);
});

function eventsSince(seconds) {
  const period = [`--since=${seconds}`, `--until=${Date.now() / 1000}`];
  return docker('events', OURS, '--format={{.Action}}', ...period).split('\n');
}
