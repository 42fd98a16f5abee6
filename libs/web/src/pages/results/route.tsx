import { Hono } from 'hono';
import { formOf, formsOf } from '../../forms/paths.js';
import { nameOf } from '../../forms/session.js';
import { sendFile } from '../../shell/download.js';
import type { OwnerVisit } from '../../shell/visit.js';
import { bytesOf, downloadsOf } from './downloads.js';
import { ResultsPage } from './view.js';

export const resultsPage = new Hono<OwnerVisit>()
  .get('/forms/:slug/results', async (visit) => {
    const form = await formOf(visit);
    const { sessions } = await formsOf(visit).listSessions({ slug: form.slug });
    const marks = form.is_quiz ? await formsOf(visit).marks(form.slug) : undefined;
    const { compare } = new Intl.Collator(visit.var.language, { numeric: true });
    const byName = sessions.toSorted((one, other) => compare(nameOf(one), nameOf(other)));
    return visit.html(<ResultsPage form={form} sessions={byName} marks={marks} />);
  })
  .get('/forms/:slug/download/:file', async (visit) => {
    const form = await formOf(visit);
    const file = downloadsOf(form).find((name) => name === visit.req.param('file'));
    if (!file) return visit.notFound();
    const bytes = await bytesOf(file, formsOf(visit), form.slug, visit.var.language);
    return sendFile(visit, `${form.slug}-${file}`, bytes);
  });
