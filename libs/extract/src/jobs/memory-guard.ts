import { Worker } from 'node:worker_threads';

/** What ends a reader that has passed its memory. Windows has no signals, and tells only that it ended. */
export const OVER_MEMORY = 'SIGTERM';

const WATCH = `
  const { workerData: { most, signal } } = require('node:worker_threads');
  setInterval(() => process.memoryUsage.rss() > most && process.kill(process.pid, signal), 25);
`;

/**
 * Ends this process once it holds more than `most` bytes. A heap limit would not count a decoder's
 * buffers, and a timer on the main thread would not fire while one is busy.
 */
export function guardMemory(most: number): void {
  const workerData = { most, signal: OVER_MEMORY };
  new Worker(WATCH, { eval: true, execArgv: [], workerData }).unref();
}
