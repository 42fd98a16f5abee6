import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CodeRun } from '@quaestio/contracts';
import type Docker from 'dockerode';
import { Container } from '../docker/container.js';
import { Unavailable } from '../docker/unavailable.js';
import { containerOptions, lifeSecondsOf } from './container-options.js';
import { Output } from './output.js';
import type { Program } from './program.js';

/** How long past the program's own time an engine may take before it is given up. */
const ENGINE_SLACK_MS = 25_000;
/** An engine keeps the stream open when a container ends without having read its input. */
const LAST_WORDS_MS = 2000;
/** A shell reports death by signal N as 128 + N. */
export const SIGNAL_BASE = 128;
const LAST_SIGNAL = 64;
const KILLED = SIGNAL_BASE + 9;

type Ending = NonNullable<CodeRun['ended_by']>;

export interface Execution {
  endedBy: Ending;
  exitCode: number;
  output: Output;
  milliseconds: number;
}

/** Runs a program in a container of its own, which is gone by the time this settles. */
export async function execute(
  docker: Docker,
  program: Program,
  signal: AbortSignal,
): Promise<Execution> {
  signal.throwIfAborted();
  const streams = new AbortController();
  const closeStreams = () => streams.abort();
  const deadline = setTimeout(closeStreams, program.seconds * 1000 + ENGINE_SLACK_MS);
  signal.addEventListener('abort', closeStreams);
  const container = new Container(docker, streams.signal);
  try {
    await container.create(containerOptions(program));
    return await supervise(docker, container, program);
  } finally {
    clearTimeout(deadline);
    signal.removeEventListener('abort', closeStreams);
    closeStreams();
    // If the engine is lost, the container ends by itself or is swept.
    await container.remove().catch(() => undefined);
  }
}

async function supervise(
  docker: Docker,
  container: Container,
  program: Program,
): Promise<Execution> {
  const allowedMs = program.seconds * 1000;
  let startedAt = 0;
  let timer: NodeJS.Timeout | undefined;
  let limit: Ending | undefined;
  const stop = (reached: Ending) => {
    // Should the request fail, the container's own watchdog ends it.
    if (!limit) container.kill().catch(() => undefined);
    limit ??= reached;
  };
  const output = new Output({
    onStart() {
      startedAt = performance.now();
      timer = setTimeout(stop, allowedMs, 'time_limit');
    },
    onFlood: () => stop('output_limit'),
  });

  try {
    const [stream, exit] = await Promise.all([container.attach(), container.watchExit()]);
    docker.modem.demuxStream(stream, output.stdoutSink, output.stderrSink);
    const drained = finished(stream, { writable: false }).then(
      () => true,
      () => false,
    );
    const launchedAt = performance.now();
    await container.start();
    stream.write(Buffer.concat([program.code, program.stdin]));

    const exitCode = await exit.exitCode;
    const exitedAt = performance.now();
    await Promise.race([drained, sleep(LAST_WORDS_MS, undefined, { ref: false })]);
    if (output.version === undefined) throw startFault(program, output, exitCode);
    if (!(await drained)) throw new Error('the output was cut off');
    // After a slow start, the watchdog comes before the timer.
    if (exitedAt - launchedAt >= lifeSecondsOf(program) * 1000) limit ??= 'time_limit';
    // A program that ended by itself while the kill was on its way met no limit.
    const endedBy = limit && exitCode === KILLED ? limit : await ownEnding(container, exitCode);
    return { endedBy, exitCode, output, milliseconds: Math.max(0, exitedAt - startedAt) };
  } finally {
    clearTimeout(timer);
  }
}

async function ownEnding(container: Container, exitCode: number): Promise<Ending> {
  if (exitCode === KILLED && (await container.ranOutOfMemory().catch(() => false))) {
    return 'memory_limit';
  }
  return exitCode > SIGNAL_BASE && exitCode <= SIGNAL_BASE + LAST_SIGNAL ? 'signal' : 'exit';
}

function startFault({ image, interpreter }: Program, output: Output, exitCode: number) {
  if (exitCode === KILLED) {
    return new Unavailable('The engine was too slow to start the program. Try again.');
  }
  const cause = output.stderr.text.trim().slice(0, 300) || `exit code ${exitCode}`;
  return new Unavailable(
    `${image} could not start the program (${cause}). An image needs ${interpreter.command}, sh, dd, head and timeout.`,
  );
}
