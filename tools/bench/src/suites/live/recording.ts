import { createHash } from 'node:crypto';
import { appendFileSync, existsSync } from 'node:fs';
import { readJsonLines } from '../../harness/suite.js';

interface Recorded {
  request: string;
  response: string;
}

/** A `fetch` that keeps successful responses in a file, so that a slow model is paid for once. */
export function recordingFetch(file: string | undefined): typeof fetch {
  if (file === undefined) return fetch;
  const saved = existsSync(file) ? readJsonLines<Recorded>(file) : [];
  const responses = new Map(saved.map(({ request, response }) => [request, response]));

  return async (url, init) => {
    const request = createHash('sha256').update(String(init?.body)).digest('hex');
    const known = responses.get(request);
    if (known !== undefined) return new Response(known);
    const response = await fetch(url, init);
    if (response.ok) {
      const entry: Recorded = { request, response: await response.clone().text() };
      appendFileSync(file, `${JSON.stringify(entry)}\n`);
    }
    return response;
  };
}
