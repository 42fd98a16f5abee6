import type { CallOptions } from '@quaestio/contracts';
import { inSlices } from '@quaestio/contracts/internal';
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
  let done = 0;
  const solve = async ([, item]: [number, Item]) => {
    const result = await work(item);
    onProgress?.({ done: ++done, total: items.length });
    return result;
  };
  // p-map draws its items one at a time, so a pause between slices holds back every lane.
  return pMap(inSlices(items.entries(), SLICE_MS), solve, { concurrency, signal });
}
