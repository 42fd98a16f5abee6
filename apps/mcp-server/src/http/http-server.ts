import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Quaestio } from '@quaestio/runtime';
import type { Web } from '@quaestio/web';
import type { KeyStore } from '../keys/key-store.js';
import { type Address, hostnameOf } from './address.js';
import { Exchange } from './exchange.js';
import { Admission } from './admission.js';
import { watchArrivals } from './arrivals.js';
import { Refusal } from './refusal.js';
import { createRouter, MCP_PATH } from './router.js';

export interface Served {
  quaestio: Quaestio;
  keys: KeyStore;
  web?: Web | undefined;
}

export interface HttpServer {
  /** Of the MCP endpoint. */
  url: string;
  port: number;
  /** Takes no more requests, and cuts off those that have not ended within `graceMs`. */
  close(graceMs: number): Promise<void>;
  /** Ends every request under way, with an error. */
  cutOff(): void;
}

const TIMEOUTS = {
  headersTimeout: 20_000,
  requestTimeout: 300_000,
  // Longer than a proxy keeps an idle connection, so that it never reuses one as it closes.
  keepAliveTimeout: 75_000,
};
/** Connections that may wait to be accepted. One more would be tried again a second later. */
const BACKLOG = 4096;
const REVOCATION_CHECK_MS = 250;
const SHUTDOWN_POLL_MS = 10;
/** For the errors that end cut-off calls to be written. */
const LAST_WORDS_MS = 500;

export async function startHttpServer(
  { quaestio, keys, web }: Served,
  { host, port }: Address,
): Promise<HttpServer> {
  const hostname = hostnameOf(host);
  const admission = new Admission(keys, quaestio.settings.http);
  const route = createRouter(quaestio, admission, hostname, web);
  const underWay = new Set<Exchange>();

  function receive(request: IncomingMessage, response: ServerResponse): void {
    const exchange = new Exchange(request, response);
    underWay.add(exchange);
    exchange.onEnd(() => underWay.delete(exchange));
    if (server.listening) routeInTurn(exchange).catch((error: unknown) => exchange.fail(error));
    else exchange.refuse(notRunWhileStopping());
  }

  async function routeInTurn(exchange: Exchange): Promise<void> {
    await arrivals();
    if (!exchange.isOver) await route(exchange);
  }

  // Handling "Expect: 100-continue" here lets a request be refused before its body is sent.
  const server = createServer(TIMEOUTS, receive).on('checkContinue', receive);
  const arrivals = watchArrivals(server);
  await once(server.listen(port, host, BACKLOG), 'listening');
  server.on('error', (error) => console.error(error.message));
  const watch = setInterval(() => admission.endRevoked(underWay), REVOCATION_CHECK_MS);

  function cutOff(): void {
    const message = 'The server stopped during this call, which may have had its effect.';
    for (const exchange of underWay) exchange.refuse(new Refusal(503, message));
  }

  async function drain(ms: number): Promise<void> {
    const deadline = performance.now() + ms;
    while (underWay.size > 0 && performance.now() < deadline) await sleep(SHUTDOWN_POLL_MS);
  }

  const listening = server.address() as AddressInfo;
  return {
    url: `http://${hostname}:${listening.port}${MCP_PATH}`,
    port: listening.port,
    cutOff,
    async close(graceMs) {
      const closed = once(server.close(), 'close');
      for (const exchange of underWay) exchange.closeConnectionAfter();
      await drain(graceMs);
      cutOff();
      await drain(LAST_WORDS_MS);
      clearInterval(watch);
      server.closeAllConnections();
      await closed;
    },
  };
}

/** Retry-After is what tells a client that nothing was run. */
function notRunWhileStopping(): Refusal {
  const headers = { 'Retry-After': '1', Connection: 'close' };
  return new Refusal(503, 'The server is stopping. Nothing was run: try again.', { headers });
}
