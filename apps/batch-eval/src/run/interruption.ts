import { setMaxListeners } from 'node:events';
import { say } from './progress.js';

const GRACE_MS = 5000;
/** Under npm or npx, one Ctrl-C arrives twice: from the terminal, and passed on. */
const ECHO_MS = 200;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export interface Interruption {
  /** Start nothing more. */
  stopping: AbortSignal;
  /** Give up what is under way: the grace ran out, or the user asked again. */
  abandoning: AbortSignal;
  /** Stops watching, and abandons whatever a failure left under way. */
  release(): void;
}

/** Turns Ctrl-C into an orderly stop, which leaves time for replies that are already being paid for. */
export function watchInterruption(): Interruption {
  const stopping = new AbortController();
  const abandoning = new AbortController();
  // Every question under way listens to it.
  setMaxListeners(0, abandoning.signal);
  let stoppedAt = 0;
  function interrupt(): void {
    if (stopping.signal.aborted) {
      if (performance.now() - stoppedAt > ECHO_MS) abandoning.abort();
      return;
    }
    stoppedAt = performance.now();
    say(
      `Stopping: the questions under way have ${GRACE_MS / 1000} s to end. Press Ctrl-C again to stop now.`,
    );
    stopping.abort();
    setTimeout(() => abandoning.abort(), GRACE_MS).unref();
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);
  return {
    stopping: stopping.signal,
    abandoning: abandoning.signal,
    release() {
      for (const signal of SIGNALS) process.off(signal, interrupt);
      abandoning.abort();
    },
  };
}
