import type {
  CallOptions,
  ChatModel,
  ChatRequest,
  ChatResult,
  UntrustedPart,
} from '@quaestio/contracts';
import { type Reading, readReply } from '../replies/read-reply.js';
import type { Connection } from './connection.js';
import { loadSdk } from './load-sdk.js';
import { buildPrompt } from './prompt.js';
import { redactReply } from './redact.js';
import type { Completion } from './sdk.js';
import { addUsage, NO_USAGE } from './usage.js';

const SECOND_CHANCE =
  'Your previous reply could not be used: the rejection block says why. Reply again, briefly.';

export function createChatModel(connection: Connection): ChatModel {
  async function askOnce<Reply>(request: ChatRequest<Reply>, options?: CallOptions) {
    const { complete } = await loadSdk();
    const call = await complete(connection, buildPrompt(request), options);
    if (!call.ok) return call;
    const { declined, text, usage } = call.value;
    if (declined === undefined) return { ...read(call.value, request), usage };
    const said = declined === 'refusal' && text ? `: ${text}` : '';
    return {
      ...connection.failure(new Error(`it declined to answer (${declined})${said}`)),
      usage,
    };
  }

  function read<Reply>(completion: Completion, request: ChatRequest<Reply>): Reading<Reply> {
    const clean = (text: string) => redactReply(text, connection.provider.apiKey);
    const reading = readReply(completion, request.reply, clean);
    if (!reading.ok && completion.isCutOff) {
      const setting = `QUAESTIO_${connection.role}_MAX_TOKENS`;
      return { ok: false, fault: `It ran out of tokens before it ended (see ${setting}).` };
    }
    const fault = reading.ok ? request.check?.(reading.reply) : undefined;
    return fault === undefined ? reading : { ok: false, fault };
  }

  return {
    name: connection.provider.model,
    async ask<Reply>(
      request: ChatRequest<Reply>,
      options?: CallOptions,
    ): Promise<ChatResult<Reply>> {
      let outcome = await askOnce(request, options);
      let usage = 'usage' in outcome ? outcome.usage : NO_USAGE;
      if ('fault' in outcome) {
        outcome = await askOnce(withRejection(request, outcome.fault), options);
        if ('usage' in outcome) usage = addUsage(usage, outcome.usage);
      }
      if (outcome.ok) return { ok: true, reply: outcome.reply, usage };
      if ('warning' in outcome) return { ...outcome, failure: 'provider', usage };
      const warning = `${connection.title} gave no usable reply in two tries. ${outcome.fault}`;
      return { ok: false, failure: 'reply', warning, usage };
    },
  };
}

function withRejection<Reply>(request: ChatRequest<Reply>, fault: string): ChatRequest<Reply> {
  // The fault may quote the model's reply, so it is data too.
  const rejection: UntrustedPart = { type: 'text', label: 'rejection', text: fault };
  return {
    ...request,
    instructions: `${request.instructions}\n${SECOND_CHANCE}`,
    parts: [...request.parts, rejection],
    keys: request.retryKeys ?? request.keys,
  };
}
