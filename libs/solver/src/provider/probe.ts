import type { CallOptions, ChatModel, Embedder, ProviderRole, Settings } from '@quaestio/contracts';
import * as v from 'valibot';
import type { Providers } from './providers.js';

export interface Probe {
  role: ProviderRole;
  status: 'ok' | 'failed' | 'not_configured';
  model: string | null;
  detail: string;
  duration_ms: number;
}

type Check = Pick<Probe, 'status' | 'detail'>;

/** Sends each configured provider one small request, all at once. */
export function probeProviders(
  providers: Providers,
  settings: Pick<Settings, 'warnings'>,
  options?: CallOptions,
): Promise<Probe[]> {
  const roles: [ProviderRole, ChatModel | Embedder | undefined][] = [
    ['LLM', providers.primary],
    ['SECONDARY_LLM', providers.secondary],
    ['VERIFIER_LLM', providers.reviewer],
    ['TRANSLATOR', providers.translator],
    ['EMBEDDING', providers.embedder],
  ];
  return Promise.all(
    roles.map(async ([role, client]): Promise<Probe> => {
      if (client === undefined)
        return { role, model: null, ...off(role, settings.warnings), duration_ms: 0 };
      const start = performance.now();
      const check = await ('ask' in client ? chat(client, options) : embed(client, options));
      return {
        role,
        model: client.name,
        ...check,
        duration_ms: Math.round(performance.now() - start),
      };
    }),
  );
}

/** A provider that is only partly set was meant to be on. */
function off(role: ProviderRole, warnings: readonly string[]): Check {
  const partlySet = warnings.find((warning) => warning.includes(`QUAESTIO_${role}_`));
  if (partlySet !== undefined) return { status: 'failed', detail: partlySet };
  const detail = `Set QUAESTIO_${role}_BASE_URL, _API_KEY and _MODEL to turn it on.`;
  return { status: 'not_configured', detail };
}

async function chat(model: ChatModel, options?: CallOptions): Promise<Check> {
  const result = await model.ask(
    {
      instructions: 'Answer the question.',
      keys: { answer: { type: 'string', description: 'one word.' } },
      parts: [{ type: 'text', label: 'question', text: 'What is the capital of France?' }],
      reply: v.looseObject({}),
    },
    options,
  );
  return result.ok
    ? { status: 'ok', detail: `${model.name} replied in JSON.` }
    : { status: 'failed', detail: result.warning };
}

async function embed(embedder: Embedder, options?: CallOptions): Promise<Check> {
  const result = await embedder.embed(['photosynthesis'], 'query', options);
  return result.ok
    ? {
        status: 'ok',
        detail: `${embedder.name} gives vectors of ${result.vectors[0]?.length} dimensions.`,
      }
    : { status: 'failed', detail: result.warning };
}
