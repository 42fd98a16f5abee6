import type { ServerResponse } from 'node:http';

/** What the stub does with one request. A string is the model's text. */
export type StubReply = string | DetailedReply;

interface DetailedReply {
  /** The model's text is this value as JSON. */
  json?: unknown;
  /** The whole HTTP body, in place of a completion: a string as it is, anything else as JSON. */
  body?: unknown;
  status?: number;
  headers?: Record<string, string>;
  delayMs?: number;
  fault?: 'hang' | 'trickle' | 'drop' | 'drop_mid_body';
}

const TRICKLE_MS = 20;

/** The body of a chat completion that cost 10 tokens in and 5 out. */
export function completion(content: unknown, finishReason = 'stop') {
  return {
    object: 'chat.completion',
    choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: finishReason }],
    usage: { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 },
  };
}

export function sendReply(response: ServerResponse, reply: StubReply): void {
  const detailed = typeof reply === 'string' ? { body: completion(reply) } : reply;
  const timer = setTimeout(() => send(response, detailed), detailed.delayMs ?? 0);
  response.on('close', () => clearTimeout(timer));
}

function send(response: ServerResponse, reply: DetailedReply): void {
  if (reply.fault === 'hang') return;
  if (reply.fault === 'drop') {
    response.destroy();
    return;
  }
  response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
  if (reply.fault === 'trickle') {
    const timer = setInterval(() => response.write(' '), TRICKLE_MS);
    response.on('close', () => clearInterval(timer));
  } else if (reply.fault === 'drop_mid_body') {
    response.write('{"choices": [', () => response.destroy());
  } else {
    const body = reply.body ?? ('json' in reply ? completion(JSON.stringify(reply.json)) : '');
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  }
}
