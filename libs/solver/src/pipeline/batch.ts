import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CallOptions } from '@quaestio/contracts';

/** How long a batch may hold the event loop before other calls get a turn. */
const SLICE_MS = 5;

/** Maps items in order, a bounded number at a time, with progress and cancellation. */
export async function mapBatch<Item, Result>(
  items: readonly Item[],
  concurrency: number,
  work: (item: Item) => Promise<Result>,
  { signal, onProgress }: CallOptions,
): Promise<Result[]> {
  const results = new Array<Result>(items.length);
  const waiting = items.entries();
  const slice = new TimeSlice();
  let done = 0;

  async function drain(): Promise<void> {
    for (const [index, item] of waiting) {
      while (slice.isSpent()) await slice.renew();
      signal?.throwIfAborted();
      results[index] = await work(item);
      done += 1;
      onProgress?.({ done, total: items.length });
    }
  }

  signal?.throwIfAborted();
  await Promise.all(Array.from({ length: Math.min(concurrency, items.length) }, drain));
  return results;
}

/** Shared by a batch's workers, so that together they hold the loop for one slice only. */
class TimeSlice {
  private end = performance.now() + SLICE_MS;
  private renewal: Promise<void> | undefined;

  isSpent(): boolean {
    return performance.now() > this.end;
  }

  renew(): Promise<void> {
    this.renewal ??= nextTurn().then(() => {
      this.end = performance.now() + SLICE_MS;
      this.renewal = undefined;
    });
    return this.renewal;
  }
}
