import { type IncomingMessage, request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { Readable } from 'node:stream';

const CONNECT_TIMEOUT_MS = 10_000;
/** How long to wait for "100 Continue", which a proxy may never pass on. */
const CONTINUE_WAIT_MS = 1000;
/** Finds a dead connection during a long call, and keeps a live one open through NAT. */
const KEEP_ALIVE_MS = 15_000;
const EXPECTATION_FAILED = 417;
const BODILESS_STATUSES = [204, 205, 304];

export interface Posting {
  headers: Headers;
  body: string;
  signal: AbortSignal | undefined;
  /** Called as the body starts to leave. Until then the server cannot have acted. */
  onSending(): void;
}

/**
 * A POST that can tell whether it left, which `fetch` cannot. Each has a new connection, so none
 * goes stale while the host is idle, and it holds its body back until the server asks for it,
 * since a tunnel or a port forwarder accepts connections even when the server is down.
 */
export async function post(url: URL, posting: Posting): Promise<Response> {
  let answer = await send(url, posting, true);
  if (answer.statusCode === EXPECTATION_FAILED) {
    answer.destroy();
    answer = await send(url, posting, false);
  }
  return webResponse(answer.statusCode ?? 0, answer.headersDistinct, answer);
}

function send(url: URL, posting: Posting, asksFirst: boolean): Promise<IncomingMessage> {
  const isSecure = url.protocol === 'https:';
  const request = (isSecure ? httpsRequest : httpRequest)(url, {
    method: 'POST',
    agent: false,
    signal: posting.signal,
    headers: {
      ...Object.fromEntries(posting.headers),
      'content-length': Buffer.byteLength(posting.body),
      ...(asksFirst && { expect: '100-continue' }),
    },
  });
  const timeOut = () => request.destroy(new Error('the connection timed out'));
  let timer = setTimeout(timeOut, CONNECT_TIMEOUT_MS);

  function sendBody(): void {
    clearTimeout(timer);
    if (request.writableEnded || request.destroyed) return;
    posting.onSending();
    request.end(posting.body);
  }

  request.once('socket', (socket) => {
    socket.once(isSecure ? 'secureConnect' : 'connect', () => {
      socket.setKeepAlive(true, KEEP_ALIVE_MS);
      clearTimeout(timer);
      timer = setTimeout(sendBody, asksFirst ? CONTINUE_WAIT_MS : 0);
    });
  });
  return new Promise<IncomingMessage>((resolve, reject) => {
    request.once('continue', sendBody).once('response', resolve).on('error', reject);
  }).finally(() => clearTimeout(timer));
}

export function webResponse(
  status: number,
  fields: Record<string, string | string[] | undefined>,
  stream: Readable,
): Response {
  const headers = Object.entries(fields).map(([name, values = []]) => [
    name,
    [values].flat().join(', '),
  ]);
  const body = BODILESS_STATUSES.includes(status) ? null : Readable.toWeb(stream);
  return new Response(body, { status, headers });
}
