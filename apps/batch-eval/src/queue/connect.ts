import { InputError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { Redis } from 'ioredis';
import { say } from '../run/progress.js';

const PATIENCE_MS = 10_000;

/** Connects or fails at once. A connection that is lost later is tried again without end. */
export async function connectRedis(url: string): Promise<Redis> {
  const { host } = new URL(url);
  // BullMQ's blocking reads need commands to wait for a connection, however long that takes.
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('it did not answer')), PATIENCE_MS);
      redis.on('error', reject).connect().then(resolve, reject);
    });
  } catch (error) {
    redis.disconnect();
    const cause = errorMessage(error) || (error as NodeJS.ErrnoException).code;
    throw new InputError('--queue', `cannot use Redis at ${host} (${cause})`);
  } finally {
    clearTimeout(timer);
  }

  let isLost = false;
  redis.on('ready', () => (isLost = false));
  redis.on('reconnecting', () => {
    if (!isLost) say(`Lost Redis at ${host}; trying again.`);
    isLost = true;
  });
  return redis;
}
