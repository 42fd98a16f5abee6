import { InputError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import type { Quaestio } from '@quaestio/runtime';
import { KeyStore } from '../keys/key-store.js';
import { type Address, type HttpServer, startHttpServer } from './http-server.js';
import { isLoopback } from './sites.js';

interface AddressFlags {
  host?: string | undefined;
  port?: string | undefined;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** With the time to tidy up, this ends within the 10 seconds that Docker allows. */
const GRACE_MS = 7000;
const LAST_PORT = 65_535;

const LISTEN_REMEDIES: Record<string, [flag: string, remedy: string]> = {
  EADDRINUSE: ['--port', 'is in use; choose another, or 0 for any free one'],
  EACCES: ['--port', 'may not be used by this user; choose one above 1023'],
};

/** Serves until a signal asks it to stop. A second signal does not wait for calls under way. */
export async function serveHttp(quaestio: Quaestio, flags: AddressFlags): Promise<void> {
  const address = addressFrom(flags);
  const keys = await KeyStore.open();
  try {
    keys.assertWritable();
    const server = await listen(quaestio, keys, address);
    const stopAsked = nextStopSignal();
    console.error(`Serving MCP at ${server.url}`);
    for (const line of adviceFor(quaestio, keys, server)) console.error(line);

    await stopAsked;
    void nextStopSignal().then(() => server.cutOff());
    console.error('Stopping: the calls under way may finish first.');
    await server.close(GRACE_MS);
  } finally {
    keys.close();
  }
}

export function addressFrom({ host = '127.0.0.1', port = '8000' }: AddressFlags): Address {
  // To Node an empty host means every interface.
  if (host.trim() === '') throw new InputError('--host', 'must not be blank');
  if (!/^\d+$/.test(port) || Number(port) > LAST_PORT) {
    throw new InputError('--port', `must be a whole number from 0 to ${LAST_PORT}`);
  }
  return { host: host.replace(/^\[(.+)\]$/, '$1'), port: Number(port) };
}

async function listen(quaestio: Quaestio, keys: KeyStore, address: Address): Promise<HttpServer> {
  try {
    return await startHttpServer(quaestio, keys, address);
  } catch (error) {
    const known = LISTEN_REMEDIES[String((error as NodeJS.ErrnoException).code)];
    if (known) throw new InputError(known[0], `${address.port} ${known[1]}`);
    throw new InputError('--host', `must be an address of this machine (${errorMessage(error)})`);
  }
}

function* adviceFor({ settings }: Quaestio, keys: KeyStore, { url }: HttpServer) {
  if (keys.list().every(({ revoked_at }) => revoked_at)) {
    yield 'No key is in force, so every request is refused. Make one: quaestio keys create USER';
  }
  if (isLoopback(new URL(url).hostname)) return;
  yield 'This is plain HTTP, in which keys can be read on the way: put a TLS proxy in front.';
  if (settings.http.allowedHosts.length === 0) {
    yield 'List the names by which clients reach this server in QUAESTIO_HTTP_ALLOWED_HOSTS.';
  }
}

function nextStopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve());
  });
}
