import { randomUUID } from 'node:crypto';
import { parse } from 'node:path';
import { type Context, Hono } from 'hono';
import { attempt } from '../../shell/attempt.js';
import { Posted } from '../../shell/posted.js';
import { withProgress } from '../../shell/reading.js';
import type { OwnerVisit } from '../../shell/visit.js';
import { MaterialsPage, type News } from './view.js';

const PASSAGES_SHOWN = 10;

const materialsOf = (visit: Context<OwnerVisit>) => visit.var.owner.quaestio.materials;

async function show(visit: Context<OwnerVisit>, news: News = {}) {
  return visit.html(<MaterialsPage list={await materialsOf(visit).list()} {...news} />);
}

export const materialsPage = new Hono<OwnerVisit>()
  .get('/materials', async (visit) => {
    const query = visit.req.query('query')?.trim();
    if (!query) return show(visit);
    const found = await materialsOf(visit).search({ query, top_k: PASSAGES_SHOWN });
    return show(visit, { search: { query, ...found } });
  })
  .post('/materials/file', async (visit) => {
    const file = await (await Posted.in(visit)).file('file');
    const names = { document_id: file.name, title: parse(file.name).name, source: file.name };
    const outcome = await attempt(() =>
      withProgress(visit, file, (call) => materialsOf(visit).addFile(file, names, call)),
    );
    return show(visit, { ...outcome, isOfFile: true });
  })
  .post('/materials/text', async (visit) => {
    const posted = await Posted.in(visit);
    const [title, content] = [posted.text('title'), posted.text('content')];
    const material = { document_id: randomUUID(), title, content };
    return show(visit, await attempt(() => materialsOf(visit).add(material)));
  })
  .post('/materials/remove', async (visit) => {
    await materialsOf(visit).remove(visit.req.query('id') ?? '');
    return visit.redirect('/materials', 303);
  });
