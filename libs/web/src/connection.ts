/** What the server knows of a request, beyond the request itself. */
export interface Connection {
  /** The client's network address, by which anonymous requests are counted. */
  address?: string | undefined;
  /** An origin at which others can reach the server, for links made on the server's own machine. */
  networkOrigin?: string | undefined;
}
