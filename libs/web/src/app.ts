import { Hono } from 'hono';
import { contextStorage } from 'hono/context-storage';
import { HTTPException } from 'hono/http-exception';
import { sameOriginChanges, securityHeaders } from './access/headers.js';
import { limitSize } from './access/limits.js';
import { ownersOnly, recogniseOwner } from './access/owners.js';
import { assets } from './assets/assets.js';
import { signInPages } from './pages/sign-in/route.js';
import { showFailure } from './shell/failure.js';
import { chooseLanguage } from './shell/language.js';
import type { Site, Visit } from './shell/visit.js';

/** Order matters: what is listed after `ownersOnly` needs a sign-in. */
export function createApp(site: Site): Hono<Visit> {
  const app = new Hono<Visit>();
  app.use(contextStorage(), (visit, next) => {
    visit.set('site', site);
    return next();
  });
  app.use(securityHeaders, chooseLanguage, sameOriginChanges);
  app.route('/', assets);

  app.use(recogniseOwner());
  app.route('/', signInPages);

  app.use(ownersOnly, limitSize(site.quaestio.settings.http.maxBodyBytes));
  app.get('/', (visit) => visit.redirect('/forms'));

  app.notFound((visit) => showFailure(new HTTPException(404), visit));
  app.onError(showFailure);
  return app;
}
