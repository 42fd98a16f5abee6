import { getRequestListener } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Quaestio } from '@quaestio/runtime';
import type { Web } from '@quaestio/web';
import { Hono } from 'hono';
import { createMiddleware } from 'hono/factory';
import type { KeyType } from '../keys/key-store.js';
import { PageStore } from '../results/page-store.js';
import type { Admission, Caller } from './admission.js';
import { sendAttachment, sendCsv } from './downloads.js';
import type { Exchange } from './exchange.js';
import { McpEndpoint } from './mcp-endpoint.js';
import { pageServer, webHosts } from './pages.js';
import { Refusal } from './refusal.js';
import { answerPreflight, hostGuard, isPreflight, originGuard } from './sites.js';

export const MCP_PATH = '/mcp';
/** The paths of `routes`, which take a key. With the web app on, every other path is its own. */
const KEYED_PATH = /^\/(?:mcp\/?|forms\/[^/]+\/responses\.csv|sessions\/.*)(?:\?|$)/;

/** All that one user can reach. */
interface User {
  quaestio: Quaestio;
  mcp: McpEndpoint;
}

/** A route answers through its exchange, which the server can end at any moment. */
interface Visit {
  Bindings: { exchange: Exchange };
  Variables: { caller: Caller; user: User };
}

/** Checks the site, the route, the key and the method, in that order, and then serves. */
export function createRouter(shared: Quaestio, admission: Admission, listensOn: string, web?: Web) {
  const { settings } = shared;
  const moreHosts = web ? webHosts(settings, listensOn) : [];
  const checkHost = hostGuard([...settings.http.allowedHosts, ...moreHosts], listensOn);
  const checkOrigin = originGuard(settings.http);
  const servePage = web && pageServer(web, listensOn);
  const app = routes(gate(admission, usersOf(shared)));
  return async (exchange: Exchange): Promise<void> => {
    checkHost(exchange);
    if (servePage && !KEYED_PATH.test(exchange.request.url ?? '')) return servePage(exchange);
    checkOrigin(exchange);
    const listener = getRequestListener((request) => app.fetch(request, { exchange }), {
      overrideGlobalObjects: false,
      // Closing on a client that is still sending could lose its refusal.
      autoCleanupIncoming: false,
    });
    await listener(exchange.request, exchange.response);
  };
}

function routes(admit: ReturnType<typeof gate>): Hono<Visit> {
  const download = admit('export', ['GET', 'HEAD']);
  const app = new Hono<Visit>();
  app.on('ALL', [MCP_PATH, `${MCP_PATH}/`], admit('agent', ['POST']), async (visit) => {
    await visit.var.user.mcp.serve(visit.env.exchange, visit.var.caller);
    return RESPONSE_ALREADY_SENT;
  });
  app.all('/forms/:slug/responses.csv', download, async (visit) => {
    await sendCsv(visit.env.exchange, visit.var.user.quaestio.forms, visit.req.param('slug'));
    return RESPONSE_ALREADY_SENT;
  });
  app.all('/sessions/:token/attachments/:question{\\d+}', download, async (visit) => {
    const { token, question } = visit.req.param();
    await sendAttachment(
      visit.env.exchange,
      visit.var.user.quaestio.forms,
      token,
      Number(question),
    );
    return RESPONSE_ALREADY_SENT;
  });
  app.notFound(() => {
    throw new Refusal(404, `There is no such route. MCP is served at ${MCP_PATH}.`);
  });
  app.onError((error, { env }) => {
    env.exchange.fail(error);
    return RESPONSE_ALREADY_SENT;
  });
  return app;
}

/** Makes the middleware that lets one type of key in, by some methods. */
function gate(admission: Admission, userNamed: (name: string) => User) {
  return (keyType: KeyType, methods: readonly string[]) =>
    createMiddleware<Visit>(async (visit, next) => {
      const { exchange } = visit.env;
      if (isPreflight(exchange)) {
        answerPreflight(exchange, methods);
        return RESPONSE_ALREADY_SENT;
      }
      const caller = await admission.admit(exchange, keyType);
      if (exchange.isOver) return RESPONSE_ALREADY_SENT;
      if (!methods.includes(visit.req.method)) {
        const allowed = methods.join(', ');
        throw new Refusal(405, `This route takes ${allowed}.`, { headers: { Allow: allowed } });
      }
      requireDecodable(visit.req.url);
      visit.set('caller', caller);
      visit.set('user', userNamed(caller.key.user));
      return next();
    });
}

function usersOf(shared: Quaestio): (name: string) => User {
  const pageStores = new Set<PageStore>();
  const users = new Map<string, User>();
  return (name) => {
    let user = users.get(name);
    if (!user) {
      const quaestio = shared.forUser({ name, mayRunCode: shared.settings.http.mayRunCode });
      user = { quaestio, mcp: new McpEndpoint(quaestio, new PageStore(pageStores)) };
      users.set(name, user);
    }
    return user;
  };
}

/** Hono would leave a broken escape as it stands, and the name would merely be missing. */
function requireDecodable(url: string): void {
  try {
    decodeURIComponent(url.split('?', 1)[0] ?? '');
  } catch {
    throw new Refusal(400, 'The path holds a % that starts no UTF-8 escape.');
  }
}
