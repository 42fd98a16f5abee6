import { randomUUID } from 'node:crypto';
import type { Duplex, Readable } from 'node:stream';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import type Docker from 'dockerode';
import * as v from 'valibot';
import { statusCodeOf } from './unavailable.js';

const REQUEST_MS = 20_000;

const ExitSchema = v.object({ StatusCode: v.number() });
const EventSchema = v.pipe(v.string(), v.parseJson(), v.object({ Action: v.optional(v.string()) }));

type DialOptions = Parameters<Docker['modem']['dial']>[0];

/** One container. It is named before it exists, so it can be removed whatever became of a request. */
export class Container {
  private readonly name = `quaestio-${randomUUID()}`;

  /** Aborting `signal` closes the streams that were opened to it. */
  constructor(
    private readonly docker: Docker,
    private readonly signal: AbortSignal,
  ) {}

  /** It cannot be cancelled, for the engine would finish creating it after its removal. */
  async create(options: Docker.ContainerCreateOptions): Promise<void> {
    const abortSignal = AbortSignal.timeout(REQUEST_MS);
    await this.docker.createContainer({ ...options, name: this.name, abortSignal });
  }

  /** dockerode's own `attach` sends its options as a body, which can end up in the program's stdin. */
  async attach(): Promise<Duplex> {
    const options = { stream: true, stdin: true, stdout: true, stderr: true };
    return this.open<Duplex>('attach', { options, hijack: true, file: Buffer.alloc(0) });
  }

  /** Resolves once the engine is watching. Any later, a quick program could be gone already. */
  async watchExit(): Promise<{ exitCode: Promise<number> }> {
    const reply = await this.open<Readable>('wait', { options: { condition: 'next-exit' } });
    const exitCode = json(reply).then((exit) => v.parse(ExitSchema, exit).StatusCode);
    // A run that fails before its end never asks for the code.
    exitCode.catch(() => undefined);
    return { exitCode };
  }

  async start(): Promise<void> {
    await this.handle().start({ abortSignal: AbortSignal.timeout(REQUEST_MS) });
  }

  async kill(): Promise<void> {
    await unlessGone(this.handle().kill({ abortSignal: this.signal }));
  }

  /** Exit code 137 alone does not tell. The container removes itself, so its events are asked. */
  async ranOutOfMemory(): Promise<boolean> {
    const abortSignal = AbortSignal.timeout(REQUEST_MS);
    const filters = { container: [this.name] };
    const events = (await this.docker.getEvents({ since: 1, filters, abortSignal })) as Readable;
    try {
      for await (const line of createInterface({ input: events })) {
        const { Action } = v.parse(EventSchema, line);
        if (Action === 'oom') return true;
        // Podman's word is `remove`.
        if (Action === 'destroy' || Action === 'remove') break;
      }
      return false;
    } finally {
      events.destroy();
    }
  }

  /** Resolves when it is gone. */
  async remove(): Promise<void> {
    await removeContainer(this.handle());
  }

  private handle(): Docker.Container {
    return this.docker.getContainer(this.name);
  }

  private open<Stream extends Readable>(action: string, request: Partial<DialOptions>) {
    const { signal } = this;
    const path = `/containers/${this.name}/${action}?`;
    const common = { path, method: 'POST', isStream: true, statusCodes: { 200: true } };
    return new Promise<Stream>((resolve, reject) => {
      this.docker.modem.dial({ ...common, ...request, abortSignal: signal }, (error, reply) => {
        if (error) return reject(error);
        const stream = reply as Stream;
        // Its reader learns of a fault by the stream's early end.
        stream.on('error', () => undefined);
        signal.addEventListener('abort', () => stream.destroy(), { once: true });
        resolve(stream);
      });
    });
  }
}

export async function removeContainer(container: Docker.Container): Promise<void> {
  const abortSignal = AbortSignal.timeout(REQUEST_MS);
  const options = { force: true, v: true, abortSignal };
  try {
    await container.remove(options);
  } catch (error) {
    if (statusCodeOf(error) === 404) return;
    if (statusCodeOf(error) !== 409) throw error;
    // The engine has begun to remove it.
    await unlessGone(container.wait({ condition: 'removed', abortSignal }));
  }
}

async function unlessGone(request: Promise<unknown>): Promise<void> {
  try {
    await request;
  } catch (error) {
    const status = statusCodeOf(error);
    if (status !== 404 && status !== 409) throw error;
  }
}
