import { readFileSync, writeFileSync } from 'node:fs';
import { fill, found, newPath, open } from '../testing/stores.js';

const TIDES = { document_id: 'tides', title: 'Marés', content: 'A Lua puxa o "NaN" oceano.' };
const WINDS = { document_id: 7, title: '', content: 'O ar quente sobe.', source: 'geo.pdf' };

function legacy(bytes) {
  const path = newPath();
  const files = { path, legacyPath: path.replace(/db$/, 'json') };
  writeFileSync(files.legacyPath, bytes);
  return files;
}

test.each([
  ['an object', JSON.stringify({ format_version: 2, documents: [TIDES, WINDS] })],
  ['a bare array in UTF-16', Buffer.from(`\ufeff${JSON.stringify([TIDES, WINDS])}`, 'utf16le')],
  ["Python's NaN", JSON.stringify([{ ...TIDES, embedding: [0] }, WINDS]).replace('[0]', '[NaN]')],
])('%s is imported once, and never changed', async (_name, bytes) => {
  const files = legacy(bytes);
  const shelf = open(files).shelf();
  expect((await shelf.search({ query: 'mares' })).hits).toMatchObject([
    { source: 'Marés', snippet: TIDES.content },
  ]);
  await shelf.remove('tides');
  expect(await open(files).shelf().list()).toMatchObject({
    materials: [{ document_id: '7', title: '7', source: 'geo.pdf' }],
    warnings: [],
  });
  expect(readFileSync(files.legacyPath).equals(Buffer.from(bytes))).toBe(true);
});

test('a bad record is reported, and the rest imported', async () => {
  const shelf = open(
    legacy(JSON.stringify([{ document_id: 'x', title: 'X' }, null, TIDES])),
  ).shelf();
  expect(await shelf.list()).toMatchObject({
    count: 1,
    warnings: [
      expect.stringMatching(/record 1 .*content: is required/),
      expect.stringMatching(/record 2/),
    ],
  });
});

test('broken JSON is reported, and once mended replaces nothing added since', async () => {
  const files = legacy('[{"document_id": ');
  const shelf = open(files).shelf();
  expect((await shelf.list()).warnings).toEqual([
    expect.stringMatching(/store\.json was not imported/),
  ]);
  await fill(shelf, { tides: 'newer' });
  writeFileSync(files.legacyPath, JSON.stringify([TIDES, WINDS]));
  expect(await found(open(files).shelf(), 'newer quente')).toHaveLength(2);
});

test('what went wrong in an import is told to the local user alone', async () => {
  const knowledge = open(legacy(JSON.stringify([null, TIDES])));
  expect(await knowledge.shelf('ana').list()).toMatchObject({ count: 0, warnings: [] });
  expect((await knowledge.shelf().list()).warnings).toHaveLength(1);
});
