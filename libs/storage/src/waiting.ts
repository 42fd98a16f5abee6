import { setTimeout as sleep } from 'node:timers/promises';
import { isStorageError } from '@quaestio/contracts';

export interface WaitOptions {
  /** Ends the wait for another process. Nothing is then changed. */
  signal?: AbortSignal | undefined;
  /** How long to wait for another process: 30 s, unless given. */
  patienceMs?: number | undefined;
}

export const PATIENCE_MS = 30_000;
export const RETRY_MS = 20;
/** A try may cost a connection, whose files libsql is slow to close, so tries thin out. */
const LONGEST_PAUSE_MS = 500;

export function isBusy(error: unknown): boolean {
  return isStorageError(error) && error.fault === 'busy';
}

/** Tries again for as long as another process holds the store, leaving the thread free meanwhile. */
export async function onceFree<Result>(
  attempt: () => Result | Promise<Result>,
  { signal, patienceMs = PATIENCE_MS }: WaitOptions,
): Promise<Result> {
  const deadline = performance.now() + patienceMs;
  for (let pause = RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error) || performance.now() > deadline) throw error;
    }
    await sleep(pause, undefined, { signal }).catch(() => signal?.throwIfAborted());
  }
}
