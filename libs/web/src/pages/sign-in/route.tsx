import { Hono } from 'hono';
import { limitRate } from '../../access/limits.js';
import { signIn, signOut } from '../../access/owners.js';
import type { Visit } from '../../shell/visit.js';
import { InvitationPage, SpentInvitationPage } from './view.js';

/** Nobody can guess a link. This only spares the store. */
const TRIES_A_MINUTE = 600;

export const invitationPath = (secret: string) => `/sign-in/${secret}`;

export const signInPages = new Hono<Visit>()
  .use('/sign-in/*', limitRate(TRIES_A_MINUTE))
  .get('/sign-in/:secret', (visit) => {
    const user = visit.var.site.passes.holderOf('invitation', visit.req.param('secret'));
    if (user !== undefined) return visit.html(<InvitationPage user={user} />);
    return visit.var.owner ? visit.redirect('/') : visit.html(<SpentInvitationPage />, 410);
  })
  .post('/sign-in/:secret', async (visit) => {
    const isIn = await signIn(visit, visit.req.param('secret'));
    return isIn ? visit.redirect('/', 303) : visit.html(<SpentInvitationPage />, 410);
  })
  .post('/sign-out', async (visit) => {
    await signOut(visit);
    return visit.redirect('/', 303);
  });
