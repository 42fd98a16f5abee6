// A Docker engine in a temporary folder, which touches neither the network nor any other engine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const START_MS = 60_000;
const NO_NETWORK = [
  '--bridge=none',
  '--iptables=false',
  '--ip6tables=false',
  '--ip-forward=false',
  '--ip-masq=false',
];

/** It needs root, and `dockerd` on the PATH. */
export async function startPrivateEngine() {
  const folder = mkdtempSync(join(tmpdir(), 'quaestio-docker-'));
  const path = (name) => join(folder, name);
  const host = `unix://${path('d.sock')}`;
  writeFileSync(path('daemon.json'), '{}');
  const daemon = spawn(
    'dockerd',
    [
      `--host=${host}`,
      `--config-file=${path('daemon.json')}`,
      `--data-root=${path('data')}`,
      `--exec-root=${path('exec')}`,
      `--pidfile=${path('d.pid')}`,
      '--containerd-namespace=quaestio-tests',
      ...NO_NETWORK,
    ],
    { stdio: ['ignore', 'ignore', 'pipe'] },
  );
  const endWithThisProcess = () => daemon.kill();
  process.once('exit', endWithThisProcess);

  async function stop() {
    process.off('exit', endWithThisProcess);
    if (daemon.kill()) await once(daemon, 'exit');
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    await listening(daemon);
  } catch (error) {
    await stop();
    throw error;
  }
  return { host, stop };
}

function listening(daemon) {
  return new Promise((resolve, reject) => {
    let log = '';
    const fail = (why) => reject(new Error(`dockerd ${why}.\n${log}`));
    setTimeout(() => fail('did not start in time'), START_MS).unref();
    daemon.on('error', (error) => fail(`could not be started (${error.message})`));
    daemon.on('exit', () => fail('ended'));
    daemon.stderr.setEncoding('utf8').on('data', (text) => {
      log = log.slice(-2000) + text;
      if (log.includes('API listen on')) resolve();
    });
  });
}
