import { parseArgs } from 'node:util';
import { InputError } from '@quaestio/contracts';
import { loadSettings } from '@quaestio/runtime';
import { Bridge } from '../bridge/bridge.js';
import { isLoopback } from '../http/sites.js';
import { reserveStdout } from '../stdio/reserve-stdout.js';
import { LineTransport } from '../stdio/transport.js';

const VARIABLE = 'QUAESTIO_AUTHORIZATION';

export async function run(args: string[]): Promise<number> {
  const url = endpointFrom(parseArgs({ args, allowPositionals: true }).positionals);
  const { http, proxies } = loadSettings();
  const authorization = headerFrom(http.authorization);
  if (url.protocol === 'http:' && !isLoopback(url.hostname)) {
    console.error('This is plain HTTP, in which the key can be read on the way: prefer https.');
  }
  const host = new LineTransport(process.stdin, reserveStdout());
  await new Bridge(host, { url, authorization, proxies }).start();
  await host.closed;
  return 0;
}

function endpointFrom([address = '', ...others]: string[]): URL {
  if (others.length > 0 || !/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new InputError('connect', 'needs one URL, such as https://exams.example.org/mcp');
  }
  const url = new URL(address);
  if (url.username || url.password) {
    throw new InputError('URL', `must hold no name or password; put the key in ${VARIABLE}`);
  }
  if (url.pathname === '/') url.pathname = '/mcp';
  return url;
}

/** A key alone is taken too. No message quotes the value. */
function headerFrom(value: string | undefined): string {
  if (value === undefined) {
    throw new InputError(VARIABLE, 'must be set to "Bearer KEY"; quaestio keys create makes a key');
  }
  if (!/^[ -~]+$/.test(value)) throw new InputError(VARIABLE, 'must be one line of ASCII');
  return value.includes(' ') ? value : `Bearer ${value}`;
}
