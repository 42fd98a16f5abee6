import type { RequestId } from '@modelcontextprotocol/server';
import { isRecord } from '../schemas/coerce.js';

// Glances at a body that the SDK has yet to validate.

export function requestIdOf(body: unknown): RequestId | undefined {
  return at(body, 'method') === undefined ? undefined : asId(at(body, 'id'));
}

export function cancelledIdOf(body: unknown): RequestId | undefined {
  const isCancellation = at(body, 'method') === 'notifications/cancelled';
  return isCancellation ? asId(at(body, 'params', 'requestId')) : undefined;
}

export function isHandshake(body: unknown): boolean {
  return at(body, 'method') === 'initialize';
}

export function asksForProgress(body: unknown): boolean {
  return [body].flat().some((each) => at(each, 'params', '_meta', 'progressToken') !== undefined);
}

function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), value);
}

function asId(value: unknown): RequestId | undefined {
  return typeof value === 'string' || typeof value === 'number' ? value : undefined;
}
