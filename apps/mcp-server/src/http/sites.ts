import { localhostAllowedHostnames, validateHostHeader } from '@modelcontextprotocol/server';
import type { Settings } from '@quaestio/contracts';
import { EVERY_INTERFACE } from './address.js';
import type { Exchange } from './exchange.js';
import { Refusal } from './refusal.js';

const LOOPBACK = localhostAllowedHostnames();
const PREFLIGHT_SECONDS = 600;

export function isLoopback(hostname: string): boolean {
  return LOOPBACK.includes(hostname) || /^127(\.\d+){3}$/.test(hostname);
}

/** Refuses what a foreign web page sends by rebinding its name to this server. */
export function hostGuard(allowedHosts: readonly string[], listensOn: string) {
  const ownNames = EVERY_INTERFACE.includes(listensOn) ? [] : [listensOn];
  const hosts = [...LOOPBACK, ...ownNames, ...allowedHosts];
  return ({ request }: Exchange): void => {
    if (validateHostHeader(request.headers.host, hosts).ok) return;
    throw new Refusal(403, "This Host is not in the server's QUAESTIO_HTTP_ALLOWED_HOSTS.");
  };
}

/** Refuses what a foreign web page sends directly. */
export function originGuard({ allowedOrigins }: Settings['http']) {
  const isAllowed = (origin: string) =>
    allowedOrigins.includes(origin) ||
    (URL.canParse(origin) && isLoopback(new URL(origin).hostname));

  return ({ request, response }: Exchange): void => {
    const { origin } = request.headers;
    if (origin === undefined) return;
    if (!isAllowed(origin)) {
      throw new Refusal(403, "This Origin is not in the server's QUAESTIO_HTTP_ALLOWED_ORIGINS.");
    }
    response.setHeader('Access-Control-Allow-Origin', origin);
    response.setHeader('Access-Control-Expose-Headers', '*');
    response.setHeader('Vary', 'Origin');
  };
}

/** A browser asks this, with no key, before it lets a page send one. */
export function isPreflight({ request: { method, headers } }: Exchange): boolean {
  return method === 'OPTIONS' && 'origin' in headers && 'access-control-request-method' in headers;
}

export function answerPreflight({ response }: Exchange, methods: readonly string[]): void {
  response.writeHead(204, {
    'Access-Control-Allow-Methods': methods.join(', '),
    'Access-Control-Allow-Headers': 'Authorization, *',
    'Access-Control-Max-Age': PREFLIGHT_SECONDS,
  });
  response.end();
}
