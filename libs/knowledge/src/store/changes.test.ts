import { openDatabase } from '@quaestio/storage';
import { fill, found, newPath, open } from '../testing/stores.js';
import { changeShelf } from './changes.js';
import { SCHEMA } from './schema.js';

const chapters = (count) =>
  Array.from(
    { length: count },
    (_, index) => `# Chapter\n${'Rivers run. '.repeat(40)} w${index}x`,
  ).join('\n');

test('only large changes are made apart, and search follows them', async () => {
  const apart = [];
  const changeApart = (change) => (apart.push(change.document_id), changeShelf(change));
  const shelf = await fill(open({ path: newPath(), changeApart }).shelf('ana'), {
    note: 'Glaciers melt.',
    book: chapters(2500),
  });
  expect(await found(shelf, 'w2499x')).toEqual(['book']);
  expect(await shelf.add({ document_id: 'book', title: '-', content: 'Lost.' })).toMatchObject({
    replaced: true,
  });
  expect(await found(shelf, 'w2499x')).toEqual([]);
  expect((await shelf.remove('book')).removed).toBe(true);
  expect(apart).toEqual(['book', 'book']);
});

test('searches share the loading of a large store, and one may be cancelled or see a change', async () => {
  const path = newPath();
  const writer = await fill(open({ path }).shelf(), { old: chapters(6000), book: chapters(3000) });
  const shelf = open({ path }).shelf();
  await shelf.list();
  const cancelling = new AbortController();
  const cancelled = shelf.search({ query: 'rivers' }, { signal: cancelling.signal });
  const other = found(shelf, 'w0x');
  cancelling.abort(new Error('Cancelled'));
  await expect(cancelled).rejects.toThrow('Cancelled');
  await writer.remove('old');
  expect(await found(shelf, 'w2999x')).toEqual(['book']);
  expect(await other).toContain('book');
});

test('while another writer holds the store, search answers and changes wait', async () => {
  const path = newPath();
  const shelf = await fill(open({ path }).shelf(), { sea: 'Glaciers melt.' });
  const other = await openDatabase(path, SCHEMA);
  other.exec('BEGIN IMMEDIATE');
  const adding = fill(shelf, { land: 'Rivers run.' });
  await expect(shelf.remove('sea', { signal: AbortSignal.timeout(50) })).rejects.toThrow(/aborted/);
  expect(await found(open({ path }).shelf(), 'glaciers rivers')).toEqual(['sea']);
  other.exec('ROLLBACK');
  other.close();
  await adding;
  expect((await shelf.list()).count).toBe(2);
});
