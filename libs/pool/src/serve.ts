import { constants, setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import { LIMITS } from '@quaestio/contracts';
import { failureOf, type Jobs, type Reply, type Request } from './protocol.js';

/**
 * Ends a process that has passed its memory or lost its parent. A heap limit would not count a
 * decoder's buffers, and a process that is stuck hears nothing, so a thread watches.
 */
const WATCHDOG = `
  const { most, parent } = require('node:worker_threads').workerData;
  const end = () => process.kill(process.pid, 'SIGKILL');
  setInterval(() => {
    if (process.memoryUsage.rss() > most) end();
    try {
      process.kill(parent, 0);
    } catch {
      end();
    }
  }, 50);
`;

/** Makes this process one of a pool's. Its entry point exports the result as its default. */
export function serve(jobs: Jobs): (request: Request) => Promise<Reply> {
  const workerData = { most: LIMITS.jobBytes, parent: process.ppid };
  new Worker(WATCHDOG, { eval: true, execArgv: [], workerData }).unref();
  yieldToParent();
  // Engines print, and the parent's stdout may carry a protocol.
  process.stdout.write = process.stderr.write = () => true;
  process.on('disconnect', () => process.exit());
  // PDF.js leaves promises behind when a damaged page is abandoned; the job reports the failure.
  process.on('unhandledRejection', () => undefined);
  // Ctrl-C reaches the whole process group, and the parent decides what it means.
  process.on('SIGINT', () => undefined);

  return async ({ name, args }) => {
    try {
      const result: unknown = await jobs[name]?.(...(args as never[]));
      return { result, residentBytes: process.memoryUsage.rss() };
    } catch (error) {
      return { failure: failureOf(error), residentBytes: process.memoryUsage.rss() };
    }
  };
}

/** With every core busy, the parent must still answer at once. */
function yieldToParent(): void {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It is lower already.
  }
}
