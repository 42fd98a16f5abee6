import { isInputError } from '@quaestio/contracts';
import type { Forms } from '@quaestio/runtime';
import { create as contentDisposition } from 'content-disposition';
import type { Exchange } from './exchange.js';
import { Refusal } from './refusal.js';

interface File {
  name: string;
  mime: string;
  bytes: Uint8Array;
}

export async function sendCsv(exchange: Exchange, forms: Forms, slug: string): Promise<void> {
  const bytes = Buffer.from(await forms.exportCsv(slug).catch(asNotFound));
  send(exchange, { name: `${slug}.csv`, mime: 'text/csv; charset=utf-8', bytes });
}

export async function sendAttachment(
  exchange: Exchange,
  forms: Forms,
  sessionToken: string,
  questionId: number,
): Promise<void> {
  send(exchange, await forms.readAttachment(sessionToken, questionId).catch(asNotFound));
}

/** What is another user's is missing, like what never was. */
function asNotFound(error: unknown): never {
  throw isInputError(error) ? new Refusal(404, error.message) : error;
}

function send({ response, isOver }: Exchange, { name, mime, bytes }: File): void {
  if (isOver) return;
  response.writeHead(200, {
    'Content-Type': mime,
    'Content-Length': bytes.length,
    // A respondent chose the name, the type and the content, so no browser may show or run it.
    'Content-Disposition': contentDisposition(name, { fallback: asciiName(name) }),
    'Content-Security-Policy': "default-src 'none'; sandbox",
  });
  response.end(bytes);
}

/** For clients that ignore the UTF-8 name. The library's own has "?", which Windows refuses. */
function asciiName(name: string): string {
  return name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/gu, '_');
}
