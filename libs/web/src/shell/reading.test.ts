import { Hono } from 'hono';
import { contextStorage } from 'hono/context-storage';
import { readingProgress, withProgress } from './reading.js';

test('tells how far a file has been read, for as long as it is being read', async () => {
  const owner = { sharesRead: new Map() };
  const told = [];
  async function ask(name) {
    told.push(await (await app.request('/reading', { method: 'POST', body: name })).text());
  }
  const app = new Hono()
    .use(contextStorage(), (visit, next) => {
      visit.set('owner', owner);
      visit.set('language', 'pt');
      return next();
    })
    .route('/', readingProgress)
    .get('/upload', (visit) =>
      withProgress(visit, { name: 'scan.pdf' }, async ({ onProgress }) => {
        onProgress({ done: 1, total: 4 });
        await ask('scan.pdf');
        await ask('other.pdf');
        return visit.text('');
      }),
    );
  await app.request('/upload');
  await ask('scan.pdf');
  expect(told).toEqual(['Lendo: 25%', '', '']);
});
