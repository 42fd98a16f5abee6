import type { ProviderSettings } from '@quaestio/contracts';
import { apiRoot } from './endpoint.js';
import { mendCompletion, mendEmbeddings, readResponse } from './mend-response.js';
import { connectionFault, ProviderFault } from './provider-fault.js';

const MAX_RESPONSE_MIB = 64;

/** Parameters that help, but that some endpoints refuse by name. */
const OPTIONAL_PARAMETERS = {
  max_tokens: /max_completion_tokens/,
  temperature: /temperature/i,
  response_format: /response[_ ]format|json[_ ](mode|object|schema)|structured output/i,
  input_type: /input_type/,
};

export type Body = Record<string, unknown>;
export type Route = 'chat/completions' | 'embeddings';

/** Makes a compatible endpoint behave like OpenAI's. */
export class Transport {
  private readonly refused = new Set<string>();

  constructor(
    private readonly provider: ProviderSettings,
    private readonly send: typeof fetch,
  ) {}

  /** Sends one request, and gives the JSON that OpenAI would have answered. */
  async exchange(route: Route, wanted: Body, signal: AbortSignal): Promise<unknown> {
    const body = this.accepted(wanted);
    const { response, text } = await this.post(route, body, signal);
    try {
      const json = readResponse(response, text);
      return route === 'embeddings' ? mendEmbeddings(json) : mendCompletion(json);
    } catch (error) {
      throw this.learnRefusal(error, body) ? new ParameterRefused() : error;
    }
  }

  private async post(route: Route, body: Body, signal: AbortSignal) {
    const { apiKey, baseUrl } = this.provider;
    const headers = {
      'content-type': 'application/json',
      ...(apiKey !== undefined && { authorization: `Bearer ${apiKey}` }),
    };
    const request = { method: 'POST', headers, body: JSON.stringify(body), signal };
    const url = new URL(apiRoot(baseUrl));
    if (url.username || url.password) {
      throw new ProviderFault('the base URL holds a user or password; give an API key instead');
    }
    url.pathname += route;
    try {
      const response = await this.send.call(undefined, url.href, request);
      return { response, text: await readText(response) };
    } catch (error) {
      throw error instanceof ProviderFault ? error : connectionFault(error);
    }
  }

  private accepted(body: Body): Body {
    const kept = Object.entries(body).filter(([name]) => !this.refused.has(name));
    if (this.refused.has('max_tokens') && body.max_tokens !== undefined) {
      kept.push(['max_completion_tokens', body.max_tokens]);
    }
    return Object.fromEntries(kept);
  }

  private learnRefusal(error: unknown, sent: Body): boolean {
    if (!(error instanceof ProviderFault)) return false;
    if (error.details.status !== 400 && error.details.status !== 422) return false;
    const blamed = Object.entries(OPTIONAL_PARAMETERS).filter(
      ([name, mention]) => name in sent && mention.test(error.message),
    );
    for (const [name] of blamed) this.refused.add(name);
    return blamed.length > 0;
  }
}

/** The request may be sent again at once: it will leave out what the endpoint refused. */
export class ParameterRefused extends Error {}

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
