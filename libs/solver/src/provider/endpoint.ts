import PQueue from 'p-queue';

export interface EndpointLimits {
  concurrency: number;
  requestsPerMinute?: number | undefined;
}

/** A request that the server has, and may be keeping in a queue of its own. */
export interface Sent {
  at: number;
  timeoutMs: number;
  /** The server answered a request that was ahead, so this one's work may only now begin. */
  onAdvance(): void;
}

/** Requests that leave this close together may arrive in any order. */
const OVERTAKING_MS = 1000;

/** The limits that every role on one base URL shares. */
export class Endpoint {
  readonly underWay = new Set<Sent>();
  private readonly slots: PQueue;
  private readonly pace: PQueue | undefined;
  private readonly mostSlots: number;
  private narrowedAt = -Infinity;

  constructor({ concurrency, requestsPerMinute }: EndpointLimits) {
    this.mostSlots = concurrency;
    this.slots = new PQueue({ concurrency });
    // Even spacing satisfies a provider whether it counts by window or by bucket.
    this.pace = requestsPerMinute
      ? new PQueue({ intervalCap: 1, interval: 60_000 / requestsPerMinute, strict: true })
      : undefined;
  }

  /** Waits for a free slot, and gives the function that frees it again. */
  occupy(signal: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      this.slots.add(() => new Promise<void>((free) => resolve(free)), { signal }).catch(reject);
    });
  }

  /** Waits until one more request may start. A retry goes first: its time is running. */
  async awaitTurn(retries: number, signal: AbortSignal): Promise<void> {
    await this.pace?.add(() => undefined, { priority: retries, signal });
  }

  /** Ollama and its kin take every request, but work on one at a time. */
  answered(request: Sent): void {
    this.underWay.delete(request);
    for (const other of this.underWay) if (request.at < other.at + OVERTAKING_MS) other.onAdvance();
    this.adapt(request);
  }

  /** Keeps the server's queue short enough to pass within one timeout. */
  private adapt({ at, timeoutMs }: Sent): void {
    // An earlier request tells nothing of the present number of slots.
    if (at < this.narrowedAt) return;
    const slots = this.slots.concurrency;
    const now = performance.now();
    if (now - at > timeoutMs) {
      this.slots.concurrency = Math.ceil(slots / 2);
      this.narrowedAt = now;
    } else if (slots < this.mostSlots && now - at < timeoutMs / 2) {
      this.slots.concurrency = slots + 1;
    } else if (this.slots.size === 0 && this.underWay.size === 0) {
      this.slots.concurrency = this.mostSlots;
    }
  }
}

/** A base URL ending in one slash. It keeps a query such as Azure's, and drops a route pasted in. */
export function apiRoot(baseUrl: string): string {
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/(\/chat\/completions|\/embeddings)?\/*$/, '')}/`;
  return url.href;
}
