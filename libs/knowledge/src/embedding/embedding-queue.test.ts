import { fill, found, idsOf, newPath, open } from '../testing/stores.js';

const TOPICS = [/dog|puppy/, /car|vehicle/, /rain|storm/];
const NOTES = { pets: 'My dog sleeps.', roads: 'The car stopped.', sky: 'Heavy rain fell.' };
const many = (count) =>
  Array.from({ length: count }, (_, index) => ({ text: `Note ${index}`, page: index + 1 }));

/** One dimension for each topic, and one that every text shares. */
function model(name = 'first', { padding = 0, refuses = () => false } = {}) {
  const calls = [];
  const vectorOf = (text) => [
    ...TOPICS.map((topic) => Number(topic.test(text))),
    2,
    ...Array(padding).fill(0),
  ];
  async function embed(texts, as) {
    calls.push([as, texts.length]);
    return refuses(texts, as)
      ? { ok: false, warning: 'HTTP 503.' }
      : { ok: true, vectors: texts.map(vectorOf) };
  }
  return { name, calls, embed };
}

test('meaning finds what words miss, and only that reaches the solver', async () => {
  const embedder = model();
  const shelf = await fill(open({ embedder }).shelf(), NOTES);
  expect((await found(shelf, 'puppy'))[0]).toBe('pets');
  expect(embedder.calls.map(([as]) => as)).toEqual(['passage', 'passage', 'passage', 'query']);
  expect(idsOf(await shelf.retrieve('Which vehicle?'))).toEqual(['roads']);
  expect(idsOf(await shelf.retrieve('Who wrote Hamlet?'))).toEqual([]);
});

test('a failing provider loses no document, and search says that it fell back', async () => {
  let isDown = true;
  const shelf = open({ embedder: model('flaky', { refuses: () => isDown }) }).shelf();
  const added = await shelf.add({ document_id: 'pets', title: 'Pets', content: NOTES.pets });
  expect(added.warnings).toEqual([
    expect.stringMatching(/1 passage is not yet embedded.*HTTP 503/),
  ]);
  const result = await shelf.search({ query: 'dogs' });
  expect(idsOf(result)).toEqual(['pets']);
  expect(result.warnings).toEqual([expect.stringMatching(/words alone.*HTTP 503/)]);

  isDown = false;
  expect(await found(shelf, 'puppy')).toEqual(['pets']);
});

test.each([
  ['another model', 'second'],
  ['another size under the same name', 'first'],
])('after a change to %s, a search embeds again by itself', async (_change, name) => {
  const path = newPath();
  await fill(open({ path, embedder: model() }).shelf(), NOTES);
  const shelf = open({ path, embedder: model(name, { padding: 3 }) }).shelf();
  const result = await shelf.search({ query: 'storm' });
  expect([idsOf(result)[0], result.warnings]).toEqual(['sky', []]);
});

test('embedding resumes where it was stopped', async () => {
  const path = newPath();
  await open({ path })
    .shelf()
    .add({ document_id: 'a', title: 'A', content: many(70) });
  const stop = new AbortController();
  const stopped = open({ path, embedder: model() })
    .shelf()
    .embed({ signal: stop.signal, onProgress: () => stop.abort() });
  await expect(stopped).rejects.toMatchObject({ name: 'AbortError' });

  const embedder = model();
  expect(await open({ path, embedder }).shelf().embed()).toEqual({
    pending_embeddings: 0,
    warnings: [],
  });
  expect(embedder.calls.map(([, count]) => count)).toEqual([32, 6]);
});

test('a refused batch holds up no other, and a long input is tried again shorter', async () => {
  const refuses = (texts) => texts.some((text) => text.endsWith('Note 0') || text.length > 1000);
  const shelf = open({ embedder: model('picky', { refuses }) }).shelf();
  await shelf.add({
    document_id: 'a',
    title: 'A',
    content: [...many(40), { text: 'long '.repeat(300) }],
  });
  expect((await shelf.list()).pending_embeddings).toBe(32);
});

test('a store too large to score in full still finds the nearest passage', async () => {
  const shelf = open({ embedder: model('wide', { padding: 300 }) }).shelf();
  await shelf.add(
    { document_id: 'filler', title: 'Filler', content: many(2500) },
    { embedsLater: true },
  );
  await fill(shelf, NOTES);
  await shelf.embed();
  expect((await found(shelf, 'vehicle'))[0]).toBe('roads');
});
