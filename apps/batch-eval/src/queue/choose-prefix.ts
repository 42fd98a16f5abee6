import { Queue } from 'bullmq';
import type { Journal } from '../run/journal.js';
import type { Connection } from './connect.js';
import { KEY_PREFIX, UNTAGGED_PREFIX } from './protocol.js';
import { takesUntaggedKeys } from './refusals.js';

/** A run keeps one prefix, so that resuming it finds its jobs. A journal of 0.2.0 names none. */
export async function choosePrefix(
  redis: Connection,
  name: string,
  journal: Journal,
): Promise<string> {
  const { isResumed, queuePrefix } = journal.past;
  const wantsUntagged = isResumed
    ? queuePrefix !== KEY_PREFIX
    : await hasOnlyOldWorkers(redis, name);
  const prefix =
    wantsUntagged && (await takesUntaggedKeys(redis, name)) ? UNTAGGED_PREFIX : KEY_PREFIX;
  if (prefix !== queuePrefix) journal.append({ queue_prefix: prefix });
  return prefix;
}

async function hasOnlyOldWorkers(connection: Connection, name: string): Promise<boolean> {
  async function workersOf(prefix: string): Promise<number> {
    const queue = new Queue(name, { connection, prefix, skipMetasUpdate: true });
    queue.on('error', () => undefined);
    const count = await queue.getWorkersCount().catch(() => 0);
    await queue.close();
    return count;
  }
  return (await workersOf(KEY_PREFIX)) === 0 && (await workersOf(UNTAGGED_PREFIX)) > 0;
}
