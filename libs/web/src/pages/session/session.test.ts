import { sit } from '../../testing/forms.js';
import { createSite } from '../../testing/site.js';

const site = await createSite();
const owner = await site.signedIn();
const { forms } = site.of();

const { slug } = await forms.save({
  language: 'en',
  questions: [
    { question: 'Area?', type: 'number' },
    { question: 'Work?', type: 'file', allowed_extensions: ['png', 'html', 'svg'] },
  ],
});
const withFile = (attachment_name) =>
  sit(forms, slug, 'Ana', [
    '9π',
    { attachment_name, attachment_base64: btoa('<script>'), attachment_mime: 'text/html' },
  ]);

test('shows what was typed beside what was read, and the log', async () => {
  const { text } = await owner.get((await withFile('a.png')).path);
  expect(text).toMatch(/9 π · Read as 28\.274/);
  expect(text).toMatch(/Log.*Started.*Answered.*Finished/);
});

test.each([
  ['photo.PNG', 'image/png', 'inline'],
  ['page.html', 'application/octet-stream', 'attachment'],
  ['drawing.svg', 'application/octet-stream', 'attachment'],
])('the upload %s is served as %s, and cannot run', async (name, type, disposition) => {
  const { headers, html } = await owner.get(`${(await withFile(name)).path}/files/2?view`);
  expect(html).toBe('<script>');
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': type,
    'content-disposition': expect.stringMatching(`^${disposition}`),
    'content-security-policy': expect.stringMatching(/^sandbox, default-src 'none'/),
    'x-content-type-options': 'nosniff',
  });
});

test('a deleted session is gone with its file', async () => {
  const { path } = await withFile('a.png');
  await owner.post(`${path}/delete`);
  expect((await owner.get(path)).status).toBe(404);
  expect((await owner.get(`${path}/files/2`)).status).toBe(404);
});
