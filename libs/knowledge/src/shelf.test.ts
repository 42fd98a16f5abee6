import { existsSync } from 'node:fs';
import { LIMITS } from '@quaestio/contracts';
import fc from 'fast-check';
import { fill, found, idsOf, newPath, open } from './testing/stores.js';

const NOTES = {
  plants: 'A fotossíntese ocorre nos cloroplastos, e produz a glicose que as células usam.',
  algebra: 'As equações e a função são estudadas com os números racionais.',
  songs: 'Las canciones y los lápices son de la niña que estudió biología en el año 1999.',
  ocean: 'The sea is rising because the glaciers are melting.',
  carrots: 'A cenoura tem vitamina A, que não falta.',
  nuts: 'As nozes têm vitamina E.',
};
const notes = () => fill(open().shelf(), NOTES);

test.each([
  ['fotossintese', 'plants'],
  ['FOTOSSÍNTESE'.normalize('NFD'), 'plants'],
  ['célula', 'plants'],
  ['equacao', 'algebra'],
  ['funcoes', 'algebra'],
  ['racional', 'algebra'],
  ['cancion', 'songs'],
  ['lápiz', 'songs'],
  ['estudiar', 'songs'],
  ['1999', 'songs'],
  ['glacier melted', 'ocean'],
  ['sea', 'ocean'],
  ['vitamina A', 'carrots'],
  ['vitamina E', 'nuts'],
  ['"glacier" AND NOT (x* OR title:y) -- \'; \0', 'ocean'],
])('%s finds %s first', async (query, id) => {
  expect((await found(await notes(), query))[0]).toBe(id);
});

test('stop words find nothing, and any text is a query with scores from 0 to 1', async () => {
  const shelf = await notes();
  expect(await found(shelf, 'the que los')).toEqual([]);
  const isSound = async (text) => {
    const { hits } = await shelf.search({ query: `${text} glaciers` });
    return hits.length > 0 && hits.every(({ score }) => score > 0 && score <= 1);
  };
  await fc.assert(fc.asyncProperty(fc.string({ unit: 'binary' }), isSound), { seed: 1 });
});

test('a hit cites its page and heading, with a snippet around the match', async () => {
  const shelf = open().shelf();
  const filler = 'Nada de novo por aqui. '.repeat(30);
  const content = [
    { page: 11, text: '# Organelas\nIntrodução.' },
    { page: 12, text: `${filler}A mitocôndria respira. ${filler}` },
  ];
  await shelf.add({ document_id: 'bio', title: 'Bio', source: 'apostila.pdf', content });
  const [hit] = (await shelf.search({ query: 'mitocondrias' })).hits;
  expect(hit).toMatchObject({ citation: 'apostila.pdf, p. 12', page: 12, heading: 'Organelas' });
  expect(hit.snippet).toMatch(/^…A mitocôndria respira\..{300,400}…$/);
});

test('a search follows what another connection adds, replaces and removes', async () => {
  const path = newPath();
  const [reader, writer] = [open({ path }).shelf(), open({ path }).shelf()];
  expect(await found(reader, 'comet')).toEqual([]);
  expect(await reader.remove('a')).toMatchObject({ removed: false });
  expect(existsSync(path)).toBe(false);

  await fill(writer, { a: 'comet', b: 'comet tail' });
  expect(await found(reader, 'comet')).toEqual(['a', 'b']);
  expect(await writer.add({ document_id: 'a', title: 'A', content: 'planet' })).toMatchObject({
    replaced: true,
    source: 'A',
  });
  expect(await writer.remove('b')).toMatchObject({ removed: true });
  expect([await found(reader, 'comet'), await found(reader, 'planet')]).toEqual([[], ['a']]);
  expect(await writer.reindex()).toMatchObject({ documents: 1 });
  expect(await found(writer, 'planet')).toEqual(['a']);
});

test("an owner sees nothing of another's, not even in a score", async () => {
  const knowledge = open();
  const ana = await fill(knowledge.shelf('ana'), { a: 'comet tail', b: 'planet' });
  const before = await ana.search({ query: 'comet planet' });
  const bruno = await fill(knowledge.shelf('bruno'), { a: 'comet', c: 'comet' });
  expect(await bruno.remove('b')).toMatchObject({ removed: false });
  expect(await ana.search({ query: 'comet planet' })).toEqual(before);
  expect((await bruno.list()).materials.map(({ document_id }) => document_id)).toEqual(['a', 'c']);
});

test.each([
  ['Onde ocorre a fotossíntese?', [], ['plants']],
  ['Explique a fotossíntese.', [], ['plants']],
  [
    'Qual organela faz a fotossíntese?',
    ['Núcleo', 'Cloroplasto', 'Ribossomo', 'Lisossomo'],
    ['plants'],
  ],
  ['Qual país produz mais petróleo no mundo?', [], []],
  ['Which sea borders Egypt?', [], []],
])('the solver is given only what bears on "%s"', async (question, choices, ids) => {
  expect(idsOf(await (await notes()).retrieve(question, { choices }))).toEqual(ids);
});

test.each([
  [{ content: ' \n' }, /content: must not be blank/],
  [{ document_id: ' ' }, /document_id: must not be blank/],
  [{ content: 'a'.repeat(LIMITS.materialChars + 1) }, /over the limit of 32000000/],
])('bad material %# is refused, and replaces nothing', async (fault, message) => {
  const shelf = await fill(open().shelf(), { a: 'comet' });
  await expect(shelf.add({ document_id: 'a', title: 'A', content: 'b', ...fault })).rejects.toThrow(
    message,
  );
  expect(await found(shelf, 'comet')).toEqual(['a']);
});
