import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';

interface Part {
  text?: string;
  image_url?: { url: string };
}

interface Body extends Record<string, unknown> {
  model: string;
  messages?: { role: string; content: string | Part[] }[];
}

export interface StubRequest {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: Body;
  model: string;
  /** The text of the system message, and of the user message. */
  system: string;
  user: string;
  /** Each image's data URL. */
  images: string[];
  /** When it arrived, by `performance.now()`. */
  at: number;
}

export async function readRequest(message: IncomingMessage): Promise<StubRequest> {
  const body = JSON.parse((await text(message)) || '{}') as Body;
  const partsOf = (...roles: string[]): Part[] =>
    (body.messages ?? [])
      .filter(({ role }) => roles.includes(role))
      .flatMap(({ content }) => (typeof content === 'string' ? [{ text: content }] : content));
  const textOf = (parts: Part[]) => parts.flatMap((part) => part.text ?? []).join('\n');
  return {
    method: message.method ?? '',
    url: message.url ?? '',
    headers: message.headers,
    body,
    model: body.model,
    system: textOf(partsOf('system', 'developer')),
    user: textOf(partsOf('user')),
    images: partsOf('user').flatMap((part) => part.image_url?.url ?? []),
    at: performance.now(),
  };
}
