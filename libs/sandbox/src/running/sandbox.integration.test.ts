import { setTimeout as sleep } from 'node:timers/promises';
import Docker from 'dockerode';
import { connectionTo } from '../docker/addresses.js';
import { compileCode, createSandbox } from '../index.js';

if (!process.env.TEST_ENGINE) throw new Error(process.env.TEST_ENGINE_FAULT);
const engine = JSON.parse(process.env.TEST_ENGINE);
const options = {
  dockerHost: engine.DOCKER_HOST,
  pythonImage: engine.QUAESTIO_SANDBOX_PYTHON_IMAGE ?? 'python:3.12-slim',
  nodeImage: engine.QUAESTIO_SANDBOX_NODE_IMAGE,
};
const docker = new Docker(connectionTo(engine.DOCKER_HOST, process.env));
const sandbox = createSandbox(options);

const SLEEPER = { language: 'python', code: 'import time; time.sleep(60)', timeout_seconds: 15 };
const run = (language, code, rest = {}) =>
  sandbox.run({ language, code, timeout_seconds: 15, ...rest });
const python = (code, rest = {}) => run('python', code, rest);
const containers = (filters = {}) =>
  docker.listContainers({ all: true, filters: { label: ['quaestio.sandbox'], ...filters } });

async function runningContainer() {
  for (;;) {
    const [found] = await containers({ status: ['running'] });
    if (found) return docker.getContainer(found.Id);
    await sleep(20);
  }
}

afterEach(async () => expect(await containers()).toEqual([]));
afterAll(() => sandbox.close());

describe('a run', () => {
  test.each([
    ['py', 'import sys; print("é"); print("b", file=sys.stderr); sys.exit(3)', /^Python 3\./],
    ['node', 'console.log("é"); console.error("b"); process.exit(3)', /^Node\.js v\d/],
  ])('in %s keeps its streams apart, and gives its exit code', async (language, code, runtime) => {
    expect(await run(language, code)).toMatchObject({
      status: 'error',
      ended_by: 'exit',
      exit_code: 3,
      stdout: 'é\n',
      stderr: 'b\n',
      runtime: expect.stringMatching(runtime),
    });
  });

  test('gets a large stdin whole, and may leave it unread', async () => {
    const stdin = '\0é\r\n$(a)'.repeat(400_000);
    const code = 'import sys; print(sys.stdin.buffer.read() == "\\0é\\r\\n$(a)".encode() * 400000)';
    expect(await python(code, { stdin })).toMatchObject({ status: 'completed', stdout: 'True\n' });
    expect(await python('print(1)', { stdin })).toMatchObject({
      status: 'completed',
      stdout: '1\n',
    });
  });

  test('meets the end of an empty stdin', async () => {
    expect((await python('input()')).stderr).toContain('EOFError');
  });

  test("keeps Node's own order of tasks, in a script and in a module", async () => {
    const code = 'Promise.resolve(2).then(console.log); process.nextTick(console.log, 1)';
    expect((await run('js', code)).stdout).toBe('1\n2\n');
    expect((await run('js', 'import os from "os"; console.log(await os.hostname())')).stdout).toBe(
      'sandbox\n',
    );
  });

  test('sees nothing of the run before', async () => {
    expect((await python('open("note", "w")')).status).toBe('completed');
    expect((await python('open("note")')).stderr).toContain('FileNotFoundError');
  });

  test('tells a signal from the memory limit', async () => {
    const killed = await python('import os; os.kill(os.getpid(), 9)');
    expect(killed).toMatchObject({ status: 'error', ended_by: 'signal', exit_code: 137 });
  });

  test('is unavailable without its image', async () => {
    const lacking = createSandbox({ ...options, pythonImage: 'quaestio-tests:missing' });
    expect(await lacking.run(SLEEPER)).toMatchObject({
      status: 'unavailable',
      warnings: [expect.stringContaining('docker pull quaestio-tests:missing')],
    });
    await lacking.close();
  });
});

describe('the limits', () => {
  test('stop an endless loop, and keep what it printed', async () => {
    const result = await python('print("a")\nwhile True: pass', { timeout_seconds: 2 });
    expect(result).toMatchObject({ status: 'timeout', ended_by: 'time_limit', stdout: 'a\n' });
  });

  test.each([
    ['python', 'a = []\nwhile True: a.append(b"a" * 10**7)'],
    ['js', 'const a = []; for (;;) a.push(new Array(1e6).fill(1));'],
  ])('kill a memory hog in %s', async (language, code) => {
    expect(await run(language, code)).toMatchObject({ status: 'error', ended_by: 'memory_limit' });
  });

  test('refuse too many processes', async () => {
    const { stdout, stderr } = await python(`
import os, time
for count in range(1, 200):
    if os.fork() == 0: time.sleep(60)
    print(count)`);
    expect(stderr).toContain('BlockingIOError');
    expect(Number(stdout.trim().split('\n').at(-1))).toBeLessThan(64);
  });

  test.each([
    ['python', 'print("a", end="")\nwhile True: print("😀" * 100, end="")'],
    ['js', 'process.stdout.write("a"); for (;;) process.stdout.write("😀".repeat(100));'],
  ])('stop endless output in %s, and cut it between characters', async (language, code) => {
    expect(await run(language, code)).toMatchObject({
      ended_by: 'output_limit',
      truncated: true,
      stdout: `a${'😀'.repeat(9999)}`,
    });
  });

  test('refuse a write to the root, and more than a little in /tmp', async () => {
    expect((await python('open("/note", "w")')).stderr).toContain('Read-only file system');
    const { stderr } = await python('open("/tmp/note", "wb").write(bytes(40 * 2**20))');
    expect(stderr).toContain('No space left');
  });

  test('leave only the loopback interface', async () => {
    const { stdout } = await python('import socket; print(*dict(socket.if_nameindex()).values())');
    // A kernel with tunnel modules gives every namespace their inert devices.
    const names = stdout.match(/\S+/g).filter((name) => !/tunl|tnl|gre|vti|sit|erspan/.test(name));
    expect(names).toEqual(['lo']);
  });

  test("give no root, no capability, no new privilege and none of the host's environment", async () => {
    const { stdout } = await python(
      'import os; print(open("/proc/self/status").read(), os.environ)',
    );
    expect(stdout).toMatch(/^Uid:\s+65534\s/m);
    expect(stdout).toMatch(/^CapBnd:\s+0+$/m);
    expect(stdout).toMatch(/^NoNewPrivs:\s+1$/m);
    expect(stdout).not.toMatch(/TEST_ENGINE|DOCKER_HOST/);
  });
});

describe('containers', () => {
  test('have no mount, no swap and one CPU, and go when the run is cancelled', async () => {
    const caller = new AbortController();
    const ending = sandbox.run(SLEEPER, { signal: caller.signal }).catch((error) => error.message);
    const { Mounts, HostConfig } = await (await runningContainer()).inspect();
    caller.abort(new Error('Enough.'));
    expect(await ending).toBe('Enough.');
    expect(Mounts).toEqual([]);
    expect(HostConfig).toMatchObject({ MemorySwap: HostConfig.Memory, NanoCpus: 1e9 });
  });

  test.each([0, 5, 20, 50, 100, 200])('go when cancelled after %i ms', async (ms) => {
    const cancelled = sandbox.run(SLEEPER, { signal: AbortSignal.timeout(ms) });
    await expect(cancelled).rejects.toMatchObject({ name: 'TimeoutError' });
  });

  test('go when the sandbox is closed', async () => {
    const closing = createSandbox(options);
    const ending = closing.run(SLEEPER).catch((error) => error.message);
    await runningContainer();
    await closing.close();
    expect(await ending).toBe('The sandbox was closed.');
  });

  test('are few at once, and every queued run gets its own result', async () => {
    const numbers = Array.from({ length: 20 }, (_, index) => `${index}\n`);
    let results;
    let most = 0;
    const runs = numbers.map((stdin) => python('print(input())', { stdin }));
    void Promise.all(runs).then((all) => (results = all));
    for (; !results; await sleep(50)) most = Math.max(most, (await containers()).length);
    expect(results.map(({ stdout }) => stdout)).toEqual(numbers);
    expect(most).toBeLessThanOrEqual(4);
  });

  test("that expired are swept, but not another server's or a stranger's", async () => {
    const create = (Labels) =>
      docker.createContainer({ Image: options.pythonImage, Cmd: ['sh'], Labels });
    const expiring = (year) => ({ 'quaestio.sandbox.expires': `${year}-01-01T00:00:00Z` });
    await create({ 'quaestio.sandbox': 'true', ...expiring(2000) });
    const kept = [
      await create({ 'quaestio.sandbox': 'true', ...expiring(2999) }),
      await create(expiring(2000)),
    ];
    const later = createSandbox(options);
    await later.run({ language: 'python', code: 'pass' });
    await later.close();
    // Removing one that is gone would throw.
    await Promise.all(kept.map((container) => container.remove()));
    expect(await containers()).toEqual([]);
  });
});

describe("Python's own compiler", () => {
  const compile = (code) => compileCode({ language: 'python', code }, { sandbox });

  test('finds what the grammar misses', async () => {
    expect(await compile('a = 1\ndef f(é, é): pass')).toMatchObject({
      success: false,
      diagnostics: [{ code: 'PY-SYNTAX', line: 2, message: expect.stringContaining('duplicate') }],
      policy: expect.stringMatching(/^authoritative: the compiler of Python 3/),
    });
  });

  test('does not run the code', async () => {
    const check = await compile('print("a")\nwhile True: pass');
    expect(check).toMatchObject({ success: true, policy: expect.stringMatching(/^authoritative/) });
  });
});
