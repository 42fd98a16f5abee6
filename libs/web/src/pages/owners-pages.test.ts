import { MARKUP, sit } from '../testing/forms.js';
import { createSite } from '../testing/site.js';
import { OWNERS_PAGES } from './owners-pages.js';

const site = await createSite();
const { forms } = site.of('ana');
const ana = await site.signedIn('ana');

const marked = (name) => `${name} ${MARKUP} $\\text{${MARKUP}}$`;
const { slug } = await forms.save({
  title: marked('Secret'),
  description: MARKUP,
  questions: [
    { question: marked('A'), expected_answer: marked('Key') },
    { question: marked('B'), options: [marked('x'), marked('y')], expected_answer: marked('x') },
    { question: marked('C'), type: 'file' },
  ],
});
const draft = (await ana.post(`/forms/${slug}/edit`)).path.split('/').at(-1);
const file = { attachment_name: `${MARKUP}.txt`, attachment_base64: btoa('Secret') };
const { session_id } = await sit(forms, slug, MARKUP, [marked('Mine'), marked('y'), file]);
await forms.overrule({ slug, session_id, question_id: 1, comment: MARKUP });
await forms.publish(slug);

/** Every route, with the names of Ana's things in it. */
const routes = OWNERS_PAGES.flatMap((page) => page.routes).map(({ method, path }) => {
  const id = path.startsWith('/forms') ? 1 : draft;
  const names = {
    slug,
    id,
    session: session_id,
    question: 3,
    file: 'answers.csv',
    action: 'annul',
  };
  const named = path.replace(/:(\w+)(?:\{.*\})?/g, (_, name) => names[name]);
  return { method, path: named, isAnas: named !== path };
});
const request = (client, { method, path }) =>
  method === 'GET' ? client.get(path) : client.post(path);

test('no route answers someone who is not signed in', async () => {
  expect(routes.length).toBeGreaterThan(30);
  for (const route of routes) {
    expect([route, (await request(site.visitor(), route)).status]).toEqual([route, 401]);
  }
});

test("what is another owner's is missing", async () => {
  const bia = await site.signedIn('bia');
  for (const route of routes.filter(({ isAnas }) => isAnas)) {
    expect([route, (await request(bia, route)).status]).toEqual([route, 404]);
  }
  expect((await bia.get('/forms')).text).not.toContain('Secret');
});

test.each(['en', 'pt', 'es'])(
  "every page answers in %s, and people's text stays text",
  async (lang) => {
    for (const { path } of routes.filter(({ method }) => method === 'GET')) {
      const { status, headers, html } = await ana.get(`${path}?lang=${lang}`);
      expect([path, status]).toEqual([path, 200]);
      if (!headers.get('content-type').startsWith('text/html')) continue;
      expect([path, /<img src=x|undefined|\[object/.exec(html)]).toEqual([path, null]);
      expect(html).toContain(`<html lang="${lang}"`);
    }
  },
);
