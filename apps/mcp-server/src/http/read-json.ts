import { isJsonContentType, PARSE_ERROR } from '@modelcontextprotocol/server';
import { errorMessage } from '@quaestio/contracts/internal';
import type { Allowance } from './allowance.js';
import type { Exchange } from './exchange.js';
import { Refusal } from './refusal.js';

/** Bytes that are not UTF-8 would otherwise be stored as replacement characters. */
const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/** A request's body, which counts against its key's allowance until the request ends. */
export async function readJson(
  exchange: Exchange,
  allowance: Allowance,
  maxBytes: number,
): Promise<unknown> {
  const { headers } = exchange.request;
  const isEncoded = (headers['content-encoding'] ?? 'identity') !== 'identity';
  if (isEncoded || !isJsonContentType(headers['content-type'])) {
    throw new Refusal(415, 'The body must be uncompressed, with Content-Type: application/json.');
  }
  if (Number(headers['content-length']) > maxBytes) throw tooLarge(maxBytes);
  if (headers.expect !== undefined) exchange.response.writeContinue();

  const body = await readBytes(exchange, allowance, maxBytes);
  try {
    return JSON.parse(UTF_8.decode(body));
  } catch (error) {
    const message = `The body is not JSON in UTF-8: ${errorMessage(error)}`;
    throw new Refusal(400, message, { code: PARSE_ERROR });
  }
}

function readBytes(exchange: Exchange, allowance: Allowance, maxBytes: number): Promise<Buffer> {
  const { request } = exchange;
  const chunks: Buffer[] = [];
  let bytes = 0;
  return new Promise((resolve, reject) => {
    // The rest of a refused body flows on unread: closing on it could lose the refusal.
    function stop(error: unknown): void {
      request.off('data', take);
      chunks.length = 0;
      reject(error);
    }
    function take(chunk: Buffer): void {
      try {
        if (bytes + chunk.length > maxBytes) throw tooLarge(maxBytes);
        allowance.hold(chunk.length);
        bytes += chunk.length;
        chunks.push(chunk);
      } catch (error) {
        stop(error);
      }
    }
    request.on('data', take).once('end', () => resolve(Buffer.concat(chunks.splice(0))));
    exchange.onEnd(() => {
      allowance.release(bytes);
      if (!request.readableEnded) stop(new Refusal(400, 'The body was cut short.'));
    });
  });
}

function tooLarge(maxBytes: number): Refusal {
  const limit = `${maxBytes / 2 ** 20} MiB (the server's QUAESTIO_HTTP_MAX_BODY_MB)`;
  return new Refusal(413, `The body is over the limit of ${limit}: send less at once.`);
}
