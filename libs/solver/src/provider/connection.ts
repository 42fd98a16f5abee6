import type { CallOptions, ProviderRole, ProviderSettings } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { Call } from './call.js';
import type { Endpoint } from './endpoint.js';
import { ProviderFault } from './provider-fault.js';
import { redactMessage } from './redact.js';
import type { Transport } from './transport.js';

const QUOTED_CHARS = 300;

export interface Failed {
  ok: false;
  warning: string;
  refusedImages?: boolean;
}
export type CallResult<Value> = { ok: true; value: Value } | Failed;

/** One role's way to its provider, with its failures as warnings. */
export class Connection {
  constructor(
    readonly role: ProviderRole,
    readonly provider: ProviderSettings,
    readonly transport: Transport,
    private readonly endpoint: Endpoint,
  ) {}

  /** Runs the SDK's side of a call. It rejects only when it is cancelled. */
  async call<Value>(
    work: (call: Call) => Promise<Value>,
    options: CallOptions = {},
  ): Promise<CallResult<Value>> {
    const seconds = this.provider.timeoutSeconds;
    const message = `it timed out after ${seconds} s. Raise QUAESTIO_${this.role}_TIMEOUT_SECONDS if it needs longer.`;
    const call = new Call(this.endpoint, { seconds, message }, options);
    try {
      call.signal.throwIfAborted();
      return { ok: true, value: await work(call) };
    } catch (error) {
      options.signal?.throwIfAborted();
      return this.failure(call.signal.aborted ? call.signal.reason : error);
    } finally {
      call.end();
    }
  }

  get title(): string {
    return `The ${this.role} model (${this.provider.model})`;
  }

  failure(error: unknown): Failed {
    // Cut only after redacting, or the cut could leave half a key.
    const said = redactMessage(errorMessage(error), this.provider.apiKey);
    const quoted = said.replace(/\s+/g, ' ').slice(0, QUOTED_CHARS).replace(/[. ]$/, '');
    const warning = `${this.title} failed: ${quoted}.`;
    if (!(error instanceof ProviderFault)) return { ok: false, warning };
    if (error.details.kind === 'images') return { ok: false, warning, refusedImages: true };
    return { ok: false, warning: warning + this.remedy(error) };
  }

  private remedy({ details: { status, retryAfterMs, kind } }: ProviderFault): string {
    const prefix = `QUAESTIO_${this.role}`;
    if (kind === 'quota') return ' Its quota is spent (insufficient_quota): check the account.';
    if (kind === 'filter') return ' Its content filter stopped the request (content_filter).';
    if (kind === 'proxy') return ' Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.';
    if (status === undefined) return ` Check ${prefix}_BASE_URL and that the server is up.`;
    if (status === 401 || status === 403) return ` Check ${prefix}_API_KEY.`;
    if (status === 404) return ` Check ${prefix}_BASE_URL and ${prefix}_MODEL.`;
    const wait = retryAfterMs ? ` It asks for a wait of ${Math.ceil(retryAfterMs / 1000)} s.` : '';
    return status === 429 ? `${wait} QUAESTIO_LLM_REQUESTS_PER_MINUTE slows requests down.` : wait;
  }
}
