import type { ServerContext } from '@modelcontextprotocol/server';
import type { CallOptions, Progress } from '@quaestio/contracts';

const QUIET_MS = 100;
const LONGEST_SILENCE_MS = 5000;

interface Reporter {
  onProgress?: CallOptions['onProgress'];
  stop(): void;
}

/**
 * Passes progress on to a host that asked for it: only ever rising, not in a flood, and with no
 * long silence.
 */
export function progressReporter({ mcpReq }: ServerContext): Reporter {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return { stop: () => undefined };

  const startedAt = performance.now();
  let step: Partial<Progress> = {};
  let last = { progress: -Infinity, at: -Infinity };
  let beats = 0;
  const timer = setInterval(beat, LONGEST_SILENCE_MS);

  function notify(progress: number, message: string | undefined): void {
    if (progress <= last.progress || mcpReq.signal.aborted) return;
    last = { progress, at: performance.now() };
    timer.refresh();
    const params = { progressToken, progress, total: step.total, message };
    // A host that has gone away cancels the call; lost progress needs no handling of its own.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  }

  /** Progress must rise, so each beat comes nearer to the next step without reaching it. */
  function beat(): void {
    const done = Math.floor(Math.max(step.done ?? 0, last.progress));
    // A later stage may count again from 0, towards a total that is already passed.
    if (done >= (step.total ?? Infinity)) step = { message: step.message };
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    beats += 1;
    notify(done + beats / (beats + 1), `${step.message ?? 'Working'} (${seconds} s)`);
  }

  return {
    onProgress(progress) {
      step = progress;
      const isTooSoon = progress.done < progress.total && performance.now() - last.at < QUIET_MS;
      if (!isTooSoon) notify(progress.done, progress.message);
    },
    stop: () => clearInterval(timer),
  };
}
