import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const HANDSHAKE = {
  protocolVersion: '2025-11-25',
  capabilities: {},
  clientInfo: { name: 'bench', version: '1.0.0' },
};

export type Session = Awaited<ReturnType<typeof openSession>>;

/** Spawns a server and speaks raw JSON-RPC to it, so that no client library's time is counted. */
export async function openSession(script: string, environment: Record<string, string> = {}) {
  const child = spawn(process.execPath, [script], {
    env: { QUAESTIO_DISABLE_DOTENV: '1', XDG_DATA_HOME: process.env.XDG_DATA_HOME, ...environment },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message: object) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  let lastId = 0;

  async function request<Result>(method: string, params: object = {}): Promise<Result> {
    send({ id: ++lastId, method, params });
    const line = await lines.next();
    const reply = line.done ? {} : (JSON.parse(line.value) as { result?: Result });
    if (reply.result === undefined) throw new Error(`${method} failed: ${JSON.stringify(reply)}`);
    return reply.result;
  }

  await request('initialize', HANDSHAKE);
  send({ method: 'notifications/initialized' });
  return {
    request,
    residentMegabytes: () => residentBytes(String(child.pid)) / 1e6,
    async close() {
      child.stdin.end();
      await once(child, 'exit');
    },
  };
}

function residentBytes(pid: string): number {
  const read = (command: string, args: string[]) =>
    Number(execFileSync(command, args, { encoding: 'utf8' }));
  return process.platform === 'win32'
    ? read('powershell', ['-Command', `(Get-Process -Id ${pid}).WorkingSet64`])
    : read('ps', ['-o', 'rss=', '-p', pid]) * 1024;
}
