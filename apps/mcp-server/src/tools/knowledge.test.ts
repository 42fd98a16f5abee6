import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startModelStub } from '@quaestio/model-stub';
import { connect } from '../testing/in-memory.js';

const PLANTS = {
  document_id: 'bio',
  title: 'Plantas',
  content: 'A fotossíntese ocorre nos cloroplastos.',
};
const RIVERS = { document_id: 'geo', title: 'Rios', content: 'O Nilo deságua no Mediterrâneo.' };
const QUESTION = { question: 'Onde ocorre a fotossíntese?' };

let folder, store;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'quaestio-materials-'));
  store = join(folder, 'knowledge.db');
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

const start = (environment = {}, era = 'modern') =>
  connect({
    era,
    environment: {
      QUAESTIO_KNOWLEDGE_BASE_PATH: store,
      QUAESTIO_ALLOWED_DIRS: folder,
      ...environment,
    },
  });

test.each([
  ['modern', (hits) => hits],
  ['legacy', (hits) => ({ result: hits })],
])('a %s client adds, searches, lists and removes', async (era, shaped) => {
  const { result, call } = await start({}, era);
  expect(await result('add_study_material', PLANTS)).toMatchObject({
    document_id: 'bio',
    source: 'Plantas',
  });
  const { content, structuredContent } = await call('search_study_material', {
    query: 'fotossintese',
  });
  const hits = [{ document_id: 'bio', title: 'Plantas', snippet: PLANTS.content }];
  expect(structuredContent).toMatchObject(shaped(hits));
  expect(content.map(({ text }) => JSON.parse(text))).toMatchObject([hits]);
  expect(await result('remove_study_material', { document_id: 'bio' })).toMatchObject({
    removed: true,
  });
  expect(await result('list_study_materials')).toMatchObject({ materials: [], count: 0 });
});

test('a path and an attachment are read however they were saved', async () => {
  const { result } = await start();
  const path = join(folder, 'rios.md');
  writeFileSync(path, `# África\r\n${RIVERS.content}`, 'latin1');
  await result('add_study_material', { ...RIVERS, content: null, path });
  const attachment = { data_base64: Buffer.from(PLANTS.content).toString('base64') };
  await result('add_study_material', { ...PLANTS, content: null, attachment });
  const search = (query) => result('search_study_material', { query });
  expect(await search('mediterraneo')).toMatchObject([{ citation: 'rios.md', heading: 'África' }]);
  expect(await search('cloroplasto')).toMatchObject([{ citation: 'Plantas' }]);
});

test.each([
  [{ content: null }, /content: is required/],
  [{ path: 'notes.md' }, /only one of/],
  [{ content: null, path: join(tmpdir(), 'outside.md') }, /QUAESTIO_ALLOWED_DIRS/],
  [{ content: null, attachment: { uri: 'https://example.invalid/a.pdf' } }, /never fetched/],
  [{ content: null, attachment: { data_base64: '%%%' } }, /not base64/],
])('bad material %# names its cause', async (fault, cause) => {
  const { result } = await start();
  await expect(result('add_study_material', { ...PLANTS, ...fault })).rejects.toThrow(cause);
});

test('solving creates no store; with one and no model, it shows the passages', async () => {
  const { result } = await start();
  expect(await result('solve_question', QUESTION)).toMatchObject({ sources: [] });
  expect(existsSync(store)).toBe(false);
  await result('add_study_material', PLANTS);
  expect(await result('solve_question', QUESTION)).toMatchObject({
    status: 'needs_review',
    sources: ['Plantas'],
    passages: [{ snippet: PLANTS.content }],
  });
});

test('a model is shown the relevant passage alone, even when embedding fails', async () => {
  const stub = await startModelStub(({ url }) =>
    url.endsWith('/embeddings') ? { status: 401 } : { json: { answer: 'Nos cloroplastos' } },
  );
  const { result, call } = await start({
    ...stub.environment('LLM'),
    ...stub.environment('EMBEDDING'),
  });
  for (const material of [PLANTS, RIVERS]) await result('add_study_material', material);
  const answer = await result('solve_question', QUESTION);
  const { content } = await call('search_study_material', { query: 'Nilo' });
  await stub.close();

  expect(answer).toMatchObject({ status: 'answered', sources: ['Plantas'] });
  const { user } = stub.requests.find(({ url }) => url.endsWith('/completions'));
  expect([user.includes(PLANTS.content), user.includes('Nilo')]).toEqual([true, false]);
  expect(content.map(({ text }) => text)).toEqual([
    expect.stringContaining('Nilo'),
    expect.stringMatching(/words alone.*401/),
  ]);
});

test('a damaged store is refused and left untouched, and solving goes on', async () => {
  const bytes = 'Not a database. '.repeat(100);
  writeFileSync(store, bytes);
  const { result } = await start();
  await expect(result('add_study_material', PLANTS)).rejects.toThrow(/knowledge\.db is damaged/);
  expect(await result('solve_question', { question: '2 + 2' })).toMatchObject({
    status: 'verified',
  });
  const { status, warnings } = await result('solve_question', QUESTION);
  expect([status, warnings.join()]).toEqual([
    'needs_review',
    expect.stringContaining('is damaged'),
  ]);
  expect(readFileSync(store, 'utf8')).toBe(bytes);
});
