import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { MIB, PARSE_LIMITS } from '../limits.js';
import { Queue } from '../queue.js';
import type { Examination, ParseJob } from './examine.js';
import type { ParserReply } from './parser-process.js';

const IDLE_MS = 60_000;
/** WebAssembly's memory never shrinks, so a process that has grown past this is not kept. */
const KEPT_BYTES = 300 * MIB;
/** V8's optimiser spends seconds and hundreds of megabytes on a grammar, to save milliseconds. */
const NODE_FLAGS = ['--liftoff-only', '--max-old-space-size=1024'];

const queue = new Queue(1);
let idle: { parser: ChildProcess; timer: NodeJS.Timeout } | undefined;

/**
 * Parses in a process of its own, which is kept for the next job. Source can make a parser crash
 * or backtrack for hours, and a process can be stopped and takes nothing with it.
 */
export function parseApart(
  job: ParseJob,
  signal: AbortSignal | undefined,
  seconds: number = PARSE_LIMITS.seconds,
): Promise<Examination | { failure: string }> {
  return queue.run(async () => {
    signal?.throwIfAborted();
    const parser = takeParser();
    const reply = await ask(parser, job, seconds, signal);
    if ('examination' in reply && reply.memoryBytes <= KEPT_BYTES) keep(parser);
    else parser.kill('SIGKILL');
    signal?.throwIfAborted();
    return 'examination' in reply ? reply.examination : reply;
  }, signal);
}

function takeParser(): ChildProcess {
  const kept = idle;
  idle = undefined;
  clearTimeout(kept?.timer);
  if (kept?.parser.connected) return kept.parser;

  // A bundle puts the entry point beside its chunks, so one name serves there and in dist.
  const isSource = import.meta.url.endsWith('.ts');
  const entry = new URL(`./parser-process.${isSource ? 'ts' : 'js'}`, import.meta.url);
  const sourceFlags = isSource ? ['--import=tsx', '--conditions=@quaestio/source'] : [];
  const parser = fork(fileURLToPath(entry), {
    cwd: new URL('.', entry),
    execArgv: [...NODE_FLAGS, ...sourceFlags],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  parser.on('error', () => parser.kill('SIGKILL'));
  // Only a job's own timer keeps the parent alive.
  parser.unref();
  parser.channel?.unref();
  return parser;
}

function keep(parser: ChildProcess): void {
  idle = {
    parser,
    timer: setTimeout(() => parser.connected && parser.disconnect(), IDLE_MS).unref(),
  };
}

function ask(parser: ChildProcess, job: ParseJob, seconds: number, signal?: AbortSignal) {
  return new Promise<ParserReply>((resolve) => {
    const settle = (reply: ParserReply) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onEnd);
      parser.off('message', settle).off('exit', onEnd).off('error', onEnd);
      resolve(reply);
    };
    const onEnd = () => settle({ failure: 'the parser crashed or ran out of memory' });
    const timer = setTimeout(settle, seconds * 1000, { failure: `it took over ${seconds} s` });
    signal?.addEventListener('abort', onEnd);
    parser.on('message', settle).on('exit', onEnd).on('error', onEnd);
    parser.send(job);
  });
}
