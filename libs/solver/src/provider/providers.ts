import type {
  ChatModel,
  Embedder,
  PromptedModel,
  ProviderRole,
  Settings,
} from '@quaestio/contracts';
import { createChatModel } from './chat-model.js';
import { Connection } from './connection.js';
import { createEmbedder } from './embedder.js';
import { apiRoot, Endpoint } from './endpoint.js';
import { createPromptedModel } from './prompted-model.js';
import { Transport } from './transport.js';

/** The configured models, by role. */
export interface Providers {
  primary?: ChatModel | undefined;
  /** The primary model, for a caller's own prompts. */
  prompted?: PromptedModel | undefined;
  secondary?: ChatModel | undefined;
  reviewer?: ChatModel | undefined;
  translator?: ChatModel | undefined;
  embedder?: Embedder | undefined;
}

/** One client for every role. Roles on one base URL share its limits. The AI SDK loads on first use. */
export function createProviders(
  settings: Pick<Settings, 'providers' | 'llmConcurrency' | 'llmRequestsPerMinute'> &
    Partial<Pick<Settings, 'proxies'>>,
  options: { fetch?: typeof fetch | undefined } = {},
): Providers {
  const endpoints = new Map<string, Endpoint>();
  const limits = {
    concurrency: settings.llmConcurrency,
    requestsPerMinute: settings.llmRequestsPerMinute,
  };
  const send: typeof fetch = options.fetch ?? ((url, init) => fetch(url, init));

  function connect<Client>(role: ProviderRole, create: (connection: Connection) => Client) {
    const provider = settings.providers[role];
    if (provider === undefined) return undefined;
    const address = apiRoot(provider.baseUrl);
    const endpoint = endpoints.get(address) ?? new Endpoint(limits);
    endpoints.set(address, endpoint);
    const transport = new Transport(provider, { send, proxies: settings.proxies });
    return create(new Connection(role, provider, transport, endpoint));
  }

  return {
    primary: connect('LLM', createChatModel),
    prompted: connect('LLM', createPromptedModel),
    secondary: connect('SECONDARY_LLM', createChatModel),
    reviewer: connect('VERIFIER_LLM', createChatModel),
    translator: connect('TRANSLATOR', createChatModel),
    embedder: connect('EMBEDDING', createEmbedder),
  };
}
