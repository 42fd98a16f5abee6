import { ProviderFault } from './provider-fault.js';

export type Body = Record<string, unknown> & { messages?: { role: string; content: unknown }[] };

/** Parameters that help, but that some endpoints refuse by name. */
const OPTIONAL_PARAMETERS = {
  max_tokens: /max_completion_tokens/,
  temperature: /temperature/i,
  response_format: /response[_ ]format|json[_ ](mode|object|schema)|structured output/i,
  input_type: /input_type/,
};

const SYSTEM_ROLE =
  /(system|developer)\W{1,3}(role|message|prompt|instruction)|role\b.{0,40}\b(system|developer)\b|roles must alternate/i;
const IMAGES = /image|\bvision\b|multi-?modal|content\W+must be a string|'text' content type/i;

const BAD_REQUEST = [400, 422];
/** Ollama and llama.cpp report what a model or its template cannot take as a 500, OpenRouter as a 404. */
const UNFIT_MESSAGE = [...BAD_REQUEST, 404, 415, 500];

/** What one model's endpoint has refused, and is no longer sent. */
export class Refusals {
  private readonly parameters = new Set<string>();
  refusesSystemRole = false;

  accepted(body: Body): Body {
    const kept = Object.entries(body).filter(([name]) => !this.parameters.has(name));
    if (this.parameters.has('max_tokens') && body.max_tokens !== undefined) {
      kept.push(['max_completion_tokens', body.max_tokens]);
    }
    return Object.fromEntries(kept);
  }

  /** Whether the request may be sent again at once, without what the fault blames. */
  learn({ message, details: { status = 0 } }: ProviderFault, sent: Body): boolean {
    const hadSystemRole = sent.messages?.some(({ role }) => role !== 'user');
    if (hadSystemRole && UNFIT_MESSAGE.includes(status) && SYSTEM_ROLE.test(message)) {
      this.refusesSystemRole = true;
      return true;
    }
    if (!BAD_REQUEST.includes(status)) return false;
    const blamed = Object.entries(OPTIONAL_PARAMETERS).filter(
      ([name, mention]) => name in sent && mention.test(message),
    );
    for (const [name] of blamed) this.parameters.add(name);
    return blamed.length > 0;
  }
}

/** This is not remembered: the fault may lie in one image, and the next may be welcome. */
export function asImageRefusal(fault: ProviderFault, sent: Body): ProviderFault | undefined {
  const { status = 0 } = fault.details;
  const hadImages = sent.messages?.some(({ content }) => Array.isArray(content));
  if (!hadImages || !UNFIT_MESSAGE.includes(status) || !IMAGES.test(fault.message))
    return undefined;
  return new ProviderFault(fault.message, { status, kind: 'images' });
}
