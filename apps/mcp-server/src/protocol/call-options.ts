import { setMaxListeners } from 'node:events';
import type { ServerContext } from '@modelcontextprotocol/server';
import type { CallOptions } from '@quaestio/contracts';
import { progressReporter } from './progress.js';

const MAX_TIMER_MS = 2 ** 31 - 1;

/** Runs a tool call with its host's cancellation, its progress, and a deadline for models. */
export async function withCallOptions<Result>(
  context: ServerContext,
  deadlineSeconds: number,
  run: (call: CallOptions) => Promise<Result>,
): Promise<Result> {
  const { onProgress, stop } = progressReporter(context);
  // Each question of a batch listens for the cancellation.
  setMaxListeners(0, context.mcpReq.signal);
  const deadline = new AbortController();
  const reason = `the call reached its deadline of ${deadlineSeconds} s (QUAESTIO_TOOL_DEADLINE_SECONDS)`;
  const expire = () => deadline.abort(new Error(reason));
  const waitMs = Math.min(deadlineSeconds * 1000, MAX_TIMER_MS);
  const timer = waitMs > 0 ? setTimeout(expire, waitMs) : undefined;
  try {
    return await run({ signal: context.mcpReq.signal, deadline: deadline.signal, onProgress });
  } finally {
    clearTimeout(timer);
    stop();
  }
}
