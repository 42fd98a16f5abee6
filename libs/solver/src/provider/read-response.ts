import * as v from 'valibot';
import { httpFault, ProviderFault } from './provider-fault.js';

export const MaybeText = v.fallback(v.nullish(v.string()), null);

const ErrorDetail = v.object({
  message: MaybeText,
  code: v.optional(v.unknown()),
  /** OpenRouter's own message is only "Provider returned error". */
  metadata: v.fallback(v.nullish(v.object({ raw: v.optional(v.unknown()) })), null),
});
const Failure = v.object({ error: v.union([v.pipe(v.string(), v.nonEmpty()), ErrorDetail]) });
const FailedChoice = v.object({ choices: v.looseTuple([Failure]) });

/** Groq fails a request whose reply is not the JSON that was asked for, and quotes that reply. */
const FailedGeneration = v.object({
  error: v.object({ code: v.literal('json_validate_failed'), failed_generation: MaybeText }),
});

/** The JSON of a successful response. Any failure throws, one sent inside a 200 included. */
export function readResponse({ ok, status, headers }: Response, text: string): unknown {
  const body = parseJson(text);
  if (v.is(FailedGeneration, body)) {
    const finish_reason = text.includes('max completion tokens') ? 'length' : 'stop';
    return { choices: [{ message: { content: body.error.failed_generation }, finish_reason }] };
  }
  const failure = errorIn(body);
  if (!ok) throw httpFault(status, failure?.said ?? text, text, headers);
  if (failure) throw httpFault(failure.status ?? status, failure.said, text, headers);
  if (body !== undefined) return body;
  throw new ProviderFault('the response is not JSON; the base URL usually ends in /v1');
}

const Pending = v.object({ requestId: v.string() });

/** The id under which NVIDIA NIM keeps a request that it has not finished. */
export function pendingId({ status, headers }: Response, text: string): string | undefined {
  if (status !== 202) return undefined;
  const body = parseJson(text);
  return headers.get('nvcf-reqid') ?? (v.is(Pending, body) ? body.requestId : undefined);
}

function errorIn(body: unknown): { said: string; status?: number } | undefined {
  // Gemini sends its error as the one item of an array.
  const whole: unknown = Array.isArray(body) ? body[0] : body;
  const failure = v.is(FailedChoice, whole) ? whole.choices[0] : whole;
  const parsed = v.safeParse(Failure, failure);
  if (!parsed.success) return undefined;
  const { error } = parsed.output;
  if (typeof error === 'string') return { said: error };
  const parts = [error.message ?? JSON.stringify(failure), causeIn(error.metadata?.raw)];
  const said = parts.filter(Boolean).join(': ');
  const status = Number(error.code);
  if (status >= 400 && status < 600) return { said, status };
  return { said: typeof error.code === 'string' ? `${said} (${error.code})` : said };
}

function causeIn(raw: unknown): string | undefined {
  if (raw == null) return undefined;
  const text = typeof raw === 'string' ? raw : JSON.stringify(raw);
  return errorIn(parseJson(text))?.said ?? text;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
