import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BINARY, launch, until } from './binary.js';
import { atEnd } from './http.js';

/** Runs a command that serves the web app, until it has said how to sign in. */
export async function startWeb({ environment, folder }, args) {
  const child = spawn(process.execPath, [BINARY, ...args], {
    env: launch(environment).env,
    cwd: folder,
  });
  const exited = once(child, 'close');
  const stop = (signal = 'SIGTERM') => (child.kill(signal), exited);
  atEnd(() => stop('SIGKILL'));
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk));

  await until(() => /(?:sign-in\/\S+|invite USER)\n/.test(log) || child.exitCode !== null);
  const origin = /web app at (\S+)/.exec(log)?.[1];
  if (!origin) throw new Error(`The server did not start: ${log}`);
  return { origin, link: /\S+\/sign-in\/\S+/.exec(log)?.[0], stop };
}
