import type { IncomingMessage, ServerResponse } from 'node:http';
import type { RequestId } from '@modelcontextprotocol/server';
import { reportRemotely } from '../protocol/audience.js';
import { Refusal } from './refusal.js';

const EVENT_STREAM = 'text/event-stream';

/** One request and its response, which the server may end at any moment. */
export class Exchange {
  /** Of the JSON-RPC request, once its body has been read. */
  requestId: RequestId | null = null;
  /** Whether the SDK's answer has been passed on, to its end. */
  isRelayed = false;
  private isStreaming = false;

  constructor(
    readonly request: IncomingMessage,
    readonly response: ServerResponse,
  ) {
    response.setHeader('Cache-Control', 'no-store');
    response.setHeader('X-Content-Type-Options', 'nosniff');
  }

  /** Whether nothing more can be said: the answer is complete, or the client has gone. */
  get isOver(): boolean {
    return this.response.writableEnded || this.response.destroyed;
  }

  /** Calls `listener` once the answer has been written, or the client has gone. */
  onEnd(listener: () => void): void {
    this.response.once('close', listener);
  }

  closeConnectionAfter(): void {
    if (!this.response.headersSent) this.response.setHeader('Connection', 'close');
  }

  /** Passes on what the SDK answered: JSON whole, and events as they come. */
  async relay(answer: Response): Promise<void> {
    const { response } = this;
    const isStream = answer.headers.get('content-type') === EVENT_STREAM;
    const body = isStream ? undefined : Buffer.from(await answer.arrayBuffer());
    if (this.isOver) return;
    response.statusCode = answer.status;
    for (const [name, value] of answer.headers) response.setHeader(name, value);
    if (isStream) {
      this.isStreaming = true;
      response.flushHeaders();
      for await (const event of answer.body ?? []) {
        if (this.isOver) return;
        response.write(event);
      }
    }
    this.isRelayed = true;
    if (!this.isOver) response.end(body);
  }

  /** Ends with a JSON-RPC error, in the stream if one has begun. */
  refuse({ status, code, message, headers }: Refusal): void {
    if (this.isOver) return;
    const body = JSON.stringify({ jsonrpc: '2.0', id: this.requestId, error: { code, message } });
    if (this.isStreaming) this.response.end(`event: message\ndata: ${body}\n\n`);
    else
      this.response.writeHead(status, { ...headers, 'Content-Type': 'application/json' }).end(body);
  }

  fail(error: unknown): void {
    if (error instanceof Refusal) return this.refuse(error);
    this.refuse(new Refusal(500, reportRemotely('The request', error)));
  }

  /** A cancelled call gets no answer: a stream that ends empty. */
  abandon(): void {
    if (this.isOver) return;
    if (!this.isStreaming) this.response.writeHead(200, { 'Content-Type': EVENT_STREAM });
    this.response.end();
  }
}
