import { createSite } from '../../testing/site.js';

async function scene(settings) {
  const site = await createSite(settings);
  const { forms } = site.of();
  const { slug } = await forms.save({ title: 'A "B"', questions: [{ question: 'Your colour?' }] });
  return { site, forms, owner: await site.signedIn(), path: `/forms/${slug}` };
}

test('a form is private until it is published, and can be tried before', async () => {
  const { site, owner, path } = await scene();
  expect((await owner.get(`${path}/share`)).text).toContain('Only you can see this form');
  expect((await owner.get(`${path}/qr.svg`)).status).toBe(404);
  expect((await owner.post(`${path}/test`)).text).toContain('Your colour?');

  const { text } = await owner.post(`${path}/publish`);
  expect(text).toContain('works only on this computer');
  const [link] = /\/f\/[\w-]+/.exec(text);
  expect((await site.visitor().get(link)).status).toBe(200);
  expect((await owner.get(`${path}/qr.svg`)).html).toMatch(/^<svg/);
  await owner.post(`${path}/unpublish`);
  expect((await site.visitor().get(link)).status).toBe(404);
});

test("links use the operator's address, and a title stays text in the snippet", async () => {
  const { owner, path } = await scene({ QUAESTIO_WEB_URL: 'https://exams.example.org' });
  const { text } = await owner.post(`${path}/publish`);
  expect(text).toMatch(
    /iframe src="https:\/\/exams\.example\.org\/f\/[\w-]+" title="A [^"]+" width/,
  );
  expect(text).not.toContain('only on this computer');
});

test('a form is closed, reopened, copied and deleted', async () => {
  const { forms, owner, path } = await scene();
  const listed = async () => (await forms.list()).forms.map(({ title, state }) => [title, state]);
  await owner.post(`${path}/close`);
  expect(await listed()).toEqual([['A "B"', 'closed']]);
  await owner.post(`${path}/reopen`);
  expect(await listed()).toEqual([['A "B"', 'open']]);
  await owner.post(`${path}/copy`);
  await owner.post(`${path}/delete`);
  expect(await listed()).toEqual([['Copy of A "B"', 'open']]);
});
