import { setTimeout as sleep } from 'node:timers/promises';
import { inScratchFolder } from '../../harness/scratch.js';
import { confinedTo, createKey, type Environment, serveQuaestio } from '../../harness/served.js';
import type { Row } from '../../harness/table.js';
import { timed } from '../../harness/timing.js';
import { type Call, callerOf } from '../forms/caller.js';

/** One way to keep Quaestio busy. `scale` is 1 for its usual size, or 10. */
export type Load = (scale: number) => Promise<Row>;

export interface Rig {
  folder: string;
  /** For a client of the load's own, as the first user. */
  url: string;
  key: string;
  /** Two users' calls. */
  call: Call;
  other: Call;
  /** How long `work` takes, and the slowest of the pings that are sent meanwhile. */
  pinged(work: () => Promise<unknown>): Promise<Row>;
  /** Kills the server, starts another on the same stores, and gives the first user's calls to it. */
  restart(): Promise<Call>;
}

const VERSION = '2025-11-25';
const PING_EVERY_MS = 10;

/** Starts a new HTTP server for as long as `use` takes. */
export async function withServer(
  use: (rig: Rig) => Promise<Row>,
  settings: Environment = {},
  flags: string[] = [],
): Promise<Row> {
  let row: Row = {};
  await inScratchFolder(async (folder) => {
    const environment = {
      ...confinedTo(folder),
      QUAESTIO_HTTP_REQUESTS_PER_MINUTE: '1000000',
      ...settings,
    };
    const [key, otherKey] = [createKey(environment), createKey(environment, 'other')];
    let server = await serveQuaestio(environment, flags);
    try {
      const ping = () => pingOf(server.url, otherKey);
      await ping();
      row = await use({
        folder,
        url: server.url,
        key,
        call: callerOf(server.url, key, VERSION),
        other: callerOf(server.url, otherKey, VERSION),
        pinged: (work) => pinged(ping, work),
        async restart() {
          await server.kill();
          server = await serveQuaestio(environment, flags);
          await ping();
          return callerOf(server.url, key, VERSION);
        },
      });
    } finally {
      await server.kill();
    }
  });
  return row;
}

async function pingOf(url: string, key: string): Promise<void> {
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${key}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      'mcp-protocol-version': VERSION,
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' }),
  });
  const body = await response.text();
  if (!body.includes('"result"')) throw new Error(`A ping failed: ${body}`);
}

async function pinged(ping: () => Promise<void>, work: () => Promise<unknown>): Promise<Row> {
  const state = { isDone: false, slowest: 0 };
  const pinging = async () => {
    for (; !state.isDone; await sleep(PING_EVERY_MS))
      state.slowest = Math.max(state.slowest, (await timed(ping)).ms);
  };
  const working = timed(work).finally(() => (state.isDone = true));
  const [{ ms }] = await Promise.all([working, pinging()]);
  return { Seconds: ms / 1000, Figure: `slowest ping ${Math.round(state.slowest)} ms` };
}
