import { errorMessage } from '@quaestio/contracts/internal';

/** A request that a provider failed or refused. Its message may still hold the API key. */
export class ProviderFault extends Error {
  constructor(
    message: string,
    readonly details: { status?: number; isTransient?: boolean; retryAfterMs?: number } = {},
  ) {
    super(message);
  }
}

/** Dropped connections. A refused one or an unknown host is a setting to mend, so it fails at once. */
const TRANSIENT_CODES =
  /^(ECONNRESET|ECONNABORTED|EPIPE|ETIMEDOUT|EAI_AGAIN|UND_ERR_(SOCKET|CLOSED|CONNECT_TIMEOUT|RES_CONTENT_LENGTH_MISMATCH))$/;

export function connectionFault(error: unknown): ProviderFault {
  const { cause } = Object(error) as { cause?: { code?: unknown } };
  const code = typeof cause?.code === 'string' ? cause.code : undefined;
  return new ProviderFault(`the connection failed (${code ?? errorMessage(cause ?? error)})`, {
    isTransient: TRANSIENT_CODES.test(code ?? ''),
  });
}

export function httpFault(status: number, said: string, headers: Headers): ProviderFault {
  // OpenAI reports a spent balance as a 429, and no wait mends that.
  const isBusy = status === 429 && !said.includes('insufficient_quota');
  return new ProviderFault(said ? `HTTP ${status}: ${said}` : `HTTP ${status}`, {
    status,
    isTransient: isBusy || status === 408 || status >= 500,
    retryAfterMs: retryAfterMs(headers),
  });
}

function retryAfterMs(headers: Headers): number | undefined {
  const seconds = headers.get('retry-after') ?? '';
  const readings = [
    Number(headers.get('retry-after-ms') || Number.NaN),
    Number(seconds || Number.NaN) * 1000,
    Date.parse(seconds) - Date.now(),
  ];
  const wait = readings.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}
