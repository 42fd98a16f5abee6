import type { Environment } from './environment.js';
import { isLoopback } from './provider-settings.js';

/** As undici's `EnvHttpProxyAgent` takes them. An empty one is unset. */
export interface Proxies {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

/** Other programs read these variables too, so a bad value fails only the request that uses it. */
export function parseProxies(environment: Environment): Proxies {
  const read = (name: string) =>
    environment[name.toLowerCase()]?.trim() || environment[name]?.trim() || '';
  const withScheme = (proxy: string) => (/^$|:\/\//.test(proxy) ? proxy : `http://${proxy}`);
  return {
    httpProxy: withScheme(read('HTTP_PROXY')),
    httpsProxy: withScheme(read('HTTPS_PROXY')),
    noProxy: read('NO_PROXY'),
  };
}

/** The options of a proxy agent for one address, or undefined when it needs none. */
export function proxiesFor(url: string, proxies: Proxies | undefined) {
  if (proxies === undefined) return undefined;
  const proxy = (/^https:/i.test(url) && proxies.httpsProxy) || proxies.httpProxy;
  if (proxy === '') return undefined;
  // A proxy on another machine cannot reach this one's loopback.
  if (isLoopback(url) && !(URL.canParse(proxy) && isLoopback(proxy))) return undefined;
  // Proxies seldom allow a tunnel to a port for plain HTTP, so that is forwarded as it is.
  return { httpProxy: proxy, httpsProxy: proxy, noProxy: proxies.noProxy, proxyTunnel: false };
}

/** undici reconnects without pause or end to a proxy that hangs up, unless that error loses its code. */
export function givingUpOnHangUp<Client extends TunnelClient>(client: Client): Client {
  const connect = client.connect.bind(client);
  return Object.assign(client, {
    connect: (request: never) =>
      connect(request).catch((error: { code?: string }) => {
        throw error.code === 'UND_ERR_SOCKET' ? new Error('the proxy hung up') : error;
      }),
  });
}

interface TunnelClient {
  connect(request: never): Promise<unknown>;
}
