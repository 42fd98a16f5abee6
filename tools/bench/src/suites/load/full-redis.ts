import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { inScratchFolder } from '../../harness/scratch.js';
import { confinedTo } from '../../harness/served.js';
import { timed } from '../../harness/timing.js';
import { COMMAND } from '../../harness/evaluator.js';
import { arithmetic } from '../batch.js';
import type { Load } from './rig.js';

const QUESTIONS = 1000;
const POLL_MS = 20;

/** Redis fills up once a queued run has begun. It is then given room, and the run is resumed. */
export const fullRedis: Load = (scale) =>
  inScratchFolder(async (folder) => {
    const rows = Array.from({ length: QUESTIONS * scale }, (_row, index) => arithmetic(index));
    writeFileSync(join(folder, 'set.jsonl'), rows.map((row) => JSON.stringify(row)).join('\n'));
    const redis = await startRedis(folder);
    const start = (...args: string[]) =>
      spawn(process.execPath, [COMMAND, ...args, '--queue', redis.url], {
        cwd: folder,
        env: confinedTo(folder),
      });
    async function evaluate(...flags: string[]) {
      const child = start('set.jsonl', '--quiet', '--journal', 'journal', ...flags);
      const [stdout, stderr] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'close'),
      ]);
      return { stdout, stderr };
    }

    const worker = start('worker');
    try {
      const first = evaluate();
      const journal = join(folder, 'journal');
      while (!existsSync(journal) || !readFileSync(journal).includes('"result"'))
        await sleep(POLL_MS);
      redis.limitMemory(1);
      const { result: stopped, ms } = await timed(() => first);
      if (!stopped.stderr.includes('Redis is full'))
        throw new Error(`No message: ${stopped.stderr}`);
      redis.limitMemory(0);
      const resumed = await timed(() => evaluate('--resume'));
      const score = /\d+ of \d+ correct/.exec(resumed.result.stdout)?.[0];
      if (!score) throw new Error(`The run did not resume: ${resumed.result.stderr}`);
      return {
        Seconds: resumed.ms / 1000,
        Figure: `a message in ${Math.round(ms)} ms; resumed, ${score}`,
      };
    } finally {
      worker.kill('SIGKILL');
      redis.stop();
    }
  });

async function startRedis(cwd: string) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const port = String((probe.address() as AddressInfo).port);
  await once(probe.close(), 'close');

  const server = spawn('redis-server', ['--port', port, '--bind', '127.0.0.1', '--save', ''], {
    cwd,
  });
  await new Promise((resolve, reject) => {
    server.on('error', () => reject(new Error('This load needs redis-server on the PATH.')));
    server.on('exit', () => reject(new Error('redis-server did not start.')));
    server.stdout.on('data', (line: Buffer) => line.includes('Ready to accept') && resolve(line));
  });
  return {
    url: `redis://127.0.0.1:${port}`,
    limitMemory: (bytes: number) =>
      execFileSync('redis-cli', ['-p', port, 'CONFIG', 'SET', 'maxmemory', String(bytes)]),
    stop: () => server.kill('SIGKILL'),
  };
}
