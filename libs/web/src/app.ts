import { Hono } from 'hono';
import { contextStorage } from 'hono/context-storage';
import { HTTPException } from 'hono/http-exception';
import { sameOriginChanges, securityHeaders } from './access/headers.js';
import { limitSize } from './access/limits.js';
import { ownersOnly, recogniseOwner } from './access/owners.js';
import { assets } from './assets/assets.js';
import { keysPage } from './pages/api-keys/route.js';
import { OWNERS_PAGES } from './pages/owners-pages.js';
import { practicePage } from './pages/practice/route.js';
import { respondPages } from './pages/respond/route.js';
import { signInPages } from './pages/sign-in/route.js';
import { solvePage } from './pages/solve/route.js';
import { workingPage } from './pages/working/route.js';
import { showFailure } from './shell/failure.js';
import { chooseLanguage } from './shell/language.js';
import type { Site, Visit } from './shell/visit.js';
import { limitSolving } from './solving/access.js';

/** Order matters: what is listed after `ownersOnly` needs a sign-in. */
export function createApp(site: Site): Hono<Visit> {
  const { settings } = site.quaestio;
  const app = new Hono<Visit>();
  app.use(contextStorage(), (visit, next) => {
    visit.set('site', site);
    return next();
  });
  app.use(securityHeaders, chooseLanguage, sameOriginChanges);
  app.route('/', assets);
  app.route('/', respondPages(settings));

  app.use(recogniseOwner);
  app.route('/', signInPages);
  app.get('/', (visit) =>
    visit.redirect(visit.var.owner || !site.visitorSolver ? '/forms' : '/solve'),
  );

  app.use('/solve/*', limitSolving(settings));
  for (const page of [solvePage, workingPage, practicePage]) app.route('/', page);

  app.use(ownersOnly, limitSize(settings.http.maxBodyBytes));
  for (const page of OWNERS_PAGES) app.route('/', page);
  if (site.keys) app.route('/', keysPage(site.keys));

  app.notFound((visit) => showFailure(new HTTPException(404), visit));
  app.onError(showFailure);
  return app;
}
