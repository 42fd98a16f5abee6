import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { InputError } from '@quaestio/contracts';
import { createQuaestio, loadSettings, type Quaestio } from '@quaestio/runtime';
import { serverFactory } from '../protocol/server.js';
import { reserveStdout } from '../stdio/reserve-stdout.js';
import { LineTransport } from '../stdio/transport.js';

const FLAGS = {
  http: { type: 'boolean' },
  host: { type: 'string' },
  port: { type: 'string' },
} as const;

/** How long cancelled work may tidy up before the process ends regardless. */
const TIDY_UP_MS = 2000;

export async function run(args: string[]): Promise<number> {
  const { http, ...address } = parseArgs({ args, options: FLAGS }).values;
  const [addressFlag] = Object.keys(address);
  if (addressFlag && !http) throw new InputError(`--${addressFlag}`, 'needs --http');
  const settings = loadSettings();
  for (const warning of settings.warnings) console.error(warning);

  const quaestio = createQuaestio(settings, { isLongLived: true, jobs: availableParallelism() });
  if (http) await (await import('../http/serve-http.js')).serveHttp(quaestio, address);
  else await serveUntilInputEnds(quaestio);
  setTimeout(() => process.exit(), TIDY_UP_MS).unref();
  await quaestio.close();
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
