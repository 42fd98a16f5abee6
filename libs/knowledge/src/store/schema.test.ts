import { copyFileSync } from 'node:fs';
import { found, newPath, open } from '../testing/stores.js';

// The fixture is never made again: if this fails, the change needs a migration.
test('a store of format 1 opens whole, with its terms and its vectors', async () => {
  const path = newPath();
  copyFileSync(new URL('../fixtures/format-1.db', import.meta.url), path);
  const knowledge = open({ path });
  const { hits } = await knowledge.shelf().search({ query: 'fotossintese' });
  expect(hits).toMatchObject([{ citation: 'apostila.pdf, p. 12', heading: 'Células' }]);
  expect(await found(knowledge.shelf(), 'cancion')).toEqual(['es']);
  expect(await found(knowledge.shelf('ana'), 'glacier')).toEqual(['en']);

  const embedder = { name: 'tiny', embed: async () => ({ ok: true, vectors: [[0, 1, 0]] }) };
  const shelf = open({ path, embedder }).shelf();
  expect(await shelf.list()).toMatchObject({ count: 2, pending_embeddings: 0 });
  expect(await found(shelf, 'songs')).toEqual(['es']);
});
