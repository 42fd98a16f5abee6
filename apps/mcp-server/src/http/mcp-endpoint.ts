import {
  createMcpHandler,
  isLegacyRequest,
  type McpHttpHandler,
} from '@modelcontextprotocol/server';
import type { Quaestio } from '@quaestio/runtime';
import { serverFactory } from '../protocol/server.js';
import type { PageStore } from '../results/page-store.js';
import type { Exchange } from './exchange.js';
import type { Caller } from './admission.js';
import { LegacyEra } from './legacy-era.js';
import { requestIdOf } from './messages.js';
import { readJson } from './read-json.js';

/** All that the SDK reads of a request's headers. The key is not among them. */
const PROTOCOL_HEADERS = ['content-type', 'mcp-protocol-version', 'mcp-method', 'mcp-name'];

/** One user's tools, in both protocol eras. No request depends on an earlier one. */
export class McpEndpoint {
  private readonly modern: McpHttpHandler;
  private readonly legacy: LegacyEra;

  constructor(
    private readonly quaestio: Quaestio,
    pages: PageStore,
  ) {
    const createServer = serverFactory(quaestio, { pages, isRemote: true });
    this.modern = createMcpHandler(createServer, { legacy: 'reject' });
    this.legacy = new LegacyEra(createServer);
  }

  async serve(exchange: Exchange, { allowance, confirm }: Caller): Promise<void> {
    const { socket } = exchange.request;
    const bytesBeforeKeyCheck = socket.bytesRead;
    const body = await readJson(exchange, allowance, this.quaestio.settings.http.maxBodyBytes);
    exchange.requestId = requestIdOf(body) ?? null;
    // The key was good when the headers came, and a body may take minutes.
    if (socket.bytesRead > bytesBeforeKeyCheck) confirm();
    if (Array.isArray(body) && body.length > 1) allowance.spend(body.length - 1);
    if (exchange.isOver) return;

    const request = webRequest(exchange);
    if (await isLegacyRequest(request, body)) await this.legacy.serve(exchange, request, body);
    else await exchange.relay(await this.modern.fetch(request, { parsedBody: body }));
  }
}

/** With no body, since the SDK is handed that already parsed. */
function webRequest(exchange: Exchange): Request {
  // The SDK would refuse a client that accepts JSON alone, which is all that most calls need.
  const headers: Record<string, string> = { accept: 'application/json, text/event-stream' };
  for (const name of PROTOCOL_HEADERS) {
    const value = exchange.request.headers[name];
    if (typeof value === 'string') headers[name] = value;
  }
  const ended = new AbortController();
  // Aborting builds an error with its stack, which a call that was answered can do without.
  exchange.onEnd(() => exchange.isRelayed || ended.abort());
  const request = new Request('http://localhost/mcp', { method: 'POST', headers });
  // Given as an option, the signal is tracked by weak references, at a tenth of a call's time.
  return Object.defineProperty(request, 'signal', { value: ended.signal });
}
