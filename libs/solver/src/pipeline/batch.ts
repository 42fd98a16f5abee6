import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CallOptions } from '@quaestio/contracts';
import pMap from 'p-map';

/** How long a batch may hold the event loop before other calls get a turn. */
const SLICE_MS = 5;

/** Maps items in order, a bounded number at a time, with progress and cancellation. */
export function mapBatch<Item, Result>(
  items: readonly Item[],
  concurrency: number,
  work: (item: Item) => Promise<Result>,
  { signal, onProgress }: CallOptions,
): Promise<Result[]> {
  let sliceEnd = performance.now() + SLICE_MS;
  let done = 0;
  // p-map draws its items one at a time, so a pause here holds back every lane.
  async function* inSlices() {
    for (const item of items) {
      if (performance.now() > sliceEnd) {
        await nextTurn();
        sliceEnd = performance.now() + SLICE_MS;
      }
      yield { item };
    }
  }
  const solve = async ({ item }: { item: Item }) => {
    const result = await work(item);
    onProgress?.({ done: ++done, total: items.length });
    return result;
  };
  return pMap(inSlices(), solve, { concurrency, signal });
}
