import { setImmediate as nextTurn } from 'node:timers/promises';

/** How long proofs may hold the event loop before a Ctrl-C gets its turn. */
const SLICE_MS = 20;

/** Works through items, several at once, and starts no more after `stopping` or a failure. */
export async function runTasks<Item>(
  items: readonly Item[],
  concurrency: number,
  stopping: AbortSignal,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const waiting = items.values();
  let hasFailed = false;

  async function lane(): Promise<void> {
    let sliceEnd = performance.now() + SLICE_MS;
    for (const item of waiting) {
      if (stopping.aborted || hasFailed) return;
      await work(item);
      if (performance.now() < sliceEnd) continue;
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }

  try {
    await Promise.all(Array.from({ length: Math.min(concurrency, items.length) }, lane));
  } catch (error) {
    hasFailed = true;
    throw error;
  }
}
