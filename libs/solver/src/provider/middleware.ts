import { APICallError, type LanguageModelMiddleware, RetryError } from 'ai';
import { TryAgain } from './provider-fault.js';
import type { Refusals } from './refusals.js';

/** For a model with no system role, the instructions open the user's message. */
export function systemRoleMiddleware(refusals: Refusals): LanguageModelMiddleware {
  return {
    specificationVersion: 'v3',
    async transformParams({ params }) {
      const [system, user] = params.prompt;
      if (!refusals.refusesSystemRole || system?.role !== 'system' || user?.role !== 'user') {
        return params;
      }
      const content = user.content.map((part) =>
        part.type === 'text' ? { ...part, text: `${system.content}\n\n${part.text}` } : part,
      );
      return { ...params, prompt: [{ ...user, content }] };
    },
  };
}

/** The SDK sends a request again after an error of its own kind, which says how long to wait. */
export function forSdk(error: unknown): unknown {
  if (!(error instanceof TryAgain)) return error;
  return new APICallError({
    message: error.message,
    url: '',
    requestBodyValues: undefined,
    isRetryable: true,
    responseHeaders: { 'retry-after-ms': String(error.waitMs) },
  });
}

export function throwLastError(error: unknown): never {
  throw RetryError.isInstance(error) ? error.lastError : error;
}
