import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** A Redis server of the test's own, which stores nothing on disk. */
export async function startRedis(port, more = []) {
  const settings = ['--port', String(port), '--bind', '127.0.0.1', '--save', ''];
  const cwd = mkdtempSync(join(tmpdir(), 'quaestio-redis-'));
  const server = spawn('redis-server', [...settings, ...more], { cwd });
  await new Promise((resolve, reject) => {
    server.on('error', () => reject(new Error('These tests need redis-server on the PATH.')));
    server.on('exit', () => reject(new Error('redis-server did not start.')));
    server.stdout.on('data', (text) => /Ready to accept/.test(text) && resolve());
  });
  const exited = once(server, 'exit').then(() => rmSync(cwd, { recursive: true }));
  const url = `redis://127.0.0.1:${port}`;
  async function command(...words) {
    const client = new Redis(url);
    return client.call(...words).finally(() => client.disconnect());
  }
  return { url, port, command, stop: () => server.kill('SIGKILL') && exited };
}

/** Two nodes. The second holds every key, so that a client of the first is always sent on. */
export async function startCluster() {
  const nodes = [];
  for (let count = 0; count < 2; count++) {
    const bus = String(await freePort());
    const node = await startRedis(await freePort(), [
      '--cluster-enabled',
      'yes',
      '--cluster-port',
      bus,
    ]);
    nodes.push({ ...node, bus });
  }
  const [first, second] = nodes;
  await second.command('CLUSTER', 'ADDSLOTSRANGE', 0, 16_383);
  await first.command('CLUSTER', 'MEET', '127.0.0.1', second.port, second.bus);
  for (const node of nodes) {
    while (!(await node.command('CLUSTER', 'INFO')).includes('cluster_state:ok')) await sleep(100);
  }
  return { url: first.url, stop: () => Promise.all(nodes.map((node) => node.stop())) };
}
