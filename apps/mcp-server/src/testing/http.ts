import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { KeyStore } from '../keys/key-store.js';
import { BINARY, launch, until } from './binary.js';
import { callsOf, clientFor } from './in-memory.js';

const endings = [];
afterAll(async () => {
  for (const end of endings.splice(0).reverse()) await end();
});

/** Has `end` run after the test file's last test. */
export function atEnd(end) {
  endings.push(end);
}

/** A machine's worth of stores, in a folder of its own, with no Docker engine. */
export async function createSite() {
  const folder = mkdtempSync(join(tmpdir(), 'quaestio-site-'));
  const keys = await KeyStore.open(join(folder, 'quaestio', 'keys.db'));
  atEnd(() => {
    keys.close();
    rmSync(folder, { recursive: true, force: true });
  });
  const environment = { XDG_DATA_HOME: folder, DOCKER_HOST: `unix://${folder}/no-docker.sock` };
  return {
    folder,
    environment,
    keys,
    keyFor: (user, type = 'agent') => keys.create({ user, type, label: null }).key,
    serve: (settings = {}) => serve({ ...environment, ...settings }, folder),
  };
}

async function serve(environment, cwd) {
  const args = [BINARY, 'serve', '--http', '--port', '0'];
  const child = spawn(process.execPath, args, { env: launch(environment).env, cwd });
  const exited = once(child, 'close').then(([code]) => code);
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  /** Resolves to the exit code. */
  const stop = (signal = 'SIGTERM') => (child.kill(signal), exited);
  atEnd(() => stop('SIGKILL'));

  await until(() => /at http.*\n/.test(log) || child.exitCode !== null);
  const url = /http:\S+/.exec(log)?.[0];
  if (!url) throw new Error(`The server did not start: ${log}`);
  return { url, stop, log: () => log };
}

export function bearer(key) {
  return { authorization: `Bearer ${key}` };
}

export function overHttp(url, key, era = 'modern') {
  const options = { requestInit: { headers: bearer(key) } };
  return open(era, new StreamableHTTPClientTransport(new URL(url), options));
}

export function overBridge(url, key, era = 'modern') {
  const command = launch({ QUAESTIO_AUTHORIZATION: `Bearer ${key}` });
  const args = [BINARY, 'connect', url];
  return open(era, new StdioClientTransport({ ...command, args, stderr: 'ignore' }));
}

async function open(era, transport) {
  const client = clientFor(era);
  atEnd(() => client.close());
  await client.connect(transport);
  return callsOf(client);
}

export function toolCall(name, args = {}, id = 1) {
  return { jsonrpc: '2.0', id, method: 'tools/call', params: { name, arguments: args } };
}

export const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };

/** Starts a POST whose body the test writes. Unlike `fetch`, it sends any header as given. */
export function beginPost(url, headers, options = {}) {
  const outgoing = request(url, {
    method: 'POST',
    agent: false,
    headers: { 'content-type': 'application/json', connection: 'keep-alive', ...headers },
    ...options,
  });
  const answer = once(outgoing, 'response').then(async ([incoming]) => {
    const body = await text(incoming);
    const { statusCode: status, headers } = incoming;
    return { status, headers, body, json: () => JSON.parse(body) };
  });
  return { outgoing, answer };
}

export function post(url, headers, body = PING, options = {}) {
  const { outgoing, answer } = beginPost(url, headers, options);
  outgoing.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  return answer;
}

/** Fetches a path of the server whose MCP endpoint is `url`. */
export function download(url, path, key, method = 'GET') {
  return fetch(new URL(path, url), { method, headers: key ? bearer(key) : {} });
}
