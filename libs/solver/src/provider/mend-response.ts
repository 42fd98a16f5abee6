import * as v from 'valibot';
import { httpFault, ProviderFault } from './provider-fault.js';

const Tokens = v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0);
const MaybeText = v.fallback(v.nullish(v.string()), null);

const ContentPart = v.object({ type: MaybeText, text: MaybeText });

const Completion = v.object({
  choices: v.looseTuple([
    v.object({
      message: v.object({
        content: v.nullish(v.union([v.string(), v.array(ContentPart)])),
        refusal: MaybeText,
      }),
      finish_reason: MaybeText,
    }),
  ]),
  usage: v.fallback(
    v.nullish(v.object({ prompt_tokens: Tokens, completion_tokens: Tokens })),
    null,
  ),
});

const Embeddings = v.object({
  data: v.array(v.object({ index: v.nullish(v.number()), embedding: v.array(v.number()) })),
});

const ErrorDetail = v.object({ message: MaybeText, code: v.optional(v.unknown()) });
const Failure = v.object({ error: v.union([v.pipe(v.string(), v.nonEmpty()), ErrorDetail]) });
const FailedChoice = v.object({ choices: v.looseTuple([Failure]) });

/** The JSON of a successful response. Any failure throws, one sent inside a 200 included. */
export function readResponse({ ok, status, headers }: Response, text: string): unknown {
  const body = parseJson(text);
  const failure = errorIn(body);
  if (!ok) throw httpFault(status, failure?.said ?? text, headers);
  if (failure) throw httpFault(failure.status ?? status, failure.said, headers);
  if (body !== undefined) return body;
  throw new ProviderFault('the response is not JSON; the base URL usually ends in /v1');
}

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
    : (message.content ?? message.refusal);
  return {
    choices: [{ index: 0, message: { content }, finish_reason }],
    usage: parsed.output.usage,
  };
}

/** The AI SDK takes vectors in the order they come, so they are put in the order they were asked. */
export function mendEmbeddings(body: unknown): unknown {
  const parsed = v.safeParse(Embeddings, body);
  if (!parsed.success) throw new ProviderFault('the response holds no embeddings');
  return { data: parsed.output.data.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0)) };
}

function errorIn(body: unknown): { said: string; status?: number } | undefined {
  const failure = v.is(FailedChoice, body) ? body.choices[0] : body;
  const parsed = v.safeParse(Failure, failure);
  if (!parsed.success) return undefined;
  const { error } = parsed.output;
  if (typeof error === 'string') return { said: error };
  const said = error.message ?? JSON.stringify(failure);
  const status = Number(error.code);
  if (status >= 400 && status < 600) return { said, status };
  return { said: typeof error.code === 'string' ? `${said} (${error.code})` : said };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
