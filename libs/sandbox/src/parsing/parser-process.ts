// The entry point of the process that parses. It ends when its parent goes.
import { Worker } from 'node:worker_threads';
import { errorMessage } from '@quaestio/contracts/internal';
import { examine, type Examination, type ParseJob } from './examine.js';

export type ParserReply = { examination: Examination; memoryBytes: number } | { failure: string };

/** A parser that is stuck never hears of its parent's death, so a thread watches for it. */
const WATCHDOG = `
  setInterval(() => {
    try {
      process.kill(${process.ppid}, 0);
    } catch {
      process.kill(process.pid, 'SIGKILL');
    }
  }, 1000);
`;

async function replyTo(job: ParseJob): Promise<ParserReply> {
  try {
    return { examination: await examine(job), memoryBytes: process.memoryUsage.rss() };
  } catch (error) {
    const isTooDeep = error instanceof RangeError && error.message.includes('call stack');
    return { failure: isTooDeep ? 'it is nested too deeply' : errorMessage(error) };
  }
}

process.on('message', (job: ParseJob) => void replyTo(job).then((reply) => process.send?.(reply)));
process.on('disconnect', () => process.exit());
new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();
