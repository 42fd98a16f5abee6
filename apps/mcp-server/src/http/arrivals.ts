import type { Server } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';

/** However many connections keep coming, a request waits for no more than these. */
const MOST_AT_ONCE = 256;

/**
 * Node accepts one connection for each turn of its loop, so while turns are long a class that
 * connects at once would get in over many seconds. Requests wait for what this gives, which keeps
 * turns short until everybody is in.
 */
export function watchArrivals(server: Server): () => Promise<void> | undefined {
  let accepted = 0;
  let arriving: Promise<void> | undefined;

  async function untilNoneComes(): Promise<void> {
    const last = accepted + MOST_AT_ONCE;
    for (let seen = 0; seen !== accepted && accepted < last;) {
      seen = accepted;
      // The first ends this turn, and only the second follows a look for more connections.
      await nextTurn();
      await nextTurn();
    }
    arriving = undefined;
  }

  server.on('connection', () => {
    accepted += 1;
    arriving ??= untilNoneComes();
  });
  return () => arriving;
}
