import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const BINARY = fileURLToPath(new URL('../../bin/quaestio.js', import.meta.url));
/** These runs end before V8's optimiser has paid for its work. */
const SHORT_RUN = '--no-opt';

/** How to start the built command: away from the checkout, any `.env`, the user's stores and Docker. */
export function launch(environment = {}) {
  const { XDG_DATA_HOME, DOCKER_HOST } = process.env;
  const env = { QUAESTIO_DISABLE_DOTENV: '1', XDG_DATA_HOME, DOCKER_HOST, ...environment };
  return { command: process.execPath, args: [BINARY], cwd: tmpdir(), env };
}

/** Runs the built command on `input`, to its end. */
export async function quaestio(args, { input = '', environment = {}, cwd = tmpdir() } = {}) {
  const child = spawn(process.execPath, [SHORT_RUN, BINARY, ...args], {
    env: launch(environment).env,
    cwd,
  });
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, code };
}

export async function until(condition) {
  for (const deadline = Date.now() + 30_000; !(await condition()); await sleep(5)) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition}`);
  }
}
