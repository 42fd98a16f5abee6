import { inSlices } from '@quaestio/contracts/internal';
import pMap from 'p-map';

/** How long proofs may hold the event loop before a Ctrl-C gets its turn. */
const SLICE_MS = 20;

interface Pace {
  concurrency: number;
  groupSize: number;
  stopping: AbortSignal;
}

/** Works through items in groups, several at once, and starts no more after `stopping` or a failure. */
export async function runTasks<Item>(
  items: readonly Item[],
  { concurrency, groupSize, stopping }: Pace,
  work: (group: Item[]) => Promise<void>,
): Promise<void> {
  function* groups() {
    for (let start = 0; start < items.length; start += groupSize)
      yield items.slice(start, start + groupSize);
  }
  await pMap(
    inSlices(groups(), SLICE_MS),
    (group) => (stopping.aborted ? undefined : work(group)),
    {
      concurrency,
    },
  );
}
