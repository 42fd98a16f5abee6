import type { Quaestio } from '@quaestio/runtime';
import type { KeyType } from '../keys/key-store.js';
import { PageStore } from '../results/page-store.js';
import { sendAttachment, sendCsv } from './downloads.js';
import type { Exchange } from './exchange.js';
import type { Admission, Caller } from './admission.js';
import { McpEndpoint } from './mcp-endpoint.js';
import { Refusal } from './refusal.js';
import { answerPreflight, isPreflight, siteGuard } from './sites.js';

export const MCP_PATH = '/mcp';

/** All that one user can reach. */
interface User {
  quaestio: Quaestio;
  mcp: McpEndpoint;
}

interface Visit {
  exchange: Exchange;
  caller: Caller;
  user: User;
}

interface Route {
  path: RegExp;
  methods: readonly string[];
  keyType: KeyType;
  /** `parts` are the groups of `path`, decoded. */
  serve(visit: Visit, ...parts: string[]): Promise<void>;
}

const ROUTES: readonly Route[] = [
  {
    path: /^\/mcp\/?$/,
    methods: ['POST'],
    keyType: 'agent',
    serve: ({ exchange, caller, user }) => user.mcp.serve(exchange, caller),
  },
  {
    path: /^\/forms\/([^/]+)\/responses\.csv$/,
    methods: ['GET', 'HEAD'],
    keyType: 'export',
    serve: ({ exchange, user }, slug) => sendCsv(exchange, user.quaestio.forms, slug),
  },
  {
    path: /^\/sessions\/([^/]+)\/attachments\/(\d+)$/,
    methods: ['GET', 'HEAD'],
    keyType: 'export',
    serve: ({ exchange, user }, token, questionId) =>
      sendAttachment(exchange, user.quaestio.forms, token, Number(questionId)),
  },
];

/** Checks the site, the route, the key and the method, in that order, and then serves. */
export function createRouter(shared: Quaestio, admission: Admission, listensOn: string) {
  const { http } = shared.settings;
  const checkSite = siteGuard(http, listensOn);
  const pageStores = new Set<PageStore>();
  const users = new Map<string, User>();

  function createUser(name: string): User {
    const quaestio = shared.forUser({ name, mayRunCode: http.mayRunCode });
    const user = { quaestio, mcp: new McpEndpoint(quaestio, new PageStore(pageStores)) };
    users.set(name, user);
    return user;
  }

  return async (exchange: Exchange): Promise<void> => {
    checkSite(exchange);
    const { route, parts } = findRoute(exchange.request.url ?? '');
    if (isPreflight(exchange)) return answerPreflight(exchange, route.methods);
    const caller = await admission.admit(exchange, route.keyType);
    if (exchange.isOver) return;
    if (!route.methods.includes(exchange.request.method ?? '')) {
      const allowed = route.methods.join(', ');
      throw new Refusal(405, `This route takes ${allowed}.`, { headers: { Allow: allowed } });
    }
    const user = users.get(caller.key.user) ?? createUser(caller.key.user);
    await route.serve({ exchange, caller, user }, ...parts.map(decodePart));
  };
}

function findRoute(target: string): { route: Route; parts: string[] } {
  const [path = ''] = target.split('?', 1);
  for (const route of ROUTES) {
    const match = route.path.exec(path);
    if (match) return { route, parts: match.slice(1) };
  }
  throw new Refusal(404, `There is no such route. MCP is served at ${MCP_PATH}.`);
}

function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new Refusal(400, 'The path holds a % that starts no UTF-8 escape.');
  }
}
