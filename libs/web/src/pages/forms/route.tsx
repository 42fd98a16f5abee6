import { Hono } from 'hono';
import { formOf, formPath } from '../../forms/paths.js';
import type { OwnerVisit } from '../../shell/visit.js';
import { FormsPage } from './view.js';

export const formsPage = new Hono<OwnerVisit>()
  .get('/forms', async (visit) => {
    const { quaestio, drafts } = visit.var.owner;
    const { forms } = await quaestio.forms.list();
    const newestFirst = forms.toSorted((one, other) =>
      other.created_at.localeCompare(one.created_at),
    );
    const hasModel = Boolean(quaestio.settings.providers.LLM);
    return visit.html(<FormsPage forms={newestFirst} drafts={drafts.list()} hasModel={hasModel} />);
  })
  .get('/forms/:slug', async (visit) => {
    const { slug, editable } = await formOf(visit);
    return visit.redirect(formPath(slug, editable ? 'questions' : 'results'));
  });
