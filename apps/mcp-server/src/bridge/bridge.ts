import { setTimeout as sleep } from 'node:timers/promises';
import type { JSONRPCMessage, RequestId, Transport } from '@modelcontextprotocol/client';
import * as v from 'valibot';
import { type Answer, attempt, type Outcome, type Remote } from './attempt.js';
import type { Failure } from './failure.js';

/** How long a server may be away before a call fails. Hosts give up on a call after a minute. */
const PATIENCE_MS = 30_000;
const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 2000;

const NOT_REPEATED =
  'The call may or may not have taken effect, so it was not sent again: check before you repeat it.';

const Handshake = v.object({ protocolVersion: v.string() });
const ToolList = v.object({
  tools: v.array(
    v.object({
      name: v.string(),
      annotations: v.optional(v.object({ readOnlyHint: v.optional(v.boolean()) })),
    }),
  ),
});

/**
 * Carries a host's messages to a remote server, and the answers back. A message is sent again only
 * when it certainly did not run, or when it changes nothing.
 */
export class Bridge {
  private readonly underWay = new Map<RequestId | symbol, AbortController>();
  /** As the server last listed them. A tool that is not known to be one counts as a write. */
  private readonly readOnlyTools = new Set<unknown>();

  constructor(
    private readonly host: Transport,
    private remote: Remote,
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  start(): Promise<void> {
    this.host.onmessage = (message) => void this.forward(message);
    this.host.onclose = () => this.underWay.forEach((call) => call.abort());
    return this.host.start();
  }

  private async forward(message: JSONRPCMessage): Promise<void> {
    if ('method' in message && message.method === 'notifications/cancelled') {
      // Dropping its connection cancels a call in either era, and ends its retries too.
      return this.underWay.get(message.params?.requestId as RequestId)?.abort();
    }
    const request = 'method' in message && 'id' in message ? message : undefined;
    const name = request?.id ?? Symbol();
    const call = new AbortController();
    this.underWay.set(name, call);
    const outcome = await this.deliver(message, call.signal);
    this.underWay.delete(name);
    if (call.signal.aborted) return;

    if ('failure' in outcome) {
      const error = this.errorFor(message, outcome.failure);
      console.error(error.message);
      if (request) await this.host.send({ jsonrpc: '2.0', id: request.id, error });
    } else if (request && outcome.answer) {
      this.learn(request.method, outcome.answer, outcome.sessionId);
      await this.host.send(outcome.answer);
    }
  }

  private async deliver(message: JSONRPCMessage, signal: AbortSignal): Promise<Outcome> {
    const onInterim = (interim: JSONRPCMessage) => void this.host.send(interim);
    let deadline: number | undefined;
    for (let backOffMs = FIRST_WAIT_MS; ; backOffMs = Math.min(2 * backOffMs, LONGEST_WAIT_MS)) {
      const outcome = await attempt(message, this.remote, { signal, onInterim });
      if (!('failure' in outcome)) return outcome;
      const { failure } = outcome;
      if (!failure.isPassing || this.isInDoubt(message, failure)) return outcome;

      deadline ??= performance.now() + this.patienceMs;
      const waitMs = Math.max(backOffMs, failure.waitMs ?? 0);
      if (performance.now() + waitMs > deadline) return outcome;
      await sleep(waitMs, undefined, { signal }).catch(() => undefined);
      if (signal.aborted) return outcome;
    }
  }

  /** Whether this is a write that may have been made. */
  private isInDoubt(message: JSONRPCMessage, { mayHaveRun }: Failure): boolean {
    const isCall = 'method' in message && message.method === 'tools/call';
    return mayHaveRun && isCall && !this.readOnlyTools.has(message.params?.name);
  }

  private errorFor(message: JSONRPCMessage, failure: Failure): Failure['error'] {
    const { error } = failure;
    if (!this.isInDoubt(message, failure)) return error;
    return { ...error, message: `${error.message} ${NOT_REPEATED}` };
  }

  private learn(method: string, answer: Answer, sessionId: string | undefined): void {
    const result = 'result' in answer ? answer.result : undefined;
    if (method === 'initialize' && v.is(Handshake, result)) {
      this.remote = { ...this.remote, protocolVersion: result.protocolVersion, sessionId };
    }
    if (method !== 'tools/list' || !v.is(ToolList, result)) return;
    for (const { name, annotations } of result.tools) {
      if (annotations?.readOnlyHint) this.readOnlyTools.add(name);
      else this.readOnlyTools.delete(name);
    }
  }
}
