// The output and error files of OpenAI's Batch API: its BatchRequestOutput.
import * as v from 'valibot';
import { isObject } from '../json/json-values.js';
import { Content, parseRecord } from './parse-record.js';
import type { LoggedResponse, Producer } from './producer.js';

const Failure = v.nullish(v.object({ message: v.nullish(v.string()) }));

const ToolCall = v.object({ function: v.optional(v.object({ arguments: v.string() })) });

const MessageSchema = v.object({
  content: Content,
  refusal: v.nullish(v.string()),
  tool_calls: v.nullish(v.array(ToolCall)),
});

const CUT_SHORT =
  'Some responses were cut short by the limit on tokens, and are graded as they stand.';

const BodySchema = v.object({
  error: Failure,
  /** Of /v1/chat/completions and /v1/completions. */
  choices: v.optional(
    v.array(
      v.object({
        message: v.optional(MessageSchema),
        text: v.optional(v.string()),
        finish_reason: v.nullish(v.string()),
      }),
    ),
  ),
  /** Of /v1/responses. */
  output: v.optional(v.array(v.object({ type: v.string(), content: Content })), []),
});

const LineSchema = v.object({
  custom_id: v.string(),
  response: v.nullish(
    v.object({ status_code: v.optional(v.number(), 200), body: v.nullish(BodySchema) }),
  ),
  error: Failure,
});

export const openAiBatch: Producer = {
  name: "OpenAI's Batch API",
  sources: { custom_id: 'id', 'response.body': 'response' },
  recognises: (record) =>
    isObject(record) &&
    'custom_id' in record &&
    (isObject(record.response) || isObject(record.error)),
  open:
    ({ file, warn }) =>
    (raw) => {
      const line = parseRecord(file, LineSchema, raw);
      if (line.response?.body?.choices?.some(({ finish_reason }) => finish_reason === 'length'))
        warn(CUT_SHORT);
      return [{ raw, fields: { id: line.custom_id }, responses: responsesOf(line) }];
    },
};

function responsesOf({ response, error }: v.InferOutput<typeof LineSchema>): LoggedResponse[] {
  const body = response?.body;
  if (!body || response.status_code !== 200) {
    const failure =
      (error ?? body?.error)?.message ?? `status ${response?.status_code ?? 'unknown'}`;
    return [{ response: null, failure }];
  }
  if (body.choices?.length)
    return body.choices.map(({ message, text }) => ({
      response: message ? saidBy(message) : text,
    }));
  const messages = body.output.filter(({ type }) => type === 'message');
  return [{ response: messages.map(({ content }) => content).join('\n') }];
}

/** A message with no text may give its answer to a tool. */
function saidBy({ content, refusal, tool_calls }: v.InferOutput<typeof MessageSchema>) {
  return content || tool_calls?.at(-1)?.function?.arguments || refusal;
}
