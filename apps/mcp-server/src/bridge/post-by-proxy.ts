import { Readable } from 'node:stream';
import { givingUpOnHangUp } from '@quaestio/contracts/internal';
import type { EnvHttpProxyAgent } from 'undici';
import { type Posting, webResponse } from './post.js';

/** As `post`, with a connection of its own. The body leaves once the proxy has let it through. */
export async function postByProxy(
  url: URL,
  posting: Posting,
  proxy: EnvHttpProxyAgent.Options,
): Promise<Response> {
  const { default: undici } = await import('undici');
  const dispatcher = new undici.EnvHttpProxyAgent({
    ...proxy,
    clientFactory: (origin, options) => givingUpOnHangUp(new undici.Pool(origin, options)),
  });
  const bytes = Buffer.from(posting.body);
  function* body() {
    posting.onSending();
    yield bytes;
  }
  const answer = await undici.request(url, {
    dispatcher,
    method: 'POST',
    headers: { ...Object.fromEntries(posting.headers), 'content-length': String(bytes.length) },
    body: Readable.from(body()),
    signal: posting.signal,
    // A call may be silent for as long as it runs.
    headersTimeout: 0,
    bodyTimeout: 0,
    reset: true,
  });
  return webResponse(answer.statusCode, answer.headers, answer.body);
}
