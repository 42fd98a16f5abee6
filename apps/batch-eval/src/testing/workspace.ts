import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startModelStub } from '@quaestio/model-stub';

const BINARY = fileURLToPath(new URL('../../bin/quaestio-evaluate.js', import.meta.url));
/** These runs end before V8's optimiser has paid for its work. */
const SHORT_RUN = '--no-opt';

const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

/** A folder with these files, in which the built command runs. It is removed after the test. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'quaestio-evaluate-'));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => writeFileSync(path(name), content);
  const read = (name) => readFileSync(path(name), 'utf8');
  for (const [name, content] of Object.entries(files)) write(name, content);

  function start(commandLine, environment = {}) {
    const env = {
      XDG_CACHE_HOME: path('user-cache'),
      XDG_DATA_HOME: path('user-data'),
      DOCKER_HOST: process.env.DOCKER_HOST,
      ...environment,
    };
    const child = spawn(process.execPath, [SHORT_RUN, BINARY, ...commandLine.split(' ')], {
      cwd: folder,
      env,
    });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
    cleanUps.push(() => child.kill('SIGKILL') && ended);
    return { child, output, ended };
  }
  const run = (commandLine, environment = {}) => start(commandLine, environment).ended;

  async function report(commandLine, environment = {}) {
    const { code, stdout, stderr } = await run(`${commandLine} --json`, environment);
    if (code > 1) throw new Error(stderr);
    return JSON.parse(stdout);
  }
  return { path, write, read, start, run, report };
}

/** A model on loopback, closed after the test. */
export async function model(script) {
  const stub = await startModelStub(script);
  cleanUps.push(() => stub.close());
  return stub;
}

/** Questions that only a model can answer: the key of room N is N. */
export function rooms(count) {
  const row = (_, index) =>
    `r${index + 1},What is the number on the door of room R${index + 1}?,${index + 1}`;
  return ['id,question,key', ...Array.from({ length: count }, row)].join('\n');
}

export const roomOf = ({ user }) => Number(/room R(\d+)/.exec(user)[1]);
export const says = (answer, extra = {}) => ({
  json: { answer: String(answer), confidence: 0.6 },
  ...extra,
});
export const knowsRooms = (request) => says(roomOf(request));

/** A report less its timings, which no two runs share. */
export function timeless(report) {
  return JSON.parse(
    JSON.stringify(report, (name, value) => (name === 'latency_ms' ? undefined : value)),
  );
}

export async function until(condition) {
  for (const deadline = Date.now() + 45_000; !condition(); await sleep(10)) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition}`);
  }
}
