import type { CallOptions } from '@quaestio/contracts';
import { type Context, Hono } from 'hono';
import { percent } from './format.js';
import type { Upload } from './posted.js';
import type { OwnerVisit, Visit } from './visit.js';
import { shellWords } from './words.js';

/** Reads an upload, and meanwhile lets its owner's page ask how far that has got. */
export async function withProgress<Result>(
  { req, var: { owner } }: Context<Visit> | Context<OwnerVisit>,
  { name }: Upload,
  read: (call: CallOptions) => Promise<Result>,
): Promise<Result> {
  try {
    return await read({
      signal: req.raw.signal,
      onProgress: ({ done, total }) => owner?.sharesRead.set(name, done / total),
    });
  } finally {
    owner?.sharesRead.delete(name);
  }
}

export const readingProgress = new Hono<OwnerVisit>().post('/reading', async (visit) => {
  const share = visit.var.owner.sharesRead.get(await visit.req.text());
  return visit.text(share ? shellWords().readSoFar(percent(share)) : '');
});
