import {
  type RequestId,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { Exchange } from './exchange.js';
import { asksForProgress, cancelledIdOf, isHandshake } from './messages.js';

const SESSION_HEADER = 'mcp-session-id';

/**
 * Serves one user's clients that open with `initialize`. The SDK's own fallback would stream every
 * answer and ignore cancellation.
 *
 * A session id here only tells one client's request ids from another's. Nothing is kept under it,
 * so it never expires, and it outlives a restart.
 */
export class LegacyEra {
  private readonly cancellable = new Map<string, Exchange>();

  constructor(private readonly createServer: () => Server) {}

  async serve(exchange: Exchange, request: Request, body: unknown): Promise<void> {
    if (isHandshake(body)) exchange.response.setHeader(SESSION_HEADER, crypto.randomUUID());
    this.allowCancelling(exchange);
    const cancelled = callName(exchange, cancelledIdOf(body));
    if (cancelled) this.cancellable.get(cancelled)?.abandon();

    const server = this.createServer();
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: undefined,
      enableJsonResponse: !asksForProgress(body),
    });
    // Closing the server aborts its call, whose answer could no longer be delivered.
    exchange.onEnd(() => exchange.isRelayed || void server.close());
    await server.connect(transport);
    await exchange.relay(await transport.handleRequest(request, { parsedBody: body }));
  }

  private allowCancelling(exchange: Exchange): void {
    const name = callName(exchange, exchange.requestId);
    if (!name) return;
    this.cancellable.set(name, exchange);
    exchange.onEnd(() => this.cancellable.delete(name));
  }
}

function callName({ request }: Exchange, id: RequestId | null | undefined): string | undefined {
  const session = request.headers[SESSION_HEADER];
  return session === undefined || id == null ? undefined : JSON.stringify([session, id]);
}
