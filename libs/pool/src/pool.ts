import { availableParallelism } from 'node:os';
import { LIMITS } from '@quaestio/contracts';
import Tinypool from 'tinypool';
import { errorOf, type Jobs, type Reply, type Request } from './protocol.js';
import { Turns } from './turns.js';

export interface PoolOptions {
  /** The `import.meta.url` of a module in the entry point's folder. */
  beside: string;
  /** The entry point's name, with no extension. */
  entry: string;
  /** How many jobs of one user run at once: one for each core, unless given. */
  lanes?: number;
  nodeFlags?: string[];
}

export interface JobOptions {
  /** Ends the job's process. */
  signal?: AbortSignal | undefined;
  /** How long the job may run, not counting its wait: 300, unless given. */
  seconds?: number;
}

const IDLE_MS = 60_000;
const JOB_SECONDS = 300;
/** WebAssembly's memory never shrinks, and the next job must not pass the limit for the last one's sake. */
const KEPT_BYTES = LIMITS.jobBytes * 0.4;
const ENDED = `its process crashed, or needed more memory than the limit of ${LIMITS.jobBytes / 2 ** 20} MiB`;

/**
 * Child processes that start when there is work and end after an idle minute. A process, unlike a
 * thread, can be stopped inside native code, and takes nothing with it when it crashes.
 */
export class Pool<Work extends Jobs> {
  readonly lanes: number;
  private readonly turns: Turns;
  private readonly processes: Tinypool;

  constructor({ beside, entry, lanes = availableParallelism(), nodeFlags = [] }: PoolOptions) {
    // A bundle puts the entry point beside its chunks, so one name serves there and in dist.
    const isSource = beside.endsWith('.ts');
    this.lanes = lanes;
    this.turns = new Turns(lanes + 1);
    this.processes = new Tinypool({
      filename: new URL(`./${entry}.${isSource ? 'ts' : 'js'}`, beside).href,
      runtime: 'child_process',
      serialization: 'advanced',
      execArgv: [
        ...nodeFlags,
        ...(isSource ? ['--import=tsx', '--conditions=@quaestio/source'] : []),
      ],
      minThreads: 0,
      // The turns keep the count. A process that is being ended must not hold up the next.
      maxThreads: (lanes + 1) * 2,
      idleTimeout: IDLE_MS,
    });
    // A process that dies while idle is replaced when there is work.
    this.processes.on('error', () => undefined);
  }

  /** Rejects with the job's own error, the signal's reason, or why its process was ended. */
  async run<Name extends keyof Work & string>(
    name: Name,
    args: Parameters<Work[Name]>,
    options: JobOptions = {},
  ): Promise<Awaited<ReturnType<Work[Name]>>> {
    const reply = await this.turns.take(() => this.ask({ name, args }, options), options.signal);
    if ('failure' in reply) throw errorOf(reply.failure);
    return reply.result as Awaited<ReturnType<Work[Name]>>;
  }

  private async ask(
    request: Request,
    { signal, seconds = JOB_SECONDS }: JobOptions,
  ): Promise<Reply> {
    const ending = new AbortController();
    const end = () => ending.abort();
    // Idle processes do not keep their parent alive, and this timer does.
    const timer = setTimeout(end, seconds * 1000);
    signal?.addEventListener('abort', end);
    try {
      const reply = (await this.processes.run(request, { signal: ending.signal })) as Reply;
      if (reply.residentBytes > KEPT_BYTES) this.processes.recycleWorkers().catch(() => undefined);
      return reply;
    } catch (error) {
      signal?.throwIfAborted();
      throw new Error(ending.signal.aborted ? `it took over ${seconds} s` : ENDED, {
        cause: error,
      });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
    }
  }
}
