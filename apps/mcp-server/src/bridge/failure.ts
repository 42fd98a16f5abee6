import { INTERNAL_ERROR, SdkError } from '@modelcontextprotocol/client';
import { errorMessage } from '@quaestio/contracts/internal';
import * as v from 'valibot';

/** Why an attempt got no answer. */
export interface Failure {
  error: { code: number; message: string; data?: unknown };
  /** Whether the same request could succeed later. */
  isPassing: boolean;
  /** False only when the server certainly did not act. */
  mayHaveRun: boolean;
  /** How long the server asked to be left alone. */
  waitMs?: number;
}

const ErrorBody = v.object({
  error: v.object({ code: v.number(), message: v.string(), data: v.optional(v.unknown()) }),
});

const PASSING_STATUSES = [408, 429, 502, 503, 504];
/** Waiting mends neither a certificate nor the wrong URL, whose reply the SDK cannot read. */
const LASTING_CODE = /CERT|SIGNATURE|^EPROTO$|^ERR_(?:TLS|SSL)_|^HPE_/;

export function failureOfConnection(cause: unknown, hasLeft: boolean): Failure {
  const { code = '' } = Object(cause) as { code?: string };
  const what = hasLeft ? 'No answer came from the server' : 'The server could not be reached';
  return {
    // When every address of a name refuses, Node's error has a code and no message.
    error: { code: INTERNAL_ERROR, message: `${what} (${errorMessage(cause).trim() || code}).` },
    isPassing: !LASTING_CODE.test(code) && !(cause instanceof SdkError),
    mayHaveRun: hasLeft,
  };
}

export async function failureOfStatus(response: Response, hasLeft: boolean): Promise<Failure> {
  const { status, headers } = response;
  const retryAfter = headers.get('retry-after');
  // A proxy's bare 503 may follow a request that it had passed on.
  const wasTurnedAway = status < 500 || (status === 503 && retryAfter !== null);
  const body = v.safeParse(ErrorBody, await response.json().catch(() => undefined));
  const { message, ...rest } = body.success
    ? body.output.error
    : { code: INTERNAL_ERROR, message: `The server answered with HTTP status ${status}.` };
  return {
    error: { ...rest, message: [message, ...remedyFor(response)].join(' ') },
    isPassing: PASSING_STATUSES.includes(status),
    mayHaveRun: hasLeft && !wasTurnedAway,
    waitMs: Number(retryAfter) * 1000 || 0,
  };
}

function remedyFor({ status, headers }: Response): string[] {
  if (status === 401) return ['Check QUAESTIO_AUTHORIZATION.'];
  const location = headers.get('location');
  return location ? [`It points to ${location}: connect to that if you trust it.`] : [];
}
