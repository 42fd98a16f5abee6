import { Hono } from 'hono';
import { formOf, formPath, formsOf } from '../../forms/paths.js';
import { regrade } from '../../forms/regraded.js';
import { Posted } from '../../shell/posted.js';
import type { OwnerVisit } from '../../shell/visit.js';
import { readCorrection } from './correction.js';
import { QuestionsPage } from './view.js';

export const questionsPage = new Hono<OwnerVisit>()
  .get('/forms/:slug/questions', async (visit) => {
    const form = await formOf(visit);
    const { proofs } = visit.var.owner;
    const alone = form.questions.map(({ depends_on, ...question }) => question);
    await proofs.find(alone, form.language, visit.req.raw.signal);
    const found = alone.map((question) => proofs.known(question, form.language)?.result);
    return visit.html(<QuestionsPage form={form} proofs={found} />);
  })
  .post('/forms/:slug/questions/:id/:action{(?:correct|annul|restore)}', async (visit) => {
    const { id, action } = visit.req.param();
    const form = await formOf(visit);
    const question = form.questions.find((each) => String(each.id) === id);
    if (!question) return visit.notFound();
    const correction = readCorrection({ form, question }, await Posted.in(visit));
    const { slug, question_id } = correction;
    await regrade(visit, () =>
      action === 'correct'
        ? formsOf(visit).correctKey(correction)
        : formsOf(visit).annul({ slug, question_id, annulled: action === 'annul' }),
    );
    return visit.redirect(formPath(slug, 'questions'), 303);
  });
