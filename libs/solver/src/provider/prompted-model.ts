import type { PromptedModel } from '@quaestio/contracts';
import type { Connection } from './connection.js';
import { loadSdk } from './load-sdk.js';
import { redactReply } from './redact.js';

/** A model with no instructions of ours, no schema and no second chance. A refusal is its reply. */
export function createPromptedModel(connection: Connection): PromptedModel {
  return {
    async reply({ prompt: user, temperature = 0 }, options) {
      const { complete } = await loadSdk();
      const prompt = { system: undefined, user, images: [], schema: undefined, temperature };
      const call = await complete(connection, prompt, options);
      if (!call.ok) return { ok: false, warning: call.warning };
      const { text, isCutOff, usage } = call.value;
      return { ok: true, text: redactReply(text, connection.provider.apiKey), isCutOff, usage };
    },
  };
}
