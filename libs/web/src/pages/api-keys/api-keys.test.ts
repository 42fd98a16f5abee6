import { createSite } from '../../testing/site.js';

const site = await createSite();
const [ana, bia] = [await site.signedIn('ana'), await site.signedIn('bia')];
const PATH = '/profile/api-keys';

test("a key is shown once, with a host's configuration, and only its owner revokes it", async () => {
  const { text } = await ana.post(PATH, { label: 'Laptop', type: 'agent' });
  const [key, id] = /qk_(\d+)_[\w-]+/.exec(text);
  expect(text).toContain(
    `"url": "http://localhost/mcp", "headers": { "Authorization": "Bearer ${key}"`,
  );
  expect((await ana.get(PATH)).text).not.toContain(key);

  expect((await bia.get(PATH)).text).not.toContain('Laptop');
  expect((await bia.post(`${PATH}/${id}/revoke`)).status).toBe(404);
  expect((await ana.get(PATH)).text).not.toContain('Revoked');
  expect((await ana.post(`${PATH}/${id}/revoke`)).text).toContain('Revoked');
});

test.each([
  { label: 'A', type: 'admin' },
  { label: ' ', type: 'agent' },
])('refuses %j', async (fields) => {
  expect((await ana.post(PATH, fields)).status).toBe(400);
});
