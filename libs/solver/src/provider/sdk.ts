import { createOpenAI } from '@ai-sdk/openai';
import type { CallOptions, Usage } from '@quaestio/contracts';
import { embedMany, generateText, jsonSchema, Output, wrapLanguageModel } from 'ai';
import type { Call } from './call.js';
import type { CallResult, Connection } from './connection.js';
import { forSdk, systemRoleMiddleware, throwLastError } from './middleware.js';
import type { Prompt } from './prompt.js';
import type { Body } from './refusals.js';
import type { Route } from './transport.js';

/** A `Call` stops sooner: it allows three retries, and one for each part that is refused. */
const maxRetries = 10;

export interface Completion {
  text: string;
  isCutOff: boolean;
  /** Why the provider gave no answer on purpose, if it did so. */
  declined: 'refusal' | 'content_filter' | undefined;
  usage: Usage;
}

export function complete(
  connection: Connection,
  prompt: Prompt,
  options: CallOptions | undefined,
): Promise<CallResult<Completion>> {
  const { model, maxTokens } = connection.provider;
  const images = prompt.images.map(({ mime_type, data_base64 }) => ({
    type: 'image' as const,
    // Bytes, because the SDK would download a string that reads as a URL.
    image: Buffer.from(data_base64, 'base64'),
    mediaType: mime_type,
  }));

  return connection.call(async (call) => {
    const { text, finishReason, rawFinishReason, usage } = await generateText({
      model: wrapLanguageModel({
        model: openaiOver(connection, call, 'chat/completions', inStoredOrder).chat(model),
        middleware: systemRoleMiddleware(connection.transport.refusals),
      }),
      system: prompt.system,
      messages: [{ role: 'user', content: [{ type: 'text', text: prompt.user }, ...images] }],
      output: prompt.system === undefined ? Output.text() : outputFor(prompt),
      temperature: prompt.temperature,
      maxOutputTokens: maxTokens,
      maxRetries,
      abortSignal: call.signal,
    }).catch(throwLastError);
    return {
      text,
      isCutOff: finishReason === 'length',
      declined: (['refusal', 'content_filter'] as const).find((why) =>
        rawFinishReason?.startsWith(why),
      ),
      usage: { input_tokens: usage.inputTokens ?? 0, output_tokens: usage.outputTokens ?? 0 },
    };
  }, options);
}

export function embed(
  connection: Connection,
  values: string[],
  input_type: string,
  options: CallOptions,
): Promise<CallResult<number[][]>> {
  return connection.call(async (call) => {
    const openai = openaiOver(connection, call, 'embeddings', (body) => ({ ...body, input_type }));
    const model = openai.embedding(connection.provider.model);
    const embedding = embedMany({ model, values, maxRetries, abortSignal: call.signal });
    return (await embedding.catch(throwLastError)).embeddings;
  }, options);
}

/** The SDK asks for the schema. The reply stays text, since its parser would misread LaTeX. */
function outputFor({ schema }: Prompt) {
  const { responseFormat } = schema
    ? Output.object({ name: 'reply', schema: jsonSchema(schema) })
    : Output.json();
  return { ...Output.text(), responseFormat };
}

/** A reply cache finds a request by its bytes, so the keys keep the order of release 0.2.0. */
function inStoredOrder({ response_format, ...body }: Body): Body {
  if (response_format === undefined) return body;
  const { type, json_schema } = response_format as { type: string; json_schema?: object };
  const ordered = json_schema && { name: 'reply', strict: true, ...json_schema };
  return { ...body, response_format: { type, json_schema: ordered } };
}

function openaiOver(
  { transport }: Connection,
  call: Call,
  route: Route,
  amend: (body: Body) => Body,
) {
  const send: typeof fetch = async (_url, init) => {
    const body = amend(JSON.parse(String(init?.body)) as Body);
    try {
      return Response.json(await call.attempt((signal) => transport.exchange(route, body, signal)));
    } catch (error) {
      throw forSdk(error);
    }
  };
  // The SDK prints its first warning to stdout, where an MCP server may write only JSON-RPC.
  globalThis.AI_SDK_LOG_WARNINGS ??= false;
  // The transport sets the address and the key. These keep the SDK from reading OPENAI_ variables.
  return createOpenAI({ baseURL: 'http://unused.invalid', apiKey: 'unused', fetch: send });
}
