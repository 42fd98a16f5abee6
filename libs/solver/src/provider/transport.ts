import { setTimeout as sleep } from 'node:timers/promises';
import type { ProviderSettings } from '@quaestio/contracts';
import { givingUpOnHangUp, type Proxies, proxiesFor } from '@quaestio/contracts/internal';
import { apiRoot } from './endpoint.js';
import { mendCompletion, mendEmbeddings } from './mend-response.js';
import { connectionFault, PartRefused, ProviderFault } from './provider-fault.js';
import { pendingId, readResponse } from './read-response.js';
import { asImageRefusal, type Body, Refusals } from './refusals.js';

const MAX_RESPONSE_MIB = 64;
const POLL_MS = 500;

export type Route = 'chat/completions' | 'embeddings';

export interface Network {
  send: typeof fetch;
  proxies: Proxies | undefined;
}

/** Makes a compatible endpoint behave like OpenAI's. */
export class Transport {
  readonly refusals = new Refusals();
  private proxyAgent: Promise<unknown> | undefined;

  constructor(
    private readonly provider: ProviderSettings,
    private readonly network: Network,
  ) {}

  /** Sends one request, and gives the JSON that OpenAI would have answered. */
  async exchange(route: Route, wanted: Body, signal: AbortSignal): Promise<unknown> {
    const body = this.refusals.accepted(wanted);
    const { response, text } = await this.finished(route, JSON.stringify(body), signal);
    try {
      const json = readResponse(response, text);
      return route === 'embeddings' ? mendEmbeddings(json) : mendCompletion(json);
    } catch (error) {
      if (!(error instanceof ProviderFault) || error.details.kind) throw error;
      if (this.refusals.learn(error, body)) throw new PartRefused();
      throw asImageRefusal(error, body) ?? error;
    }
  }

  private async finished(route: Route, body: string, signal: AbortSignal) {
    let reply = await this.request(route, { method: 'POST', body, signal });
    const id = pendingId(reply.response, reply.text);
    while (id !== undefined && reply.response.status === 202) {
      await sleep(POLL_MS, undefined, { signal });
      reply = await this.request(`status/${encodeURIComponent(id)}`, { method: 'GET', signal });
    }
    return reply;
  }

  private async request(path: string, init: RequestInit) {
    const { apiKey, baseUrl } = this.provider;
    const headers = {
      'content-type': 'application/json',
      ...(apiKey !== undefined && { authorization: `Bearer ${apiKey}` }),
    };
    const url = new URL(apiRoot(baseUrl));
    if (url.username || url.password) {
      throw new ProviderFault('the base URL holds a user or password; give an API key instead');
    }
    url.pathname += path;
    const { send, proxies } = this.network;
    const proxy = proxiesFor(baseUrl, proxies);
    try {
      this.proxyAgent ??= proxy && proxyAgent(proxy);
      const request = { ...init, headers, ...(proxy && { dispatcher: await this.proxyAgent }) };
      const response = await send(url.href, request as RequestInit);
      return { response, text: await readText(response) };
    } catch (error) {
      throw error instanceof ProviderFault ? error : connectionFault(error, proxy !== undefined);
    }
  }
}

async function proxyAgent(proxies: Proxies) {
  const { EnvHttpProxyAgent, Pool } = (await import('undici')).default;
  return new EnvHttpProxyAgent({
    ...proxies,
    clientFactory: (origin, options) => givingUpOnHangUp(new Pool(origin, options)),
  });
}

async function readText(response: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > MAX_RESPONSE_MIB * 2 ** 20) {
      throw new ProviderFault(`the response is over ${MAX_RESPONSE_MIB} MiB`);
    }
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
