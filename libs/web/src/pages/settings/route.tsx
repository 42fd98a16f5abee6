import type { Form } from '@quaestio/contracts';
import { type Context, Hono } from 'hono';
import type { Child } from 'hono/jsx';
import { formOf, formPath, formsOf } from '../../forms/paths.js';
import { attempt } from '../../shell/attempt.js';
import { Refused } from '../../shell/library-says.js';
import { tell } from '../../shell/news.js';
import { Notice } from '../../shell/parts.js';
import { Posted } from '../../shell/posted.js';
import type { OwnerVisit } from '../../shell/visit.js';
import { readSettings } from './read-settings.js';
import { SettingsPage } from './view.js';
import { words } from './words.js';

function page(visit: Context<OwnerVisit>, form: Form, refusal?: Child) {
  const hasModel = Boolean(visit.var.owner.quaestio.settings.providers.LLM);
  return (
    <SettingsPage form={form} hasModel={hasModel}>
      {refusal}
    </SettingsPage>
  );
}

export const settingsPage = new Hono<OwnerVisit>()
  .get('/forms/:slug/settings', async (visit) => visit.html(page(visit, await formOf(visit))))
  .post('/forms/:slug/settings', async (visit) => {
    const form = await formOf(visit);
    const settings = readSettings(form, await Posted.in(visit));
    const { error } = await attempt(() => formsOf(visit).configure(settings));
    if (error) {
      const sent = { ...form, ...settings, marking: { ...form.marking, ...settings.marking } };
      const said = error.field === 'closes_at' ? words().closesTooSoon : undefined;
      return visit.html(page(visit, sent as Form, <Refused error={error} said={said} />), 400);
    }
    tell(visit, <Notice tone="good">{words().saved}</Notice>);
    return visit.redirect(formPath(form.slug, 'settings'), 303);
  });
