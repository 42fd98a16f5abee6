/** Runs work once calls have paused. Each call aborts the one before, so no stale result is shown. */
export function whenIdle(pauseMs: number, work: (signal: AbortSignal) => Promise<void>) {
  let timer: number | undefined;
  let running: AbortController | undefined;
  return (): void => {
    clearTimeout(timer);
    running?.abort();
    const { signal } = (running = new AbortController());
    timer = setTimeout(() => {
      work(signal).catch((error: unknown) => signal.aborted || reportError(error));
    }, pauseMs);
  };
}

/** Posts, and gives the HTML that comes back, or nothing if the server refuses or is away. */
export async function htmlFrom(
  url: string,
  body: BodyInit,
  signal?: AbortSignal,
): Promise<string | undefined> {
  try {
    const response = await fetch(url, { method: 'POST', body, signal });
    return response.ok ? await response.text() : undefined;
  } catch {
    signal?.throwIfAborted();
    return undefined;
  }
}
