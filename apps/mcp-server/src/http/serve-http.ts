import { InputError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import type { Quaestio } from '@quaestio/runtime';
import { KeyStore } from '../keys/key-store.js';
import { remoteAudience } from '../protocol/audience.js';
import { type Address, type AddressFlags, addressFrom, originOf } from './address.js';
import { type HttpServer, type Served, startHttpServer } from './http-server.js';
import { isLoopback } from './sites.js';

interface HttpOptions extends AddressFlags {
  web?: boolean | undefined;
  /** The owner for whom a sign-in link is printed. */
  invites?: string;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** With the time to tidy up, this ends within the 10 seconds that Docker allows. */
const GRACE_MS = 7000;

const LISTEN_REMEDIES: Record<string, [flag: string, remedy: string]> = {
  EADDRINUSE: ['--port', 'is in use; choose another, or 0 for any free one'],
  EACCES: ['--port', 'may not be used by this user; choose one above 1023'],
};

/** Serves until a signal asks it to stop. A second signal does not wait for calls under way. */
export async function serveHttp(quaestio: Quaestio, options: HttpOptions): Promise<void> {
  const address = addressFrom(options);
  const served: Served = { quaestio, keys: await KeyStore.open() };
  try {
    served.keys.assertWritable();
    if (options.web) served.web = await openWeb(served);
    const link = options.invites && (await served.web?.invite(options.invites));
    const server = await listen(served, address);
    const stopAsked = nextStopSignal();
    const origin = quaestio.settings.web.url ?? originOf({ ...address, port: server.port });
    console.error(`Serving MCP at ${server.url}`);
    if (served.web) console.error(`Serving the web app at ${origin}`);
    for (const line of adviceFor(served, server)) console.error(line);
    if (link) console.log(`Open this link to sign in. It works once:\n${origin}${link}`);
    else if (served.web) console.error('Let an owner in with: quaestio web invite USER');

    await stopAsked;
    void nextStopSignal().then(() => server.cutOff());
    console.error('Stopping: the calls under way may finish first.');
    await server.close(GRACE_MS);
  } finally {
    await served.web?.close();
    served.keys.close();
  }
}

async function openWeb({ quaestio, keys }: Served) {
  const { createWeb } = await import('@quaestio/web');
  const { censor, report } = remoteAudience(quaestio);
  return createWeb({
    quaestio,
    keys,
    onError: (error) => void report('A page', error),
    censor: (warning) => censor({ warnings: warning }).warnings,
  });
}

async function listen(served: Served, address: Address): Promise<HttpServer> {
  try {
    return await startHttpServer(served, address);
  } catch (error) {
    const known = LISTEN_REMEDIES[String((error as NodeJS.ErrnoException).code)];
    if (known) throw new InputError(known[0], `${address.port} ${known[1]}`);
    throw new InputError('--host', `must be an address of this machine (${errorMessage(error)})`);
  }
}

function* adviceFor({ quaestio, keys, web }: Served, { url }: HttpServer) {
  if (!web && keys.list().every(({ revoked_at }) => revoked_at)) {
    yield 'No key is in force, so every request is refused. Make one: quaestio keys create USER';
  }
  if (isLoopback(new URL(url).hostname)) return;
  yield 'This is plain HTTP, in which keys can be read on the way: put a TLS proxy in front.';
  if (!web && quaestio.settings.http.allowedHosts.length === 0) {
    yield 'List the names by which clients reach this server in QUAESTIO_HTTP_ALLOWED_HOSTS.';
  }
}

function nextStopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve());
  });
}
