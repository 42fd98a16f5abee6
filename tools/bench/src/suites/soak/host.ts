import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { parseJSONRPCMessage } from '@modelcontextprotocol/server';
import { type Environment, QUAESTIO } from '../../harness/served.js';

const HANDSHAKE = {
  protocolVersion: '2025-11-25',
  capabilities: {},
  clientInfo: { name: 'soak', version: '1.0.0' },
};
const PROBE = new URL('memory-probe.js', import.meta.url).href;

export interface Reply {
  id?: number | null;
  result?: { isError?: boolean; structuredContent?: unknown; tools?: { name: string }[] };
  error?: { code: number; message: string };
}

export type Host = Awaited<ReturnType<typeof startHost>>;

/** Plays a host with many calls under way, and judges every line that the server writes. */
export async function startHost(env: Environment) {
  const execArgv = ['--expose-gc', '--import', PROBE];
  const server = fork(QUAESTIO, { env, execArgv, silent: true });
  const closed = once(server, 'close');
  const waiting = new Map<number, (reply: Reply | undefined) => void>();
  const output = { lines: 0, strays: [] as string[], stderr: [] as string[] };
  let lastId = 0;

  onLines(server.stderr, (line) => output.stderr.push(line));
  onLines(server.stdout, (line) => {
    output.lines++;
    const reply = asMessage(line);
    if (!reply) output.strays.push(line);
    else if (typeof reply.id === 'number') settle(reply.id, reply);
  });
  void closed.then(() => {
    if (waiting.size > 0) throw new Error(`The server ended:\n${output.stderr.join('\n')}`);
  });

  function settle(id: number, reply: Reply | undefined): void {
    waiting.get(id)?.(reply);
    waiting.delete(id);
  }

  const write = (line: string) => void server.stdin?.write(`${line}\n`);
  const send = (message: object) => write(JSON.stringify({ jsonrpc: '2.0', ...message }));

  /** The reply is undefined when the request was cancelled first. */
  function request(method: string, params: object = {}) {
    const id = ++lastId;
    const reply = new Promise<Reply | undefined>((resolve) => waiting.set(id, resolve));
    send({ id, method, params });
    function cancel(): void {
      send({ method: 'notifications/cancelled', params: { requestId: id } });
      settle(id, undefined);
    }
    return { reply, cancel };
  }

  await request('initialize', HANDSHAKE).reply;
  send({ method: 'notifications/initialized' });
  return {
    output,
    write,
    request,
    async memory() {
      server.send('measure');
      const [usage] = (await once(server, 'message')) as [NodeJS.MemoryUsage];
      return { ...usage, children: childrenResidentBytes(server.pid) };
    },
    async close() {
      server.stdin?.end();
      await closed;
    },
  };
}

function onLines(input: Readable | null, listener: (line: string) => void): void {
  if (input) createInterface({ input }).on('line', listener);
}

function asMessage(line: string): Reply | undefined {
  try {
    const message = JSON.parse(line) as Reply;
    // JSON-RPC answers an unreadable line with a null id, which the SDK's schema has no place for.
    parseJSONRPCMessage(message.id === null ? { ...message, id: 0 } : message);
    return message;
  } catch {
    return undefined;
  }
}

/** Of the processes in which the server reads files and parses code. */
function childrenResidentBytes(parent: number | undefined): number {
  if (process.platform === 'win32') return Number.NaN;
  return execFileSync('ps', ['-A', '-o', 'ppid=,rss='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .reduce((sum, [ppid, kib = 0]) => (ppid === parent ? sum + kib * 1024 : sum), 0);
}
