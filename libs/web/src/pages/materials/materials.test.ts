import { createSite } from '../../testing/site.js';

const site = await createSite();
const owner = await site.signedIn();

test('a material is added, found by its owner alone, and removed', async () => {
  const file = new File(['# Cells\nMitochondria make energy.'], 'Biology & co.md');
  const added = await owner.post('/materials/file', { file });
  expect(added.text).toContain('was added');
  await owner.post('/materials/text', { title: 'Note', content: 'Ribosomes make proteins.' });

  const search = async (client) => (await client.get('/materials?query=mitochondria')).text;
  expect(await search(owner)).toContain('Mitochondria make energy');
  expect(await search(await site.signedIn('bia'))).not.toContain('energy');

  await owner.post(/\/materials\/remove\?id=Bio[^"]+/.exec(added.html)[0]);
  expect(await search(owner)).toMatch(/No passage matches.*Note/);
});
