import { jest } from '@jest/globals';
import { createSite } from '../../testing/site.js';

const site = await createSite();
const isIn = async (client) => (await client.get('/nowhere')).status === 404;

test('a link signs one browser in, and looking at it does not use it up', async () => {
  const link = await site.web.invite('ana');
  const [first, second] = [site.visitor(), site.visitor()];
  expect((await second.get(link)).text).toContain('as “ana”');
  await first.post(link);
  expect((await second.post(link)).status).toBe(410);
  expect([await isIn(first), await isIn(second)]).toEqual([true, false]);
});

test('a link expires after a week', async () => {
  const link = await site.web.invite('ana');
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 7 * 24 * 3600 * 1000 + 1);
  expect((await site.visitor().post(link)).status).toBe(410);
  clock.mockRestore();
});

test('a link is no cookie', async () => {
  const secret = (await site.web.invite('ana')).split('/').at(-1);
  expect((await site.visitor().get('/', { cookie: `quaestio=${secret}` })).status).toBe(401);
});

test('an owner signs out of one browser, and an operator signs them out of all', async () => {
  const [first, second] = [await site.signedIn('bia'), await site.signedIn('bia')];
  await first.post('/sign-out');
  expect([await isIn(first), await isIn(second)]).toEqual([false, true]);
  expect(await site.web.signOut('bia')).toBe(1);
  expect(await isIn(second)).toBe(false);
});

test.each([
  [{}, /^quaestio=[\w-]+; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/],
  [
    { QUAESTIO_WEB_URL: 'https://example.org' },
    /^__Host-quaestio=.*HttpOnly; Secure; SameSite=Lax/,
  ],
])('the cookie with the settings %j', async (settings, cookie) => {
  const { web } = await createSite(settings);
  const headers = { 'sec-fetch-site': 'same-origin' };
  const url = `http://localhost${await web.invite('ana')}`;
  const response = await web.fetch(new Request(url, { method: 'POST', headers }));
  expect(response.headers.get('set-cookie')).toMatch(cookie);
});
