import { Worker } from 'bullmq';
import type { Task, TaskSolver } from '../run/task.js';
import type { Result } from '../scoring/result.js';
import { connectRedis } from './connect.js';
import { type JobReply, KEY_PREFIX, type QueueAddress } from './protocol.js';

/** A dead worker's questions return to the queue once it has been silent this long. */
const LOCK_MS = 10_000;
/** A question that has outlived this many workers is taken to be what kills them. */
const MAX_STALLS = 5;

export async function startWorker(
  address: QueueAddress,
  solver: TaskSolver,
  concurrency: number,
): Promise<{ close(): Promise<void> }> {
  const worker = new Worker<Task, JobReply>(
    address.name,
    async ({ data }) => ({
      result: (await solver.solve([data]))[0] as Result,
      configuration: solver.configuration,
    }),
    {
      connection: await connectRedis(address.url),
      prefix: KEY_PREFIX,
      concurrency,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 4,
      maxStalledCount: MAX_STALLS,
    },
  );
  // The connection reports its own loss, and a lost lock hands the question to another worker.
  worker.on('error', () => undefined);
  await worker.waitUntilReady();
  return worker;
}
