import { FORM_LIMITS } from '@quaestio/contracts/internal';
import { Hono } from 'hono';
import type { OwnerVisit } from '../shell/visit.js';
import { frameWords } from './frame-words.js';
import { formOf, formPath, formsOf } from './paths.js';

const CHANGES_OF_STATE = ['publish', 'unpublish', 'close', 'reopen'] as const;

/** What the buttons of the frame do. */
export const formActions = new Hono<OwnerVisit>()
  .post('/forms/:slug/test', async (visit) => {
    const { public_slug, token } = await formsOf(visit).startTest((await formOf(visit)).slug);
    return visit.redirect(`/f/${public_slug}?t=${token}`, 303);
  })
  .post('/forms/:slug/copy', async (visit) => {
    const { slug, title } = await formOf(visit);
    const named = frameWords().copyOf(title).slice(0, FORM_LIMITS.nameChars);
    const copy = await formsOf(visit).copy({ slug, title: named });
    return visit.redirect(formPath(copy.slug), 303);
  })
  .post('/forms/:slug/delete', async (visit) => {
    const { slug } = await formOf(visit);
    await visit.var.owner.drafts.detachFrom(slug);
    await formsOf(visit).deleteForm(slug);
    return visit.redirect('/forms', 303);
  });

for (const change of CHANGES_OF_STATE) {
  formActions.post(`/forms/:slug/${change}`, async (visit) => {
    const { slug } = await formsOf(visit)[change]((await formOf(visit)).slug);
    return visit.redirect(formPath(slug, 'share'), 303);
  });
}
