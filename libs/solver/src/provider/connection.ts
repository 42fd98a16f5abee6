import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage, type ProviderRole, type ProviderSettings } from '@quaestio/contracts';
import type { Endpoint } from './endpoint.js';
import { ProviderFault } from './provider-fault.js';
import { redactMessage } from './redact.js';
import { ParameterRefused, Transport } from './transport.js';

const MAX_RETRIES = 3;
const FIRST_BACKOFF_MS = 500;
const MAX_TIMER_MS = 2 ** 31 - 1;
const QUOTED_CHARS = 300;

export type CallResult<Value> = { ok: true; value: Value } | { ok: false; warning: string };
type Attempt<Value> = (signal: AbortSignal) => Promise<Value>;

/** One role's way to its provider: limits, deadline, retries, and failures as warnings. */
export class Connection {
  readonly transport: Transport;

  constructor(
    readonly role: ProviderRole,
    readonly provider: ProviderSettings,
    private readonly endpoint: Endpoint,
    send: typeof fetch,
  ) {
    this.transport = new Transport(provider, send);
  }

  /** Rejects only when `cancellation` aborts. The deadline starts once the limits let the call go. */
  async call<Value>(
    attempt: Attempt<Value>,
    cancellation?: AbortSignal,
  ): Promise<CallResult<Value>> {
    const deadline = new AbortController();
    const signal = AbortSignal.any([deadline.signal, ...(cancellation ? [cancellation] : [])]);
    const timeoutMs = Math.min(this.provider.timeoutSeconds * 1000, MAX_TIMER_MS);
    let timer: NodeJS.Timeout | undefined;
    try {
      const value = await this.endpoint.occupy(async () => {
        await this.endpoint.awaitTurn(0, signal);
        timer = setTimeout(() => deadline.abort(), timeoutMs);
        return this.persist(attempt, signal, performance.now() + timeoutMs);
      }, signal);
      return { ok: true, value };
    } catch (error) {
      cancellation?.throwIfAborted();
      const cause = deadline.signal.aborted ? this.describeTimeout() : this.describe(error);
      return { ok: false, warning: `${this.title} failed: ${cause}` };
    } finally {
      clearTimeout(timer);
    }
  }

  get title(): string {
    return `The ${this.role} model (${this.provider.model})`;
  }

  private async persist<Value>(attempt: Attempt<Value>, signal: AbortSignal, end: number) {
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
