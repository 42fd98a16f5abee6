import { type ChildProcess, fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { LIMITS } from '@quaestio/contracts';
import { Unreadable } from '../files/unreadable.js';
import type { JobReply, JobRequest, Jobs } from './jobs.js';
import { OVER_MEMORY } from './memory-guard.js';

/** How many pages OCR reads at once. */
export const OCR_LANES = Math.min(4, availableParallelism());
/** One more, so that a quick job need not wait for OCR. */
const MAX_READERS = OCR_LANES + 1;
const IDLE_MS = 60_000;
const JOB_MS = 300_000;
const TOO_LARGE = `it needs more memory than the limit of ${LIMITS.readerBytes / 2 ** 20} MiB; split it`;

const idle: { reader: ChildProcess; timer: NodeJS.Timeout }[] = [];
const waiting = new Set<() => void>();
let busy = 0;

/**
 * Runs a job in a reader process, which is kept for the next one. A process, unlike a thread, can
 * be stopped inside native code, and takes nothing with it when a decoder crashes.
 */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]>,
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  while (busy >= MAX_READERS) await vacancy(signal);
  signal?.throwIfAborted();
  busy++;
  try {
    const reply = await ask(takeReader(), { name, args }, signal);
    if ('result' in reply) return reply.result as Awaited<ReturnType<Jobs[Name]>>;
    throw reply.method ? new Unreadable(reply.method, reply.failure) : new Error(reply.failure);
  } finally {
    busy--;
    for (const wake of [...waiting]) wake();
  }
}

async function vacancy(signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => {
    const wake = () => {
      waiting.delete(wake);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    waiting.add(wake);
    signal?.addEventListener('abort', wake);
  });
}

function takeReader(): ChildProcess {
  for (let kept; (kept = idle.pop());) {
    clearTimeout(kept.timer);
    if (kept.reader.connected) return kept.reader;
  }
  // A bundle puts the entry point beside its chunks, so one name serves there and in dist.
  const isSource = import.meta.url.endsWith('.ts');
  const entry = new URL(`./reader-process.${isSource ? 'ts' : 'js'}`, import.meta.url);
  const reader = fork(fileURLToPath(entry), {
    cwd: new URL('.', entry),
    execArgv: isSource ? ['--import=tsx', '--conditions=@quaestio/source'] : [],
    serialization: 'advanced',
    // The engines print, and the parent's stdout may carry a protocol.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  reader.on('error', () => reader.kill('SIGKILL'));
  // Only a job's own timer keeps the parent alive.
  reader.unref();
  reader.channel?.unref();
  return reader;
}

function keep(reader: ChildProcess): void {
  const timer = setTimeout(() => reader.connected && reader.disconnect(), IDLE_MS).unref();
  idle.push({ reader, timer });
}

function ask(reader: ChildProcess, request: JobRequest, signal?: AbortSignal): Promise<JobReply> {
  return new Promise((resolve, reject) => {
    const settle = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
      reader.off('message', onReply).off('exit', onExit).off('error', stop);
    };
    const stop = (reason: unknown) => {
      settle();
      reader.kill('SIGKILL');
      reject(reason);
    };
    const onReply = (reply: JobReply) => {
      settle();
      if (reply.isSpent) reader.disconnect();
      else keep(reader);
      resolve(reply);
    };
    const onAbort = () => stop(signal?.reason);
    const onExit = (_code: unknown, ending: unknown) =>
      stop(
        new Error(ending === OVER_MEMORY ? TOO_LARGE : 'its reader crashed or ran out of memory'),
      );
    const timer = setTimeout(() => stop(new Error(`it took over ${JOB_MS / 1000} s`)), JOB_MS);
    signal?.addEventListener('abort', onAbort);
    reader.on('message', onReply).on('exit', onExit).on('error', stop);
    reader.send(request);
  });
}
