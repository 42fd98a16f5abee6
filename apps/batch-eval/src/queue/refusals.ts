import { errorMessage } from '@quaestio/contracts/internal';
import type { Connection } from './connect.js';
import { UNTAGGED_PREFIX } from './protocol.js';

/** Why Redis refused a command, in words. Undefined for any other error. */
export function refusalOf(error: unknown): string | undefined {
  if (!(error instanceof Error) || error.name !== 'ReplyError') return undefined;
  // What follows names BullMQ's script and line.
  const reply = errorMessage(error).replace(/\.? script: .*$/s, '');
  return /\bOOM\b/.test(reply)
    ? 'Redis is full. Free some of its memory or raise its maxmemory'
    : `Redis refused a command (${reply}). Mend that`;
}

/** A cluster, or a proxy in front of one, refuses a command on keys that share no hash tag. */
export function takesUntaggedKeys(redis: Connection, name: string): Promise<boolean> {
  const keys = ['wait', 'active', 'meta'].map((key) => `${UNTAGGED_PREFIX}:${name}:${key}`);
  return redis.exists(keys).then(
    () => true,
    () => false,
  );
}
