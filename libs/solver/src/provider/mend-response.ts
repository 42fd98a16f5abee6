import * as v from 'valibot';
import { ProviderFault } from './provider-fault.js';
import { MaybeText } from './read-response.js';

const Tokens = v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0);

const ContentPart = v.object({ type: MaybeText, text: MaybeText });

const Message = v.object({
  content: v.nullish(v.union([v.string(), v.array(ContentPart)])),
  refusal: MaybeText,
});

const Completion = v.object({
  choices: v.looseTuple([
    v.union([
      v.object({ message: Message, finish_reason: MaybeText }),
      // A filtered choice may have no message at all.
      v.object({
        message: v.nullish(Message, {}),
        finish_reason: v.pipe(v.string(), v.startsWith('content_filter')),
      }),
    ]),
  ]),
  usage: v.fallback(
    v.nullish(v.object({ prompt_tokens: Tokens, completion_tokens: Tokens })),
    null,
  ),
});

const Embeddings = v.object({
  data: v.array(v.object({ index: v.nullish(v.number()), embedding: v.array(v.number()) })),
});

/** A completion as the AI SDK expects it. Reasoning fields and parts are drafts, and stay out. */
export function mendCompletion(body: unknown): unknown {
  const parsed = v.safeParse(Completion, body);
  if (!parsed.success) throw new ProviderFault('the response holds no chat completion');
  const [{ message, finish_reason }] = parsed.output.choices;
  const content = Array.isArray(message.content)
    ? message.content
        .filter((part) => part.type == null || part.type === 'text' || part.type === 'output_text')
        .map((part) => part.text ?? '')
        .join('')
    : message.content;
  const choice =
    message.refusal && !content
      ? { message: { content: message.refusal }, finish_reason: 'refusal' }
      : { message: { content }, finish_reason };
  return { choices: [{ index: 0, ...choice }], usage: parsed.output.usage };
}

/** The AI SDK takes vectors in the order they come, so they are put in the order they were asked. */
export function mendEmbeddings(body: unknown): unknown {
  const parsed = v.safeParse(Embeddings, body);
  if (!parsed.success) throw new ProviderFault('the response holds no embeddings');
  return { data: parsed.output.data.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0)) };
}
