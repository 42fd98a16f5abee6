import { errorMessage } from '@quaestio/contracts/internal';

interface Details {
  status?: number;
  isTransient?: boolean;
  retryAfterMs?: number;
  kind?: 'quota' | 'filter' | 'images' | 'proxy';
}

/** A request that a provider failed or refused. Its message may still hold the API key. */
export class ProviderFault extends Error {
  constructor(
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

/** The request may be sent again at once: it will leave out what the endpoint refused. */
export class PartRefused extends Error {}

/** The request should be sent again. */
export class TryAgain extends Error {
  constructor(readonly waitMs: number) {
    super('it is to be tried again');
  }
}

/** Dropped connections. A refused one or an unknown host is a setting to mend, so it fails at once. */
const TRANSIENT_CODES =
  /^(ECONNRESET|ECONNABORTED|EPIPE|ETIMEDOUT|EAI_AGAIN|UND_ERR_(SOCKET|CLOSED|CONNECT_TIMEOUT|RES_CONTENT_LENGTH_MISMATCH))$/;

export function connectionFault(error: unknown, hasProxy: boolean): ProviderFault {
  const { cause } = Object(error) as { cause?: { code?: unknown; cause?: unknown } };
  const code = typeof cause?.code === 'string' ? cause.code : undefined;
  const why = code ?? errorMessage(cause?.cause ?? cause ?? error);
  return new ProviderFault(`the connection failed (${why})`, {
    isTransient: TRANSIENT_CODES.test(code ?? ''),
    kind: hasProxy ? 'proxy' : undefined,
  });
}

/** OpenAI reports a spent balance as a 429, and Gemini a day's quota. No short wait mends either. */
const SPENT_QUOTA = /insufficient_quota|quotaId\W+\w*PerDay/;
const RETRY_INFO = /retryDelay\W+([\d.]+)s/;

/** `body` is searched as text, since a gateway may quote another provider's JSON in a string. */
export function httpFault(status: number, said: string, body: string, headers: Headers) {
  const message = said ? `HTTP ${status}: ${said}` : `HTTP ${status}`;
  if (SPENT_QUOTA.test(body)) return new ProviderFault(message, { status, kind: 'quota' });
  if (/\bcontent_filter\b/.test(body))
    return new ProviderFault(message, { status, kind: 'filter' });
  return new ProviderFault(message, {
    status,
    isTransient: status === 429 || status === 408 || status >= 500,
    retryAfterMs: retryAfterMs(headers, body),
    kind: status === 407 ? 'proxy' : undefined,
  });
}

function retryAfterMs(headers: Headers, body: string): number | undefined {
  const seconds = headers.get('retry-after') ?? '';
  const readings = [
    Number(headers.get('retry-after-ms') || Number.NaN),
    Number(seconds || Number.NaN) * 1000,
    Date.parse(seconds) - Date.now(),
    Number(RETRY_INFO.exec(body)?.[1]) * 1000,
  ];
  const wait = readings.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}
