import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { sendReply, type StubReply } from './reply.js';
import { readRequest, type StubRequest } from './request.js';

/** One reply for all requests, a list played in turn (its last item repeats), or a function. */
export type Script =
  StubReply | StubReply[] | ((request: StubRequest) => StubReply | Promise<StubReply>);

export interface ModelStub {
  readonly baseUrl: string;
  readonly requests: StubRequest[];
  /** How many requests are open now, and the most that ever were. */
  readonly load: { open: number; peak: number };
  /** The variables that point a provider role, such as `VERIFIER_LLM`, at this stub. */
  environment(role?: string, model?: string): Record<string, string>;
  close(): Promise<void>;
}

/** Serves an OpenAI-compatible API on a free loopback port. */
export async function startModelStub(script: Script): Promise<ModelStub> {
  const requests: StubRequest[] = [];
  const load = { open: 0, peak: 0 };

  async function serve(message: IncomingMessage, response: ServerResponse): Promise<void> {
    load.open += 1;
    load.peak = Math.max(load.peak, load.open);
    response.on('close', () => (load.open -= 1));
    const request = await readRequest(message);
    const turn = requests.push(request) - 1;
    sendReply(response, typeof script === 'function' ? await script(request) : at(script, turn));
  }

  const server = createServer((message, response) => {
    serve(message, response).catch((error) => response.writeHead(400).end(String(error)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;

  return {
    baseUrl,
    requests,
    load,
    environment: (role = 'LLM', model = role.toLowerCase()) => ({
      [`QUAESTIO_${role}_BASE_URL`]: baseUrl,
      [`QUAESTIO_${role}_MODEL`]: model,
    }),
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function at(script: StubReply | StubReply[], turn: number): StubReply {
  return Array.isArray(script) ? (script[turn] ?? script.at(-1) ?? '') : script;
}
