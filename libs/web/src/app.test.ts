import { createSite } from './testing/site.js';

const site = await createSite();

test("another site's form changes nothing", async () => {
  const owner = await site.signedIn();
  const foreign = { origin: 'http://localhost:9', 'sec-fetch-site': 'same-site' };
  expect((await owner.post('/sign-out', {}, foreign)).status).toBe(403);
  const json = { method: 'POST', headers: { ...foreign, 'content-type': 'application/json' } };
  expect((await owner.send('/sign-out', json)).status).toBe(403);
  expect((await owner.get('/nowhere')).status).toBe(404);
});

test('a page runs only our scripts, and cannot be framed or cached', async () => {
  const { headers } = await site.visitor().get('/');
  expect(headers.get('content-security-policy')).toMatch(
    /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'$/,
  );
  expect(headers.get('cache-control')).toBe('no-store');
});

test('whatever a page and its styles name is served, to be kept', async () => {
  const visitor = site.visitor();
  const urls = (await visitor.get('/')).html.match(/(?<=(?:src|href)=")\/assets[^"]+/g);
  const sheet = urls.find((url) => url.endsWith('.css'));
  const fonts = (await visitor.get(sheet)).html.match(/(?<=url\("?)\.[^")]+/g);
  expect(fonts).toHaveLength(3);
  for (const url of [...urls, ...fonts.map((font) => sheet.replace('page.css', font))]) {
    const { status, headers } = await visitor.get(url);
    expect([url, status, headers.get('cache-control')]).toEqual([
      url,
      200,
      expect.stringContaining('immutable'),
    ]);
  }
});

test("speaks the browser's language, until another is chosen", async () => {
  const visitor = site.visitor();
  const brazilian = { 'accept-language': 'pt-BR,pt;q=0.9' };
  expect((await visitor.get('/forms', brazilian)).text).toContain('Entre com o seu link');
  await visitor.get('/forms?lang=es');
  expect((await visitor.get('/forms', brazilian)).text).toContain('Entra con tu enlace');
});
