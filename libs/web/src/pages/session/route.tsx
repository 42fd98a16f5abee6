import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { readDecision } from '../../forms/decision.js';
import { formOf, formPath, formsOf, sessionPath } from '../../forms/paths.js';
import { regrade } from '../../forms/regraded.js';
import { asNotFound } from '../../shell/attempt.js';
import { sendFile } from '../../shell/download.js';
import { Posted } from '../../shell/posted.js';
import type { OwnerVisit } from '../../shell/visit.js';
import { SessionPage } from './view.js';

async function reportOf(visit: Context<OwnerVisit>) {
  const session_id = Number(visit.req.param('session'));
  const report = await formsOf(visit).report({ session_id }).catch(asNotFound);
  if (report.slug !== visit.req.param('slug')) throw new HTTPException(404);
  return report;
}

export const sessionPage = new Hono<OwnerVisit>()
  .basePath('/forms/:slug/results/:session')
  .get('/', async (visit) =>
    visit.html(<SessionPage form={await formOf(visit)} report={await reportOf(visit)} />),
  )
  .post('/', async (visit) => {
    const { slug, session_id } = await reportOf(visit);
    const decision = readDecision(slug, await Posted.in(visit));
    const isWell = await regrade(visit, () => formsOf(visit).overrule(decision));
    const place = isWell ? `#question-${decision.question_id}` : '';
    return visit.redirect(sessionPath(slug, session_id) + place, 303);
  })
  .post('/delete', async (visit) => {
    const { slug, session_token } = await reportOf(visit);
    await formsOf(visit).deleteSession(session_token);
    return visit.redirect(formPath(slug, 'results'), 303);
  })
  .get('/files/:question', async (visit) => {
    const { session_token } = await reportOf(visit);
    const { name, bytes } = await formsOf(visit)
      .readAttachment(session_token, Number(visit.req.param('question')))
      .catch(asNotFound);
    return sendFile(visit, name, bytes, visit.req.query('view') !== undefined);
  });
