import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from './open-database.js';

const FIRST = { applicationId: 7, migrations: ['CREATE TABLE notes (body)'] };
const SECOND = { ...FIRST, migrations: [...FIRST.migrations, 'ALTER TABLE notes ADD tag'] };

const root = mkdtempSync(join(tmpdir(), 'quaestio-storage-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

async function filled(schema = FIRST) {
  const path = join(mkdtempSync(join(root, 'case-')), 'não há 100% #1', 'store.db');
  const database = await openDatabase(path, schema);
  database.run('INSERT INTO notes (body) VALUES (?)', 'kept'.repeat(5000));
  database.close();
  return path;
}

test('a migration keeps the rows', async () => {
  const database = await openDatabase(await filled(), SECOND);
  expect(database.all('SELECT length(body) AS size, tag FROM notes')).toEqual([
    { size: 20_000, tag: null },
  ]);
});

test('a failed migration leaves the older version whole', async () => {
  const path = await filled();
  const broken = { ...FIRST, migrations: [...FIRST.migrations, 'DELETE FROM notes', 'NONSENSE'] };
  await expect(openDatabase(path, broken)).rejects.toThrow(/syntax error/);
  expect((await openDatabase(path, FIRST)).all('SELECT 1 FROM notes')).toHaveLength(1);
});

test('a newer store, and one of another kind, are refused unchanged', async () => {
  const path = await filled(SECOND);
  const before = readFileSync(path);
  await expect(openDatabase(path, FIRST)).rejects.toThrow(/newer Quaestio \(its format is 2/);
  await expect(openDatabase(path, { ...SECOND, applicationId: 8 })).rejects.toMatchObject({
    fault: 'foreign',
  });
  expect(readFileSync(path).equals(before)).toBe(true);
});

test.each([
  ['text', () => Buffer.from('Not a database. '.repeat(100))],
  ['a cut file', (bytes) => bytes.subarray(0, 9000)],
  ['an overwritten page', (bytes) => bytes.fill(0xff, 8192, 12_288)],
])('%s is refused unchanged', async (_name, damage) => {
  const bytes = damage(readFileSync(await filled()));
  const path = join(mkdtempSync(join(root, 'case-')), 'store.db');
  writeFileSync(path, bytes);
  await expect(openDatabase(path, FIRST)).rejects.toMatchObject({ fault: 'damaged' });
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('values that libsql cannot bind are converted or refused', async () => {
  const database = await openDatabase(':memory:', FIRST);
  const echo = (value) => database.get('SELECT ? AS value', value).value;
  expect([true, undefined, 1.5, 'a\0b'].map(echo)).toEqual([1, null, 1.5, 'a\uFFFDb']);
  expect([...new Uint8Array(echo(Uint8Array.of(1, 2, 3).subarray(1)))]).toEqual([2, 3]);
  expect(() => echo({})).toThrow(/cannot hold/);
  database.close();
  expect(() => database.write(() => echo(1))).toThrow(/is closed/);
});

test('a write that throws is undone, and only a write changes the revision', async () => {
  const path = await filled();
  const [one, other] = [await openDatabase(path, FIRST), await openDatabase(path, FIRST)];
  const before = other.revision();
  const failing = () => {
    one.run('DELETE FROM notes');
    throw new Error('Stop');
  };
  expect(() => one.write(failing)).toThrow('Stop');
  expect(other.revision()).toBe(before);
  expect(one.run('DELETE FROM notes').changes).toBe(1);
  expect(other.revision()).not.toBe(before);
});

test('one row reads as it does among all, and leaves no old view of the store open', async () => {
  const path = await filled();
  const [reader, writer] = [await openDatabase(path, FIRST), await openDatabase(path, FIRST)];
  const sql = "SELECT x'0102' AS bytes, 1.5 AS real, NULL AS empty FROM notes, json_each('[1, 2]')";
  const row = reader.get(sql);
  expect({ ...row, bytes: Buffer.from(row.bytes).toString('hex') }).toEqual({
    bytes: '0102',
    real: 1.5,
    empty: null,
  });
  expect(String(row.bytes)).toBe(String(reader.all(sql)[0].bytes));

  writer.run('DELETE FROM notes');
  expect(reader.get('SELECT body FROM notes')).toBeUndefined();
  for (const database of [reader, writer]) database.close();
});
