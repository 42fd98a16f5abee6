import { InputError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { Cluster, Redis } from 'ioredis';
import { say } from '../run/progress.js';

export type Connection = Redis | Cluster;

const PATIENCE_MS = 10_000;

/** Connects or fails at once. A connection that is lost later is tried again without end. */
export async function connectRedis(url: string): Promise<Connection> {
  const { host } = new URL(url);
  // BullMQ's blocking reads need commands to wait for a connection, however long that takes.
  const node = await connected(
    new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null }),
    host,
  );
  const redis = (await isInCluster(node)) ? await connected(clusterOf(node), host) : node;

  let isLost = false;
  redis.on('ready', () => (isLost = false));
  redis.on('reconnecting', () => {
    if (!isLost) say(`Lost Redis at ${host}; trying again.`);
    isLost = true;
  });
  return redis;
}

async function connected<Client extends Connection>(redis: Client, host: string): Promise<Client> {
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('it did not answer')), PATIENCE_MS);
      redis.on('error', reject);
      redis.connect().then(resolve, reject);
    });
    return redis;
  } catch (error) {
    redis.disconnect();
    const cause = errorMessage(error) || (error as NodeJS.ErrnoException).code;
    throw new InputError('--queue', `cannot use Redis at ${host} (${cause})`);
  } finally {
    clearTimeout(timer);
  }
}

async function isInCluster(node: Redis): Promise<boolean> {
  return (await node.info('cluster').catch(() => '')).includes('cluster_enabled:1');
}

/** Any node names the others, one of which holds the queue. */
function clusterOf(node: Redis): Cluster {
  const { host, port, username, password, tls } = node.options;
  node.disconnect();
  return new Cluster([{ host, port }], {
    lazyConnect: true,
    redisOptions: { username, password, tls, maxRetriesPerRequest: null },
    // A certificate is made out to a name, not to its address.
    dnsLookup: (name, found) => found(null, name),
  });
}
