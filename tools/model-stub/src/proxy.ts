import { once } from 'node:events';
import { createServer, type IncomingMessage, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { pipeline } from 'node:stream';

export interface ForwardProxy {
  readonly url: string;
  /** What it was asked to reach, such as `CONNECT 127.0.0.1:443`, and with what credentials. */
  readonly requests: { line: string; authorization: string | undefined }[];
  close(): void;
}

const HOST = '127.0.0.1';

/** An HTTP proxy on loopback. It takes every request to that port of loopback, whatever the host. */
export async function startForwardProxy(): Promise<ForwardProxy> {
  const requests: ForwardProxy['requests'] = [];
  const note = ({ method, url, headers }: IncomingMessage) =>
    requests.push({ line: `${method} ${url}`, authorization: headers['proxy-authorization'] });

  const server = createServer((message, response) => {
    note(message);
    const { port, pathname: path } = new URL(message.url ?? '');
    const { method, headers } = message;
    const onward = request({ host: HOST, port, path, method, headers, agent: false }, (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers);
      pipeline(answer, response, () => undefined);
    });
    message.pipe(onward).on('error', () => response.writeHead(502).end());
  });
  server.on('connect', (message: IncomingMessage, client) => {
    note(message);
    const onward = connect(Number(message.url?.split(':').at(-1)), HOST, () => {
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      pipeline(client, onward, client, () => undefined);
    });
    onward.on('error', () => client.end('HTTP/1.1 502 Bad Gateway\r\n\r\n'));
  });
  await once(server.listen(0, HOST), 'listening');
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}`;
  return { url, requests, close: () => server.close().closeAllConnections() };
}
