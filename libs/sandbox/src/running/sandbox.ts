import {
  type CallOptions,
  type CodeRun,
  type CodeRunner,
  InputError,
  LIMITS,
  parseInput,
  type RunRequest,
  RunRequestSchema,
} from '@quaestio/contracts';
import { untilAborted } from '@quaestio/contracts/internal';
import { thisMachine, usualHosts } from '../docker/addresses.js';
import { currentContextHosts, namedContextHost } from '../docker/contexts.js';
import { describeFault, type Engine, findEngine, requireImage } from '../docker/engine.js';
import { sweepLeftovers } from '../docker/leftovers.js';
import { Unavailable } from '../docker/unavailable.js';
import { languageName } from '../languages.js';
import { RUN_LIMITS } from '../limits.js';
import { Queue } from '../queue.js';
import { execute } from './execute.js';
import { INTERPRETERS, isRunLanguage, type Program, type RunLanguage } from './program.js';
import { notRun, runResult } from './run-result.js';

const SWEEP_EVERY_MS = 60_000;

export interface SandboxOptions {
  /** `python:3.12-slim` unless given. */
  pythonImage?: string;
  /** `node:22-slim` unless given. */
  nodeImage?: string;
  /** How many containers run at once: 4 unless given. */
  concurrency?: number;
  /** In place of the DOCKER_HOST variable. With neither, the usual sockets are tried. */
  dockerHost?: string;
}

export interface Sandbox extends CodeRunner {
  /** Cancels the runs in progress, and resolves when their containers are gone. */
  close(): Promise<void>;
}

/** It looks for an engine at the first run, and again after any fault. */
export function createSandbox(options: SandboxOptions = {}): Sandbox {
  return new DockerSandbox(options);
}

class DockerSandbox implements Sandbox {
  private readonly images: Record<RunLanguage, string>;
  private readonly queue: Queue;
  private readonly runs = new Map<AbortController, Promise<unknown>>();
  private engine: Promise<Engine> | undefined;
  private sweep: { at: number; done: Promise<unknown> } | undefined;

  constructor(private readonly options: SandboxOptions) {
    const { pythonImage, nodeImage, concurrency = 4 } = options;
    if (!(concurrency >= 1)) throw new InputError('concurrency', 'must be 1 or more');
    this.images = {
      python: pythonImage ?? 'python:3.12-slim',
      javascript: nodeImage ?? 'node:22-slim',
    };
    this.queue = new Queue(concurrency);
  }

  async run(input: RunRequest, { signal }: CallOptions = {}): Promise<CodeRun> {
    const request = parseInput(RunRequestSchema, input);
    signal?.throwIfAborted();
    const language = languageName(request.language);
    if (!isRunLanguage(language)) {
      return notRun(language, 'unsupported', 'Only python and javascript can be run.');
    }
    const fault = sizeFault(request.code, request.stdin);
    if (fault) return notRun(language, 'invalid', fault);

    const program: Program = {
      interpreter: INTERPRETERS[language],
      image: this.images[language],
      code: Buffer.from(request.code),
      stdin: Buffer.from(request.stdin),
      seconds: request.timeout_seconds,
    };
    const run = new AbortController();
    const cancel = () => run.abort(signal?.reason);
    signal?.addEventListener('abort', cancel);
    const result = this.runProgram(language, program, run.signal);
    this.runs.set(run, result);
    try {
      return await result;
    } finally {
      this.runs.delete(run);
      signal?.removeEventListener('abort', cancel);
    }
  }

  async close(): Promise<void> {
    for (const run of this.runs.keys()) run.abort(new Error('The sandbox was closed.'));
    await Promise.allSettled([...this.runs.values(), this.sweep?.done]);
  }

  private async runProgram(language: string, program: Program, signal: AbortSignal) {
    try {
      const engine = await untilAborted(this.engineWith(program.image), signal);
      if (this.queue.waiting >= RUN_LIMITS.waitingRuns) {
        throw new Unavailable(
          `${RUN_LIMITS.waitingRuns} runs are waiting already. Try again later.`,
        );
      }
      const execution = await this.queue.run(() => execute(engine.docker, program, signal), signal);
      signal.throwIfAborted();
      const result = runResult(language, program, execution);
      result.warnings.push(...engine.warnings);
      return result;
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Unavailable) return notRun(language, 'unavailable', error.message);
      this.engine = undefined;
      const warning = `The Docker engine failed (${describeFault(error)}). Check it with: docker info`;
      return notRun(language, 'unavailable', warning);
    }
  }

  private async engineWith(image: string): Promise<Engine> {
    const wasKnown = this.engine !== undefined;
    try {
      const engine = await (this.engine ??= this.findEngine());
      this.sweepIfDue(engine);
      await requireImage(engine, image);
      return engine;
    } catch (error) {
      this.engine = undefined;
      // The engine that was known may have stopped, and another may have started.
      if (wasKnown && !(error instanceof Unavailable)) return this.engineWith(image);
      throw error;
    }
  }

  private async findEngine(): Promise<Engine> {
    const machine = thisMachine();
    const { environment } = machine;
    const dockerHost =
      (this.options.dockerHost || environment.DOCKER_HOST)?.trim() || namedContextHost(machine);
    const hosts = new Set([...currentContextHosts(machine), ...usualHosts(machine)]);
    return findEngine({ dockerHost, usualHosts: [...hosts], environment });
  }

  private sweepIfDue({ docker }: Engine): void {
    if (this.sweep && Date.now() - this.sweep.at < SWEEP_EVERY_MS) return;
    // What a failed sweep leaves, the next one takes.
    this.sweep = { at: Date.now(), done: sweepLeftovers(docker).catch(() => undefined) };
  }
}

function sizeFault(code: string, stdin: string): string | undefined {
  if (code.trim() === '') return 'code is empty.';
  const sizes = [
    ['code', Buffer.byteLength(code), LIMITS.codeBytes],
    ['stdin', Buffer.byteLength(stdin), RUN_LIMITS.stdinBytes],
  ] as const;
  const [field, bytes, limit] = sizes.find(([, size, most]) => size > most) ?? [];
  return field && `${field} has ${bytes} bytes, and the limit is ${limit}.`;
}
