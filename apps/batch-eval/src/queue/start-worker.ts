import { Worker } from 'bullmq';
import { say } from '../run/progress.js';
import type { Task, TaskSolver } from '../run/task.js';
import type { Result } from '../scoring/result.js';
import { connectRedis } from './connect.js';
import { type JobReply, KEY_PREFIX, type QueueAddress, UNTAGGED_PREFIX } from './protocol.js';
import { refusalOf, takesUntaggedKeys } from './refusals.js';

/** A dead worker's questions return to the queue once it has been silent this long. */
const LOCK_MS = 10_000;
/** A question that has outlived this many workers is taken to be what kills them. */
const MAX_STALLS = 5;
const COMPLAINT_MS = 60_000;

export async function startWorker(
  address: QueueAddress,
  solver: TaskSolver,
  concurrency: number,
): Promise<{ close(): Promise<void> }> {
  const connection = await connectRedis(address.url);
  const servesOldRuns = await takesUntaggedKeys(connection, address.name);
  const prefixes = servesOldRuns ? [KEY_PREFIX, UNTAGGED_PREFIX] : [KEY_PREFIX];
  const solve = async ({ data }: { data: Task }) => ({
    result: (await solver.solve([data]))[0] as Result,
    configuration: solver.configuration,
  });
  const options = {
    connection,
    concurrency,
    lockDuration: LOCK_MS,
    stalledInterval: LOCK_MS / 4,
    maxStalledCount: MAX_STALLS,
  };
  const complain = complainer();
  const workers = prefixes.map((prefix) =>
    new Worker<Task, JobReply>(address.name, solve, { ...options, prefix }).on('error', complain),
  );
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));
  return { close: async () => void (await Promise.all(workers.map((worker) => worker.close()))) };
}

/** The connection reports its own loss, and a lost lock hands the question to another worker. */
function complainer(): (error: unknown) => void {
  let quietUntil = 0;
  return (error) => {
    const refusal = refusalOf(error);
    if (refusal === undefined || performance.now() < quietUntil) return;
    quietUntil = performance.now() + COMPLAINT_MS;
    say(`${refusal}; this worker goes on trying.`);
  };
}
