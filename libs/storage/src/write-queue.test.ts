import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import { openDatabase } from './open-database.js';

// The other writer is on this thread, so a wait that held the thread would never see it let go.
const SCHEMA = { applicationId: 7, migrations: ['CREATE TABLE notes (body)'] };

const root = mkdtempSync(join(tmpdir(), 'quaestio-storage-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));
const newPath = () => join(mkdtempSync(join(root, 'case-')), 'store.db');

function hold(path, begin = 'BEGIN IMMEDIATE') {
  const other = new Libsql(path);
  other.exec(begin);
  return () => other.exec('ROLLBACK');
}

async function store() {
  const database = await openDatabase(newPath(), SCHEMA);
  const insert = (body) => database.run('INSERT INTO notes VALUES (?)', body).changes;
  return {
    database,
    insert,
    note: (body, options) => database.queueWrite(() => insert(body), options),
    notes: () => database.all('SELECT body FROM notes').map(({ body }) => body),
  };
}

test('writers wait in order for a held store, and may give up, while readers go on', async () => {
  const { database, note, notes } = await store();
  const release = hold(database.path);
  const cancelling = new AbortController();
  const [first, cancelled, last] = [note('a'), note('b', { signal: cancelling.signal }), note('d')];
  await expect(note('c', { patienceMs: 30 })).rejects.toThrow(/held by another process/);
  cancelling.abort(new Error('Cancelled'));
  await expect(cancelled).rejects.toThrow('Cancelled');
  expect(notes()).toEqual([]);
  release();
  expect(await Promise.all([first, last])).toEqual([1, 1]);
  expect(notes()).toEqual(['a', 'd']);
});

test('a write that throws is undone alone', async () => {
  const { database, insert, note, notes } = await store();
  const failing = () => {
    insert('b');
    throw new Error('Stop');
  };
  const outcomes = await Promise.allSettled([note('a'), database.queueWrite(failing), note('c')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(notes()).toEqual(['a', 'c']);
});

test('closing makes the writes that wait, or refuses them if the store is held', async () => {
  const [free, held] = [await store(), await store()];
  hold(held.database.path);
  const writes = Promise.allSettled([free.note('a'), held.note('a')]);
  for (const { database } of [free, held]) database.close();
  expect(await writes).toMatchObject([{ value: 1 }, { reason: { fault: 'busy' } }]);
  await expect(free.note('b')).rejects.toThrow(/is closed/);
});

test.each(['BEGIN EXCLUSIVE', 'BEGIN IMMEDIATE', 'PRAGMA journal_mode = WAL; BEGIN IMMEDIATE'])(
  'opening a new store waits out %s',
  async (begin) => {
    const path = newPath();
    const release = hold(path, begin);
    await expect(openDatabase(path, SCHEMA, { patienceMs: 30 })).rejects.toMatchObject({
      fault: 'busy',
    });
    const signal = AbortSignal.timeout(30);
    await expect(openDatabase(path, SCHEMA, { signal })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
    const [database] = await Promise.all([openDatabase(path, SCHEMA), sleep(50).then(release)]);
    expect((await database.queueWrite(() => database.run('INSERT INTO notes VALUES (1)'))).id).toBe(
      1,
    );
    expect(database.get('PRAGMA journal_mode')).toEqual({ journal_mode: 'wal' });
  },
);

test('a store that is held opens at once for reading', async () => {
  const { database, note } = await store();
  await note('a');
  hold(database.path);
  const reader = await openDatabase(database.path, SCHEMA, { patienceMs: 0 });
  expect(reader.all('SELECT body FROM notes')).toEqual([{ body: 'a' }]);
});
