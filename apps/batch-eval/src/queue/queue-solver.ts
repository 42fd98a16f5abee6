import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { InputError, type Settings } from '@quaestio/contracts';
import { untilAborted } from '@quaestio/contracts/internal';
import { type Job, Queue, QueueEvents } from 'bullmq';
import {
  baseConfiguration,
  type Configuration,
  configurationDifference,
  configurationOf,
  hasProviders,
} from '../run/configuration.js';
import type { Journal } from '../run/journal.js';
import { say } from '../run/progress.js';
import { PROMPTED } from '../run/prompting.js';
import type { Task, TaskSolver } from '../run/task.js';
import type { Result } from '../scoring/result.js';
import { choosePrefix } from './choose-prefix.js';
import { type Connection, connectRedis } from './connect.js';
import type { JobReply, QueueAddress } from './protocol.js';
import { refusalOf } from './refusals.js';

/** How many of a run's questions are on the queue at a time. */
const WINDOW = 512;
/** How long a result waits in Redis for an interrupted run to be resumed. */
const KEPT = { age: 7 * 24 * 60 * 60 };
/** How often a job is looked at, in case its event was missed or Redis lost it. */
const CHECK_MS = 5000;

export async function connectQueue(
  address: QueueAddress,
  journal: Journal,
  settings: Settings,
): Promise<TaskSolver> {
  const expected = hasProviders(settings) ? await configurationOf(settings) : journal.past.workers;
  const redis = await connectRedis(address.url);
  const prefix = await choosePrefix(redis, address.name, journal);
  const solver = new QueueSolver(redis, { name: address.name, prefix }, journal, expected);
  try {
    await solver.open();
    return solver;
  } catch (error) {
    await solver.close();
    throw explained(error);
  }
}

function explained(error: unknown): unknown {
  const refusal = refusalOf(error);
  return refusal ? new InputError('--queue', `${refusal}, then go on with --resume`) : error;
}

/** Each task is one job, whose id is fixed by the run, so adding it twice solves it once. */
class QueueSolver implements TaskSolver {
  readonly concurrency = WINDOW;
  readonly groupSize = 1;
  private readonly queue: Queue<Task, JobReply>;
  private readonly events: QueueEvents;
  private readonly wakers = new Map<string, () => void>();
  private readonly removals = new Set<Promise<unknown>>();
  private readonly closing = new AbortController();
  /** What every worker must have: this process's own models or, with none, the first worker's. */
  private expected: Configuration | undefined;
  private lastSignOfRoom = performance.now();

  constructor(
    private readonly redis: Connection,
    { name, prefix }: { name: string; prefix: string },
    private readonly journal: Journal,
    expected: Configuration | undefined,
  ) {
    const options = { connection: redis, prefix };
    this.queue = new Queue(name, options);
    this.events = new QueueEvents(name, options);
    this.expected = expected;
  }

  get configuration(): Configuration {
    return this.expected ?? baseConfiguration();
  }

  async open(): Promise<void> {
    const wake = ({ jobId }: { jobId: string }) => this.wakers.get(jobId)?.();
    this.events.on('completed', wake).on('failed', wake);
    // The connection reports its own loss.
    this.events.on('error', () => undefined);
    this.queue.on('error', () => undefined);
    await this.events.waitUntilReady();
    if ((await this.queue.getWorkersCount().catch(() => 1)) === 0) {
      say('Waiting for a worker. Start one with: quaestio-evaluate worker --queue URL');
    }
  }

  solve(tasks: readonly Task[], signal?: AbortSignal): Promise<Result[]> {
    return Promise.all(tasks.map((task) => this.solveOne(task, signal))).catch((error: unknown) =>
      Promise.reject(explained(error)),
    );
  }

  private async solveOne(task: Task, signal?: AbortSignal): Promise<Result> {
    const jobId = `${this.journal.past.runId}-${task.position}-${task.repeat}`;
    // A command to a Redis that is down never settles, so it cannot be waited out.
    const job = await untilAborted(this.finished(jobId, task), signal);
    // The caller journals the result in this turn, so by the next one Redis may forget it.
    const removal = nextTurn()
      .then(() => this.queue.remove(jobId))
      .catch(() => undefined);
    this.removals.add(removal);
    void removal.then(() => this.removals.delete(removal));
    if (!job.returnvalue) {
      throw new InputError(
        '--queue',
        `question ${task.position + 1} failed on the workers (${job.failedReason}); go on with --resume`,
      );
    }
    if (task.prompting && job.returnvalue.result.method !== PROMPTED)
      throw new InputError('--queue', 'a worker is of a release that has no --prompt; upgrade it');
    this.requireExpected(job.returnvalue.configuration);
    return job.returnvalue.result;
  }

  async close(): Promise<void> {
    this.closing.abort();
    for (const wake of this.wakers.values()) wake();
    if (this.redis.status === 'ready') await Promise.all(this.removals);
    await Promise.race([
      Promise.allSettled([this.events.close(), this.queue.close()]),
      sleep(1000, null, { ref: false }),
    ]);
    this.redis.disconnect();
  }

  private async finished(jobId: string, task: Task): Promise<Job<Task, JobReply>> {
    for (;;) {
      this.closing.signal.throwIfAborted();
      const woken = this.nextEvent(jobId);
      const job = await this.queue.getJob(jobId);
      if (job?.finishedOn) {
        this.wakers.get(jobId)?.();
        return job;
      }
      if (!job)
        await this.queue.add('solve', task, { jobId, removeOnComplete: KEPT, removeOnFail: KEPT });
      else if (performance.now() - this.lastSignOfRoom > CHECK_MS) await this.requireRoom();
      await woken;
    }
  }

  /** Workers can take no job from a Redis that is full, and the run would wait for them in silence. */
  private async requireRoom(): Promise<void> {
    this.lastSignOfRoom = performance.now();
    await this.redis.set(this.queue.toKey('room'), 1, 'PX', 1);
  }

  private nextEvent(jobId: string): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.wakers.delete(jobId);
        resolve();
      };
      const timer = setTimeout(wake, CHECK_MS);
      this.wakers.set(jobId, wake);
    });
  }

  private requireExpected(configuration: Configuration): void {
    if (!this.expected) this.journal.append({ workers: configuration });
    this.expected ??= configuration;
    const difference = configurationDifference(this.expected, configuration);
    if (difference === undefined) return;
    const remedy = `a worker differs from this run in ${difference}. Give them all the same settings, or keep them apart with --queue-name`;
    throw new InputError('--queue', remedy);
  }
}
