import { Hono } from 'hono';
import { readDecision } from '../../forms/decision.js';
import { formOf, formPath, formsOf } from '../../forms/paths.js';
import { regrade } from '../../forms/regraded.js';
import { numberIn, Posted } from '../../shell/posted.js';
import type { OwnerVisit } from '../../shell/visit.js';
import { ReviewPage } from './view.js';

export const reviewPage = new Hono<OwnerVisit>()
  .get('/forms/:slug/review', async (visit) => {
    const form = await formOf(visit);
    if (!form.is_quiz) return visit.notFound();
    const { slug } = form;
    const forms = formsOf(visit);
    const question_id = numberIn(visit.req.query('question') ?? '');
    const include_decided = question_id !== undefined;
    const { questions, sessions } = await forms.marks(slug);
    return visit.html(
      <ReviewPage
        form={form}
        questionId={question_id}
        markedIds={questions.map((question) => question.question_id)}
        groups={await forms.review({ slug, question_id, include_decided })}
        sessions={sessions}
        corrections={await forms.history(slug)}
      />,
    );
  })
  .post('/forms/:slug/review', async (visit) => {
    const { slug } = await formOf(visit);
    const decision = readDecision(slug, await Posted.in(visit));
    await regrade(visit, () => formsOf(visit).overrule(decision));
    return visit.redirect(formPath(slug, 'review') + new URL(visit.req.url).search, 303);
  });
