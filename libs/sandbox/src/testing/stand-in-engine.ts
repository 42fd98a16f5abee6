import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close()));

/** The address of a socket that nothing listens on yet. */
export function freeHost() {
  const name = `quaestio-${randomUUID().slice(0, 8)}.sock`;
  return process.platform === 'win32'
    ? `npipe:////./pipe/${name}`
    : `unix://${join(tmpdir(), name)}`;
}

/** Describes itself as an engine does, and has no image. It notes each request. */
export async function standInEngine(info = {}, host = freeHost()) {
  const requests = [];
  const server = createServer(({ method, url }, response) => {
    requests.push(`${method} ${url}`);
    response.writeHead(url === '/info' ? 200 : 404, { connection: 'close' });
    response.end(JSON.stringify({ OSType: 'linux', ...info }));
  });
  servers.push(server);
  await once(server.listen(host.replace(/^\w+:\/\//, '')), 'listening');
  return { host, requests };
}
