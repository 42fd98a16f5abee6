import type { ServerContext } from '@modelcontextprotocol/server';
import type { CallOptions } from '@quaestio/contracts';

const QUIET_MS = 100;

/** Passes progress on to a host that asked for it: only ever rising, and not in a flood. */
export function progressReporter({ mcpReq }: ServerContext): CallOptions['onProgress'] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;

  let last = { done: -Infinity, at: -Infinity };
  return ({ done, total, message }) => {
    const now = performance.now();
    const isTooSoon = done < total && now - last.at < QUIET_MS;
    if (done <= last.done || isTooSoon || mcpReq.signal.aborted) return;
    last = { done, at: now };
    const params = { progressToken, progress: done, total, message };
    // A host that has gone away cancels the call; lost progress needs no handling of its own.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  };
}
