import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { quaestio } from '../../testing/binary.js';
import { bearer, createSite, post } from '../../testing/http.js';
import { startWeb } from '../../testing/web.js';

/** Follows a sign-in link, and gives a `fetch` that is signed in. */
async function signIn(link) {
  const { origin } = new URL(link);
  const response = await fetch(link, { method: 'POST', headers: { origin }, redirect: 'manual' });
  const cookie = response.headers.get('set-cookie').split(';')[0];
  return (path, init) => fetch(origin + path, { ...init, headers: { cookie, origin } });
}

test('plain serve --http has no pages', async () => {
  const { url } = await (await createSite()).serve();
  const response = await fetch(new URL('/forms', url));
  expect([response.status, (await response.json()).jsonrpc]).toEqual([404, '2.0']);
});

describe('serve --http --web', () => {
  let site, origin;
  beforeAll(async () => {
    site = await createSite();
    ({ origin } = await startWeb(site, ['serve', '--http', '--web', '--port', '0']));
  });
  const run = (...args) => quaestio(['web', ...args], site);
  const invited = async (user) =>
    signIn((await run('invite', user, '--port', new URL(origin).port)).stdout.trim());

  test('an invited owner makes a key that works, until the operator signs them out', async () => {
    const ana = await invited('ana');
    const body = new URLSearchParams({ label: 'Laptop', type: 'agent' });
    const page = await (await ana('/profile/api-keys', { method: 'POST', body })).text();
    const [key, id] = /qk_(\w+)_\w+/.exec(page);
    expect((await post(`${origin}/mcp`, bearer(key))).status).toBe(200);
    await ana(`/profile/api-keys/${id}/revoke`, { method: 'POST' });
    expect((await post(`${origin}/mcp`, bearer(key))).status).toBe(401);

    expect((await run('sign-out', 'ana')).stdout).toContain('Ended 1 sign-in of ana');
    expect((await ana('/forms')).status).toBe(401);
  });

  test.each(['agent', 'export'])('an %s key opens no page', async (type) => {
    const key = site.keyFor('ana', type);
    const { port } = new URL(origin);
    const headers = { ...bearer(key), cookie: `quaestio${port}=${key}` };
    expect((await fetch(`${origin}/forms`, { headers })).status).toBe(401);
    expect((await fetch(`${origin}/sign-in/${key}`)).status).toBe(410);
  });

  test('a sign-in opens no route that takes a key', async () => {
    const bia = await invited('bia');
    for (const path of ['/mcp', '/forms/a/responses.csv', '/sessions/a/attachments/1']) {
      expect((await (await bia(path)).json()).error.message).toContain('A key is needed');
    }
  });

  test('a page is refused under a Host that is not ours', async () => {
    expect((await post(`${origin}/forms`, { host: 'other.example' })).status).toBe(403);
  });
});

test('--demo has a class, touches no store of its user, and leaves nothing behind', async () => {
  const site = await createSite();
  const temporary = join(site.folder, 'tmp');
  mkdirSync(temporary);
  Object.assign(site.environment, {
    TMPDIR: temporary,
    QUAESTIO_FORMS_PATH: join(site.folder, 'own'),
  });
  const before = readdirSync(site.folder, { recursive: true });

  const { link, stop } = await startWeb(site, ['web', '--demo', '--port', '0']);
  const page = await (await signIn(link))('/forms');
  expect(await page.text()).toContain('32 respondents');
  await stop();
  expect(readdirSync(site.folder, { recursive: true })).toEqual(before);
});

test.each([
  [['serve', '--web'], '--web: needs --http'],
  [['web', 'invite', 'Ana'], 'lower-case'],
  [['web', 'stop'], 'is not invite or sign-out'],
])('%j is refused', async (args, message) => {
  expect(await quaestio(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
