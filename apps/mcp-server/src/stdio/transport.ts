import type { Readable, Writable } from 'node:stream';
import {
  INTERNAL_ERROR,
  type JSONRPCMessage,
  type RequestId,
  type Transport,
} from '@modelcontextprotocol/server';
import { LIMITS } from '@quaestio/contracts';
import { Batches } from './batches.js';
import { type Line, LineSplitter } from './line-splitter.js';
import { type Reading, readMessage, type Refusal } from './read-message.js';

/** How long calls may go on once the input has ended: the host may be gone for good. */
const GRACE_MS = 5000;

/**
 * JSON-RPC, one message a line. Unlike the SDK's stdio transport it answers a malformed or
 * oversized line and carries on, and it answers the requests in flight when its input ends.
 */
export class LineTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onerror?: Transport['onerror'];
  onclose?: Transport['onclose'];

  private readonly lines = new LineSplitter(LIMITS.messageBytes);
  private readonly unanswered = new Set<RequestId>();
  private readonly batches = new Batches((replies) => this.write(replies));
  private graceTimer: NodeJS.Timeout | undefined;
  private isClosed = false;
  private announceClosed = () => {};
  /** Resolves once the transport has closed and all that it sent is written. */
  readonly closed = new Promise<void>((resolve) => (this.announceClosed = resolve));

  constructor(
    private readonly input: Readable,
    private readonly output: Pick<Writable, 'write' | 'on'>,
    private readonly graceMs = GRACE_MS,
  ) {}

  async start(): Promise<void> {
    this.input.on('data', (chunk: Buffer) => {
      for (const line of this.lines.push(chunk)) this.receive(line);
    });
    this.input.on('end', () => this.finish());
    this.input.on('error', () => this.finish());
    this.output.on('error', () => void this.close());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    const written = 'method' in message ? this.write(message) : this.reply(message.id, message);
    if (!('method' in message)) this.settle(message.id);
    await written;
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.graceTimer);
    this.input.destroy();
    this.onclose?.();
    this.output.write('', () => this.announceClosed());
  }

  private receive(line: Line): void {
    const { message, refusal, batch } = readMessage(line);
    if (refusal) void this.write(refusalMessage(refusal));
    if (message) this.deliver(message);
    if (batch) this.receiveBatch(batch);
  }

  private receiveBatch(batch: readonly Reading[]): void {
    const messages = batch.flatMap(({ message }) => message ?? []);
    this.batches.open(
      messages.flatMap((message) => awaitedId(message) ?? []),
      batch.flatMap(({ refusal }) => (refusal ? refusalMessage(refusal) : [])),
    );
    for (const message of messages) this.deliver(message);
  }

  private deliver(message: JSONRPCMessage): void {
    const id = awaitedId(message);
    if (id !== undefined) this.unanswered.add(id);
    if ('method' in message && message.method === 'notifications/cancelled') {
      const cancelled = message.params?.requestId as RequestId;
      void this.batches.settle(cancelled);
      this.settle(cancelled);
    }
    this.onmessage?.(message);
  }

  private finish(): void {
    if (this.isClosed || this.graceTimer) return;
    this.receive(this.lines.take());
    this.graceTimer = setTimeout(() => this.giveUp(), this.graceMs);
    this.closeWhenDone();
  }

  private giveUp(): void {
    const message =
      'Cancelled: stdin ended while the call was running. Keep it open until the reply.';
    for (const id of this.unanswered)
      void this.reply(id, refusalMessage({ id, error: { code: INTERNAL_ERROR, message } }));
    void this.close();
  }

  private settle(id: RequestId | undefined): void {
    if (id !== undefined) this.unanswered.delete(id);
    this.closeWhenDone();
  }

  private closeWhenDone(): void {
    if (this.graceTimer && this.unanswered.size === 0) void this.close();
  }

  private reply(id: RequestId | undefined, message: object): Promise<void> {
    return this.batches.settle(id, message) ?? this.write(message);
  }

  /** A failed write closes the transport through the stream's error event. */
  private write(message: object): Promise<void> {
    if (this.isClosed) return Promise.resolve();
    const line = `${JSON.stringify(message)}\n`;
    return new Promise((resolve) => this.output.write(line, () => resolve()));
  }
}

const refusalMessage = (refusal: Refusal) => ({ jsonrpc: '2.0', ...refusal });

/** The id of a request that gets a reply. A subscription stays open for as long as the connection does. */
function awaitedId(message: JSONRPCMessage): RequestId | undefined {
  const isAwaited =
    'method' in message && 'id' in message && message.method !== 'subscriptions/listen';
  return isAwaited ? message.id : undefined;
}
