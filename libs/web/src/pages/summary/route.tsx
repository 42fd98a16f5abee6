import type { SessionSummary } from '@quaestio/contracts';
import { Hono } from 'hono';
import { formOf, formsOf } from '../../forms/paths.js';
import type { OwnerVisit } from '../../shell/visit.js';
import { SummaryPage } from './view.js';

export const summaryPage = new Hono<OwnerVisit>().get('/forms/:slug/summary', async (visit) => {
  const form = await formOf(visit);
  const { sessions } = await formsOf(visit).listSessions({ slug: form.slug, tipo: 'real' });
  const answers: SessionSummary['answers'] = [];
  for (const { session_id } of sessions) {
    answers.push(...(await formsOf(visit).summarize({ session_id })).answers);
  }
  return visit.html(<SummaryPage form={form} answers={answers} />);
});
