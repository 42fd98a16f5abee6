import { createOpenAI } from '@ai-sdk/openai';
import type { Usage } from '@quaestio/contracts';
import { embedMany, generateText } from 'ai';
import type { CallResult, Connection } from './connection.js';
import type { Prompt } from './prompt.js';

export interface Completion {
  text: string;
  isCutOff: boolean;
  usage: Usage;
}

export function complete(
  connection: Connection,
  prompt: Prompt,
  signal: AbortSignal | undefined,
): Promise<CallResult<Completion>> {
  const { model, maxTokens } = connection.provider;
  const extra = { response_format: prompt.responseFormat };
  const openai = openaiOver(connection.fetchFor('chat/completions', extra, signal));
  const images = prompt.images.map(({ mime_type, data_base64 }) => ({
    type: 'image' as const,
    // Bytes, because the SDK would download a string that reads as a URL.
    image: Buffer.from(data_base64, 'base64'),
    mediaType: mime_type,
  }));

  return connection.call(async () => {
    const { text, finishReason, usage } = await generateText({
      model: openai.chat(model),
      system: prompt.system,
      messages: [{ role: 'user', content: [{ type: 'text', text: prompt.user }, ...images] }],
      temperature: prompt.temperature,
      maxOutputTokens: maxTokens,
      maxRetries: 0,
    });
    return {
      text,
      isCutOff: finishReason === 'length',
      usage: { input_tokens: usage.inputTokens ?? 0, output_tokens: usage.outputTokens ?? 0 },
    };
  }, signal);
}

export function embed(
  connection: Connection,
  values: string[],
  input_type: string,
  signal: AbortSignal | undefined,
): Promise<CallResult<number[][]>> {
  const openai = openaiOver(connection.fetchFor('embeddings', { input_type }, signal));
  const model = openai.embedding(connection.provider.model);
  return connection.call(
    async () => (await embedMany({ model, values, maxRetries: 0 })).embeddings,
    signal,
  );
}

function openaiOver(transport: typeof fetch) {
  // The SDK prints its first warning to stdout, where an MCP server may write only JSON-RPC.
  globalThis.AI_SDK_LOG_WARNINGS ??= false;
  // The transport sets the address and the key. These keep the SDK from reading OPENAI_ variables.
  return createOpenAI({ baseURL: 'http://unused.invalid', apiKey: 'unused', fetch: transport });
}
