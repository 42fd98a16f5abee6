import { setTimeout as sleep } from 'node:timers/promises';
import type { ProviderRole, ProviderSettings } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import type { Endpoint } from './endpoint.js';
import { ProviderFault } from './provider-fault.js';
import { redactMessage } from './redact.js';
import { type Body, ParameterRefused, type Route, Transport } from './transport.js';

const MAX_RETRIES = 3;
const FIRST_BACKOFF_MS = 500;
const MAX_TIMER_MS = 2 ** 31 - 1;
const QUOTED_CHARS = 300;

export type CallResult<Value> = { ok: true; value: Value } | { ok: false; warning: string };
type Attempt = (signal: AbortSignal) => Promise<unknown>;

/** One role's way to its provider: limits, deadline, retries, and failures as warnings. */
export class Connection {
  private readonly transport: Transport;

  constructor(
    readonly role: ProviderRole,
    readonly provider: ProviderSettings,
    private readonly endpoint: Endpoint,
    send: typeof fetch,
  ) {
    this.transport = new Transport(provider, send);
  }

  /** Runs the SDK's side of a call. It rejects only when it is cancelled. */
  async call<Value>(
    work: () => Promise<Value>,
    cancellation?: AbortSignal,
  ): Promise<CallResult<Value>> {
    try {
      return { ok: true, value: await work() };
    } catch (error) {
      cancellation?.throwIfAborted();
      return { ok: false, warning: `${this.title} failed: ${this.describe(error)}` };
    }
  }

  /**
   * The SDK's `fetch` for one route, which adds `extra` to the body that the SDK wrote. The limits
   * sit here, so that the SDK's own work never keeps a slot from the next request.
   */
  fetchFor(route: Route, extra: Body, cancellation?: AbortSignal): typeof fetch {
    return async (_url, init) => {
      const body = { ...(JSON.parse(String(init?.body)) as Body), ...extra };
      const attempt = (signal: AbortSignal) => this.transport.exchange(route, body, signal);
      return Response.json(await this.withinLimits(attempt, cancellation));
    };
  }

  get title(): string {
    return `The ${this.role} model (${this.provider.model})`;
  }

  /** The deadline starts once the limits let the request go. */
  private async withinLimits(attempt: Attempt, cancellation?: AbortSignal): Promise<unknown> {
    const deadline = new AbortController();
    const signal = cancellation
      ? AbortSignal.any([deadline.signal, cancellation])
      : deadline.signal;
    const timeoutMs = Math.min(this.provider.timeoutSeconds * 1000, MAX_TIMER_MS);
    let timer: NodeJS.Timeout | undefined;
    try {
      return await this.endpoint.occupy(async () => {
        await this.endpoint.awaitTurn(0, signal);
        timer = setTimeout(() => deadline.abort(new Error(this.describeTimeout())), timeoutMs);
        return this.persist(attempt, signal, performance.now() + timeoutMs);
      }, signal);
    } finally {
      clearTimeout(timer);
    }
  }

  private async persist(attempt: Attempt, signal: AbortSignal, end: number) {
    for (let retries = 0; ;) {
      try {
        return await attempt(signal);
      } catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof ParameterRefused)) {
          const wait = waitBeforeRetry(error, retries++);
          if (wait === undefined || performance.now() + wait >= end) throw error;
          await sleep(wait, undefined, { signal });
        }
        await this.endpoint.awaitTurn(retries + 1, signal);
      }
    }
  }

  private describeTimeout(): string {
    const setting = `QUAESTIO_${this.role}_TIMEOUT_SECONDS`;
    return `it timed out after ${this.provider.timeoutSeconds} s. Raise ${setting} if it needs longer.`;
  }

  private describe(error: unknown): string {
    // Cut only after redacting, or the cut could leave half a key.
    const said = redactMessage(errorMessage(error), this.provider.apiKey);
    const quoted = said.replace(/\s+/g, ' ').slice(0, QUOTED_CHARS).replace(/[. ]$/, '');
    return `${quoted}.${error instanceof ProviderFault ? this.remedy(error) : ''}`;
  }

  private remedy({ details: { status, retryAfterMs } }: ProviderFault): string {
    const prefix = `QUAESTIO_${this.role}`;
    if (status === undefined) return ` Check ${prefix}_BASE_URL and that the server is up.`;
    if (status === 401 || status === 403) return ` Check ${prefix}_API_KEY.`;
    if (status === 404) return ` Check ${prefix}_BASE_URL and ${prefix}_MODEL.`;
    const wait = retryAfterMs ? ` It asks for a wait of ${Math.ceil(retryAfterMs / 1000)} s.` : '';
    return status === 429 ? `${wait} QUAESTIO_LLM_REQUESTS_PER_MINUTE slows requests down.` : wait;
  }
}

function waitBeforeRetry(error: unknown, retries: number): number | undefined {
  const isTransient = error instanceof ProviderFault && error.details.isTransient;
  if (!isTransient || retries >= MAX_RETRIES) return undefined;
  // Jitter keeps a batch's calls from all coming back at once.
  return error.details.retryAfterMs ?? FIRST_BACKOFF_MS * 2 ** retries * (1 - Math.random() / 2);
}
