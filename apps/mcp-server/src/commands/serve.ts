import { parseArgs } from 'node:util';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { InputError } from '@quaestio/contracts';
import { loadSettings, type Quaestio } from '@quaestio/runtime';
import { serverFactory } from '../protocol/server.js';
import { reserveStdout } from '../stdio/reserve-stdout.js';
import { LineTransport } from '../stdio/transport.js';
import { whileServing } from './while-serving.js';

const FLAGS = {
  http: { type: 'boolean' },
  web: { type: 'boolean' },
  host: { type: 'string' },
  port: { type: 'string' },
} as const;

export async function run(args: string[]): Promise<number> {
  const { http, ...flags } = parseArgs({ args, options: FLAGS }).values;
  const [httpFlag] = Object.keys(flags);
  if (httpFlag && !http) throw new InputError(`--${httpFlag}`, 'needs --http');
  await whileServing(loadSettings(), async (quaestio) => {
    if (http) await (await import('../http/serve-http.js')).serveHttp(quaestio, flags);
    else await serveUntilInputEnds(quaestio);
  });
  return 0;
}

async function serveUntilInputEnds(quaestio: Quaestio): Promise<void> {
  if (process.stdin.isTTY) console.error('Serving MCP on stdio. For commands: quaestio --help');
  const transport = new LineTransport(process.stdin, reserveStdout());
  serveStdio(serverFactory(quaestio), {
    transport,
    onerror: (error) => console.error(error.message),
  });
  await transport.closed;
}
