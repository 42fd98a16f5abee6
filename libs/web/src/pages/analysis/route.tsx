import { Hono } from 'hono';
import { formOf, formsOf, numberOf } from '../../forms/paths.js';
import type { OwnerVisit } from '../../shell/visit.js';
import { AnalysisPage } from './view.js';

export const analysisPage = new Hono<OwnerVisit>().get('/forms/:slug/analysis', async (visit) => {
  const form = await formOf(visit);
  if (!form.is_quiz) return visit.notFound();
  const { item_analysis } = await formsOf(visit).marks(form.slug);
  const items = item_analysis.items.map((item) => ({
    ...item,
    question_id: String(numberOf(form, Number(item.question_id))),
  }));
  return visit.html(<AnalysisPage form={form} analysis={{ ...item_analysis, items }} />);
});
