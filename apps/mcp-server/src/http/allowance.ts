import type { Settings } from '@quaestio/contracts';
import { Refusal } from './refusal.js';

const MINUTE_MS = 60_000;
/** How many bodies of the largest size one key may have in memory. */
const BODIES_AT_ONCE = 4;

type Limits = Pick<Settings['http'], 'requestsPerMinute' | 'maxBodyBytes'>;

/** What one key may still ask of the server. A minute's requests may come in one burst. */
export class Allowance {
  private requests: number;
  private countedAt: number;
  private heldBytes = 0;

  constructor(
    private readonly limits: Limits,
    private readonly now = () => performance.now(),
  ) {
    this.requests = limits.requestsPerMinute;
    this.countedAt = now();
  }

  spend(requests: number): void {
    const { requestsPerMinute } = this.limits;
    if (requestsPerMinute === 0) return;
    const now = this.now();
    const earned = ((now - this.countedAt) * requestsPerMinute) / MINUTE_MS;
    this.requests = Math.min(requestsPerMinute, this.requests + earned);
    this.countedAt = now;
    if (this.requests < requests) {
      const waitMs = ((requests - this.requests) * MINUTE_MS) / requestsPerMinute;
      throw tooMany(`This key is over its limit of ${requestsPerMinute} requests a minute`, waitMs);
    }
    this.requests -= requests;
  }

  hold(bytes: number): void {
    if (this.heldBytes + bytes > BODIES_AT_ONCE * this.limits.maxBodyBytes) {
      throw tooMany('This key has too many large requests under way', 1000);
    }
    this.heldBytes += bytes;
  }

  release(bytes: number): void {
    this.heldBytes -= bytes;
  }
}

function tooMany(cause: string, waitMs: number): Refusal {
  const seconds = Math.ceil(waitMs / 1000);
  const headers = { 'Retry-After': seconds };
  return new Refusal(429, `${cause}. Nothing was run: try again in ${seconds} s.`, { headers });
}
