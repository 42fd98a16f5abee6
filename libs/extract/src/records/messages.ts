// The shapes in which chat APIs and inference servers hold a text.
import { isObject } from '../json/json-values.js';

export interface Message {
  role: unknown;
  content: unknown;
}

function isMessage(value: unknown): value is Message {
  return isObject(value) && 'role' in value && 'content' in value;
}

export function isConversation(value: unknown): value is Message[] {
  return Array.isArray(value) && value.length > 0 && value.every(isMessage);
}

/** A message's content may be a list of parts, of which some are texts and some thoughts. */
export function areParts(value: unknown): value is Record<string, unknown>[] {
  return Array.isArray(value) && value.every((part) => isObject(part) && 'type' in part);
}

/** What a message, a list of parts or one choice of a completion says. Any other value is itself. */
export function saidIn(value: unknown): unknown {
  if (isMessage(value)) return saidIn(value.content);
  if (areParts(value))
    return value
      .flatMap(({ type, text }) => (/^(?:(?:in|out)put_)?text$/.test(String(type)) && text) || [])
      .join('\n');
  if (!isObject(value)) return value;
  if (isMessage(value.message)) return saidIn(value.message);
  const namesAnswer = Object.keys(value).some((name) => /answer|resposta|respuesta/i.test(name));
  return typeof value.text === 'string' && !namesAnswer ? value.text : value;
}

/** Of a conversation, what that role said last. */
export function lastSaid(messages: readonly Message[], role: 'user' | 'assistant'): unknown {
  return saidIn(messages.findLast((message) => message.role === role));
}
