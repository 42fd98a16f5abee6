import { networkInterfaces } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import type { Settings } from '@quaestio/contracts';
import type { Web } from '@quaestio/web';
import { EVERY_INTERFACE } from './address.js';
import type { Exchange } from './exchange.js';

/** Makes the function that hands a request to the web app, which has its own sign-in and limits. */
export function pageServer(web: Web, listensOn: string) {
  const [networkHost] = networkAddresses(listensOn);
  return async ({ request, response }: Exchange): Promise<void> => {
    const { remoteAddress, localPort } = request.socket;
    const connection = {
      address: remoteAddress,
      networkOrigin: networkHost && `http://${networkHost}:${localPort}`,
    };
    if (request.headers.expect) response.writeContinue();
    const listener = getRequestListener((asked) => web.fetch(asked, connection), {
      overrideGlobalObjects: false,
    });
    await listener(request, response);
  };
}

/** The names that the web app puts in its links, which must therefore be answered. */
export function webHosts({ web }: Settings, listensOn: string): string[] {
  return [...(web.url ? [new URL(web.url).hostname] : []), ...networkAddresses(listensOn)];
}

/** The IPv4 addresses of a server that listens on every interface. */
function networkAddresses(listensOn: string): string[] {
  if (!EVERY_INTERFACE.includes(listensOn)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
