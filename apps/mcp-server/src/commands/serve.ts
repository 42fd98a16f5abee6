import { parseArgs } from 'node:util';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createQuaestio, loadSettings } from '@quaestio/runtime';
import { serverFactory } from '../protocol/server.js';
import { LineTransport } from '../stdio/transport.js';

/** How long cancelled work may tidy up before the process ends regardless. */
const TIDY_UP_MS = 2000;

export async function run(args: string[]): Promise<number> {
  parseArgs({ args });
  const settings = loadSettings();
  for (const warning of settings.warnings) console.error(warning);
  if (process.stdin.isTTY) console.error('Serving MCP on stdio. For commands: quaestio --help');

  const transport = new LineTransport(process.stdin, reserveStdout());
  const quaestio = createQuaestio(settings, { isLongLived: true });
  serveStdio(serverFactory(quaestio), {
    transport,
    onerror: (error) => console.error(error.message),
  });
  await transport.closed;
  setTimeout(() => process.exit(), TIDY_UP_MS).unref();
  await quaestio.close();
  return 0;
}

/** Keeps stdout for the protocol: whatever else prints there, a dependency too, goes to stderr. */
function reserveStdout() {
  const { stdout, stderr } = process;
  const reserved = { write: stdout.write.bind(stdout), on: stdout.on.bind(stdout) };
  stdout.write = stderr.write.bind(stderr);
  return reserved;
}
