import { Hono } from 'hono';
import { attempt } from '../../shell/attempt.js';
import { Posted } from '../../shell/posted.js';
import type { Visit } from '../../shell/visit.js';
import { solverOf } from '../../solving/access.js';
import { WorkingPage } from './view.js';

export const workingPage = new Hono<Visit>()
  .get('/solve/working', (visit) =>
    visit.html(<WorkingPage question={visit.req.query('question') ?? ''} lines="" />),
  )
  .post('/solve/working', async (visit) => {
    const posted = await Posted.in(visit);
    const [question, lines] = [posted.text('question').trim(), posted.text('lines')];
    const outcome = await attempt(() =>
      solverOf(visit).checkWorking(
        { question: question || undefined, lines },
        { explainIn: visit.var.language },
      ),
    );
    return visit.html(<WorkingPage question={question} lines={lines} {...outcome} />);
  });
