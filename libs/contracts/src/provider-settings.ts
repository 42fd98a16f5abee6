import type { Variables } from './environment.js';

export type ProviderRole = 'LLM' | 'SECONDARY_LLM' | 'VERIFIER_LLM' | 'TRANSLATOR' | 'EMBEDDING';

export interface ProviderSettings {
  baseUrl: string;
  apiKey: string | undefined;
  model: string;
  timeoutSeconds: number;
  maxTokens: number | undefined;
}

type ProviderLimits = Pick<ProviderSettings, 'timeoutSeconds' | 'maxTokens'>;

/** The providers that are on, and a warning for each one that is only partly set. */
export function parseProviders(variables: Variables) {
  const limitsOf = (role: ProviderRole, defaults: ProviderLimits): ProviderLimits => ({
    timeoutSeconds: variables.positive(`${role}_TIMEOUT_SECONDS`) ?? defaults.timeoutSeconds,
    maxTokens: variables.integer(`${role}_MAX_TOKENS`, 1) ?? defaults.maxTokens,
  });
  const slow = { timeoutSeconds: 45, maxTokens: undefined };
  const quick = { timeoutSeconds: 30, maxTokens: undefined };
  const defaults: [ProviderRole, ProviderLimits][] = [
    ['LLM', slow],
    ['SECONDARY_LLM', limitsOf('LLM', slow)],
    ['VERIFIER_LLM', slow],
    ['TRANSLATOR', quick],
    ['EMBEDDING', quick],
  ];

  const providers: Partial<Record<ProviderRole, ProviderSettings>> = {};
  const warnings: string[] = [];
  for (const [role, defaultLimits] of defaults) {
    const limits = limitsOf(role, defaultLimits);
    const baseUrl = variables.url(`${role}_BASE_URL`);
    const apiKey = variables.text(`${role}_API_KEY`);
    const model = variables.text(`${role}_MODEL`);
    const keySettled = apiKey !== undefined || (baseUrl !== undefined && isLoopback(baseUrl));
    if (baseUrl && model && keySettled) {
      providers[role] = { baseUrl, apiKey, model, ...limits };
    } else if (baseUrl ?? model ?? apiKey) {
      const missing = Object.entries({ BASE_URL: baseUrl, API_KEY: keySettled, MODEL: model })
        .filter(([, isSet]) => !isSet)
        .map(([suffix]) => `QUAESTIO_${role}_${suffix}`);
      warnings.push(`The ${role} provider is off: set ${missing.join(' and ')}.`);
    }
  }
  return { providers, warnings };
}

export function isLoopback(url: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}
