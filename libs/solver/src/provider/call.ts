import { setTimeout as sleep } from 'node:timers/promises';
import type { CallOptions } from '@quaestio/contracts';
import type { Endpoint, Sent } from './endpoint.js';
import { PartRefused, ProviderFault, TryAgain } from './provider-fault.js';

const MAX_RETRIES = 3;
const FIRST_BACKOFF_MS = 500;
/** The SDK ignores a wait of a minute or more. */
const LONGEST_SDK_WAIT_MS = 59_000;
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface Timeout {
  seconds: number;
  message: string;
}

/**
 * One call's slot and clock, over all its attempts. The slot is kept between them, which eases a
 * busy provider, and is freed before the SDK reads the answer.
 */
export class Call {
  readonly signal: AbortSignal;
  private readonly timedOut = new AbortController();
  private readonly sent: Sent;
  private freeSlot: (() => void) | undefined;
  private timer: NodeJS.Timeout | undefined;
  private endsAt = Infinity;
  private attempts = 0;
  private retries = 0;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly timeout: Timeout,
    { signal, deadline }: CallOptions,
  ) {
    const signals = [signal, deadline, this.timedOut.signal];
    this.signal = AbortSignal.any(signals.filter((each) => each !== undefined));
    const timeoutMs = Math.min(timeout.seconds * 1000, MAX_TIMER_MS);
    this.sent = { at: 0, timeoutMs, onAdvance: () => this.startClock() };
  }

  /** Sends a request once the limits let it go. It throws a `TryAgain` if another should follow. */
  async attempt(send: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> {
    const { endpoint, signal, sent } = this;
    this.freeSlot ??= await endpoint.occupy(signal);
    await endpoint.awaitTurn(this.attempts++, signal);
    if (this.timer === undefined) this.startClock();
    sent.at = performance.now();
    endpoint.underWay.add(sent);
    try {
      const answer = await send(signal);
      endpoint.answered(sent);
      this.end();
      return answer;
    } catch (error) {
      endpoint.underWay.delete(sent);
      signal.throwIfAborted();
      const waitMs = this.waitAfter(error);
      if (performance.now() + waitMs >= this.endsAt) throw error;
      await sleep(Math.max(0, waitMs - LONGEST_SDK_WAIT_MS), undefined, { signal });
      throw new TryAgain(Math.min(waitMs, LONGEST_SDK_WAIT_MS));
    }
  }

  end(): void {
    clearTimeout(this.timer);
    this.freeSlot?.();
  }

  private startClock(): void {
    clearTimeout(this.timer);
    const timeOut = () => this.timedOut.abort(new Error(this.timeout.message));
    this.timer = setTimeout(timeOut, this.sent.timeoutMs);
    this.endsAt = performance.now() + this.sent.timeoutMs;
  }

  private waitAfter(error: unknown): number {
    if (error instanceof PartRefused) return 0;
    const isTransient = error instanceof ProviderFault && error.details.isTransient;
    if (!isTransient || this.retries >= MAX_RETRIES) return Infinity;
    // Jitter keeps a batch's calls from all coming back at once.
    const backOffMs = FIRST_BACKOFF_MS * 2 ** this.retries++ * (1 - Math.random() / 2);
    return error.details.retryAfterMs ?? backOffMs;
  }
}
