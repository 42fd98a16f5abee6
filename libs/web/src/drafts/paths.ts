import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { OwnerVisit } from '../shell/visit.js';
import type { StoredDraft } from '../store/drafts.js';

export const editorPath = (id: string) => `/drafts/${id}`;
export const chatPath = (id: string) => `/chat/${id}`;

/** The owner's draft that the address names. */
export function draftOf(visit: Context<OwnerVisit>): StoredDraft {
  const stored = visit.var.owner.drafts.find(visit.req.param('id') ?? '');
  if (!stored) throw new HTTPException(404);
  return stored;
}
