import {
  INVALID_REQUEST,
  type JSONRPCMessage,
  PARSE_ERROR,
  parseJSONRPCMessage,
  type RequestId,
} from '@modelcontextprotocol/server';
import { LIMITS } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { isRecord } from '../schemas/coerce.js';
import type { Line } from './line-splitter.js';

export interface Refusal {
  id: RequestId | null;
  error: { code: number; message: string };
}

const BATCH_MESSAGES = 1_000;
const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\]*")`;
const OTHER_FIELDS = String.raw`(?:\s*,?\s*"(?:jsonrpc|method)"\s*:\s*"[^"]*")*`;
const LEADING_ID = new RegExp(String.raw`^\s*\{${OTHER_FIELDS}\s*,?\s*${ID}\s*,`);
const TRAILING_ID = new RegExp(String.raw`,\s*${ID}${OTHER_FIELDS}\s*\}\s*$`);

export interface Reading {
  message?: JSONRPCMessage;
  refusal?: Refusal;
}

/** The message or the batch on a line, or the error that answers it. A blank line is none of them. */
export function readMessage(line: Line): Reading & { batch?: Reading[] } {
  if (!('text' in line)) {
    const id = idFrom(LEADING_ID.exec(line.head) ?? TRAILING_ID.exec(line.tail));
    const limit = `${LIMITS.messageBytes / 2 ** 20} MiB`;
    return refuse(
      id,
      INVALID_REQUEST,
      `The message is over the limit of ${limit}: send less at once.`,
    );
  }
  // Trimming also removes a byte order mark.
  const text = line.text.trim();
  if (text === '') return {};

  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return refuse(null, PARSE_ERROR, `The line is not JSON: ${errorMessage(error)}`);
  }
  if (!Array.isArray(value) || value.length === 0) return readValue(value);
  if (value.length <= BATCH_MESSAGES) return { batch: value.map(readValue) };
  return refuse(null, INVALID_REQUEST, `A batch may hold ${BATCH_MESSAGES} messages at most.`);
}

function readValue(value: unknown): Reading {
  try {
    return { message: parseJSONRPCMessage(value) };
  } catch {
    const id = isRecord(value) ? value.id : null;
    return refuse(id, INVALID_REQUEST, 'This is not a JSON-RPC 2.0 message.');
  }
}

function idFrom(match: RegExpExecArray | null): RequestId | undefined {
  const id = match?.[1];
  if (id === undefined) return undefined;
  return id.startsWith('"') ? id.slice(1, -1) : Number(id);
}

function refuse(id: unknown, code: number, message: string): { refusal: Refusal } {
  const isId = typeof id === 'string' || typeof id === 'number';
  return { refusal: { id: isId ? id : null, error: { code, message } } };
}
