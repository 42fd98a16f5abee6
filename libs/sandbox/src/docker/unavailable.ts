/** The sandbox cannot take a run. The message names the cause and the remedy. */
export class Unavailable extends Error {}

export function statusCodeOf(error: unknown): number | undefined {
  return (error as { statusCode?: number } | undefined)?.statusCode;
}
