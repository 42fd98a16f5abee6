import PQueue from 'p-queue';

export interface EndpointLimits {
  concurrency: number;
  requestsPerMinute?: number | undefined;
}

/** The limits that every role on one base URL shares. */
export class Endpoint {
  private readonly slots: PQueue;
  private readonly pace: PQueue | undefined;

  constructor({ concurrency, requestsPerMinute }: EndpointLimits) {
    this.slots = new PQueue({ concurrency });
    // Even spacing satisfies a provider whether it counts by window or by bucket.
    this.pace = requestsPerMinute
      ? new PQueue({ intervalCap: 1, interval: 60_000 / requestsPerMinute, strict: true })
      : undefined;
  }

  /** Runs a call once a slot is free. It keeps the slot between retries, easing a busy provider. */
  occupy<Result>(call: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
    return this.slots.add(call, { signal });
  }

  /** Waits until one more request may start. A retry goes first: its deadline is running. */
  async awaitTurn(retries: number, signal: AbortSignal): Promise<void> {
    await this.pace?.add(() => undefined, { priority: retries, signal });
  }
}

/** A base URL ending in one slash. It keeps a query such as Azure's, and drops a route pasted in. */
export function apiRoot(baseUrl: string): string {
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/(\/chat\/completions|\/embeddings)?\/*$/, '')}/`;
  return url.href;
}
