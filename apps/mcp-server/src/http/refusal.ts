import type { OutgoingHttpHeaders } from 'node:http';

/** JSON-RPC's code for an error that the server defines. */
const SERVER_ERROR = -32000;

/** Why a request is not served. Its message is for the client, so it names nothing private. */
export class Refusal extends Error {
  readonly code: number;
  readonly headers: OutgoingHttpHeaders;

  constructor(
    readonly status: number,
    message: string,
    { code = SERVER_ERROR, headers = {} }: Partial<Pick<Refusal, 'code' | 'headers'>> = {},
  ) {
    super(message);
    this.code = code;
    this.headers = headers;
  }
}
