import { Hono } from 'hono';
import { attempt } from '../../shell/attempt.js';
import { numberIn } from '../../shell/posted.js';
import type { Visit } from '../../shell/visit.js';
import { solverOf } from '../../solving/access.js';
import { PracticePage } from './view.js';

/** All is in the address, so a sheet can be bookmarked and printed again. */
export const practicePage = new Hono<Visit>().get('/solve/practice', async (visit) => {
  const { question = '', count = '', options = '', seed = '' } = visit.req.query();
  const asked = {
    question,
    count: numberIn(count),
    options: numberIn(options),
    seed: numberIn(seed),
  };
  const outcome = question === '' ? {} : await attempt(() => solverOf(visit).practice(asked));
  return visit.html(<PracticePage asked={asked} {...outcome} />);
});
