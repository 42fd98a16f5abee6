import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { startModelStub } from '@quaestio/model-stub';
import { quaestio } from '../../testing/binary.js';

let cwd;
beforeEach(() => (cwd = mkdtempSync(join(tmpdir(), 'quaestio-command-'))));
afterEach(() => rmSync(cwd, { recursive: true, force: true }));

function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
}

const run = (line, environment = {}) =>
  quaestio(line.split(' '), {
    cwd,
    environment: { XDG_DATA_HOME: join(cwd, 'data'), ...environment },
  });

test('a folder is added, searched, listed and removed with no set-up', async () => {
  write({
    'notes/bio/aula.md': '# Plantas\nA fotossíntese ocorre nos cloroplastos.',
    'notes/geo/aula.md': 'O Nilo é um rio.',
    'notes/empty.txt': '',
    'notes/.hidden.md': 'segredo',
    'notes/song.mp3': 'x',
  });
  expect((await run('doctor')).stdout).toMatch(/off +Study materials +none yet/);
  expect(readdirSync(cwd)).toEqual(['notes']);

  const added = await run('materials add notes');
  expect(added).toMatchObject({ code: 1, stdout: 'Added 2 of 3 files.\n' });
  expect(added.stderr).toMatch(/song\.mp3[^]*\[2\/3\] notes.empty\.txt: not added: is empty/);
  expect((await run('materials search fotossintese')).stdout).toMatch(/^1\. aula\.md \(Plantas\)/);
  expect((await run('solve Onde ocorre a fotossíntese?')).stdout).toMatch(
    /\[aula\.md\].*cloroplastos/,
  );
  expect(await run('materials remove notes/bio/aula.md other')).toMatchObject({
    code: 1,
    stdout: 'Removed 1 document.\n',
  });
  expect((await run('materials list')).stdout).toMatch(/^\S+geo.aula\.md\taula\t1 passage\n$/);
  expect((await run('doctor')).stdout).toMatch(
    /ok +Study materials +1 document in .*data.quaestio.knowledge\.db/,
  );
});

/** A PDF with one line on each page. Readers rebuild the table of offsets that it lacks. */
function pdf(...lines) {
  const font =
    '/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>';
  const kids = lines.map((_, index) => `${3 + 2 * index} 0 R`).join(' ');
  const pages = lines.flatMap((line, index) => {
    const stream = `BT /F 12 Tf 72 400 Td (${line}) Tj ET`;
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] ${font} /Contents ${4 + 2 * index} 0 R >>`,
      `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
    ];
  });
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${lines.length} >>`,
    ...pages,
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`;
}

test("a PDF's page is cited in an answer's sources", async () => {
  write({
    'book.pdf': pdf(
      'Rivers carry sand down to the wide estuary.',
      'Glaciers carve deep valleys over many centuries.',
    ),
  });
  await run('materials add book.pdf');
  const { stdout } = await run('solve What carves valleys? --json');
  expect(JSON.parse(stdout).sources).toEqual(['book.pdf, p. 2']);
});

test('a legacy store is imported beside its JSON, and reindex embeds it', async () => {
  write({
    'old.json': JSON.stringify([{ document_id: 'a', title: 'Tides', content: 'The Moon pulls.' }]),
  });
  const stub = await startModelStub({ body: { data: [{ index: 0, embedding: [1, 0] }] } });
  const environment = {
    QUAESTIO_KNOWLEDGE_BASE_PATH: './old.json',
    ...stub.environment('EMBEDDING'),
  };
  const reindexed = await run('materials reindex --json', environment);
  await run('materials search moon', environment);
  await stub.close();
  expect(JSON.parse(reindexed.stdout)).toEqual({
    documents: 1,
    pending_embeddings: 0,
    warnings: [],
  });
  expect(stub.requests.map(({ body }) => body.input_type)).toEqual(['passage', 'query']);
  expect(readdirSync(cwd)).toContain('old.db');
});

test('doctor fails on a damaged store', async () => {
  write({ 'data/quaestio/knowledge.db': 'Not a database. '.repeat(100) });
  expect(await run('doctor')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/problem +Study materials .*is damaged/),
  });
});

test.each([
  ['materials', /needs one of add, search/],
  ['materials add missing.pdf', /missing\.pdf: does not exist/],
  ['materials search a --top 0', /--top: must be a whole number/],
])('%s is bad usage', async (line, message) => {
  expect(await run(line)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});
