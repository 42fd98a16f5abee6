import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** A Redis server of the test's own, which stores nothing on disk. */
export async function startRedis(port) {
  const settings = ['--port', String(port), '--bind', '127.0.0.1', '--save', ''];
  const server = spawn('redis-server', settings, { cwd: tmpdir() });
  await new Promise((resolve, reject) => {
    server.on('error', () => reject(new Error('These tests need redis-server on the PATH.')));
    server.on('exit', () => reject(new Error('redis-server did not start.')));
    server.stdout.on('data', (text) => /Ready to accept/.test(text) && resolve());
  });
  const exited = once(server, 'exit');
  return { url: `redis://127.0.0.1:${port}`, port, stop: () => server.kill('SIGKILL') && exited };
}
