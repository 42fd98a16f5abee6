import {
  type FetchLike,
  type JSONRPCMessage,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { type Proxies, proxiesFor } from '@quaestio/contracts/internal';
import { failureOfConnection, failureOfStatus, type Failure } from './failure.js';
import { post } from './post.js';
import { postByProxy } from './post-by-proxy.js';

export interface Remote {
  url: URL;
  authorization: string;
  proxies?: Proxies;
  /** These two come from the answer to `initialize`, in the era that has one. */
  protocolVersion?: string | undefined;
  sessionId?: string | undefined;
}

export type Answer = Exclude<JSONRPCMessage, { method: string }>;

/** A notification is delivered with no answer. */
export type Outcome = { answer?: Answer; sessionId?: string | undefined } | { failure: Failure };

interface Listener {
  signal: AbortSignal;
  /** Takes what the server says before it answers, such as progress. */
  onInterim(message: JSONRPCMessage): void;
}

/** Sends a message once. It has a transport of its own, so that every fault is known to be its. */
export async function attempt(
  message: JSONRPCMessage,
  { url, authorization, proxies, protocolVersion, sessionId }: Remote,
  { signal, onInterim }: Listener,
): Promise<Outcome> {
  let hasLeft = false;
  let refusal: Response | undefined;
  const fetch: FetchLike = async (address, init = {}) => {
    // The SDK would open a standing stream, on which a Quaestio server has nothing to say.
    if (typeof init.body !== 'string') return new Response(null, { status: 405 });
    const posting = {
      headers: new Headers(init.headers),
      body: init.body,
      signal: init.signal ?? undefined,
      onSending: () => (hasLeft = true),
    };
    const target = new URL(address);
    const proxy = proxiesFor(target.href, proxies);
    const response = await (proxy ? postByProxy(target, posting, proxy) : post(target, posting));
    refusal = response.ok ? undefined : response.clone();
    return response;
  };
  const transport = new StreamableHTTPClientTransport(url, {
    fetch,
    protocolVersion,
    sessionId,
    requestInit: { headers: { authorization } },
  });

  try {
    await transport.start();
    signal.throwIfAborted();
    const answer = await answerTo(message, transport, { signal, onInterim });
    return { answer, sessionId: transport.sessionId };
  } catch (error) {
    if (refusal) return { failure: await failureOfStatus(refusal, hasLeft) };
    return { failure: failureOfConnection(error, hasLeft) };
  } finally {
    await transport.close();
  }
}

function answerTo(
  message: JSONRPCMessage,
  transport: StreamableHTTPClientTransport,
  { signal, onInterim }: Listener,
): Promise<Answer | undefined> {
  return new Promise((resolve, reject) => {
    transport.onmessage = (reply) => ('method' in reply ? onInterim(reply) : resolve(reply));
    const onRequestStreamEnd = () => reject(new Error('the stream ended with no answer'));
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    transport.send(message, { onRequestStreamEnd }).then(() => {
      if (!('method' in message && 'id' in message)) resolve(undefined);
    }, reject);
  });
}
